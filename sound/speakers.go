package sound

import (
	"maps"
	"math"
	"slices"
	"time"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/files/textfile"
)

// readAhead is how late a change of volume may be heard. Less would break up on a slow frame in a browser.
const readAhead = 100 * time.Millisecond

// Speakers plays the [components.Sound] of each entity. Schedule its Run as a system.
type Speakers struct {
	Sounds map[string]*Sound // by the names that components use

	world  donburi.World
	voices map[donburi.Entity]voice
}

// voice is an entity's sound on the device.
type voice struct {
	sound  *Sound
	stream *stream
	player player
	time   float64 // as last written to the component
}

// isStale reports whether the component has gone, has another name or time, or is to loop after its end.
func (v voice) isStale(c *components.SoundData, sounds map[string]*Sound) bool {
	return c == nil || sounds[c.Name] != v.sound || c.Time != v.time || c.Loop && c.Time == v.sound.seconds()
}

// Run starts, stops and places the sounds of a world, and moves their Time on by the clock.
func (s *Speakers) Run(w donburi.World) {
	for entity, v := range s.voices {
		if w != s.world || v.isStale(components.Get(w, entity, components.Sound), s.Sounds) {
			v.player.Pause()
			delete(s.voices, entity)
		}
	}
	s.world = w
	components.Each(w, components.Sound, func(entity donburi.Entity, c *components.SoundData) {
		if sound := s.Sounds[c.Name]; sound != nil {
			s.play(w, entity, c, sound)
		} else if c.Name != "" {
			components.Warn(w, textfile.Unknown("sound", c.Name, slices.Sorted(maps.Keys(s.Sounds))).Error())
		}
	})
}

func (s *Speakers) play(w donburi.World, entity donburi.Entity, c *components.SoundData, sound *Sound) {
	if !(math.Abs(c.Volume)+math.Abs(c.Range)+math.Abs(c.Time) < math.MaxFloat64) {
		components.Warn(w, "a Sound's volume, range or time is not finite; it is stopped")
		*c = components.SoundData{}
		return
	}
	gain := gainOf(w, entity, c)
	c.Time = sound.timeAt(c.Time, c.Loop)
	v, playing := s.voices[entity]
	if !playing && c.Time < sound.seconds() && deviceReady() {
		v = voice{sound: sound, stream: &stream{samples: sound.samples, next: int(c.Time*sampleRate) * frameBytes, loop: c.Loop, gain: gain, goal: gain}}
		if v.player = newPlayer(v.stream, readAhead); v.player != nil {
			v.player.Play()
		}
	}
	c.Time = sound.timeAt(c.Time+components.Frame.Of(w).RealDT, c.Loop)
	if v.player == nil {
		return
	}
	v.stream.set(gain, c.Loop)
	v.time = c.Time
	if s.voices == nil {
		s.voices = map[donburi.Entity]voice{}
	}
	s.voices[entity] = v
}

// timeAt brings some seconds within the sound.
func (s *Sound) timeAt(seconds float64, loop bool) float64 {
	if loop && len(s.samples) > 0 {
		return math.Mod(max(seconds, 0), s.seconds())
	}
	return min(max(seconds, 0), s.seconds())
}
