//go:build linux

package sound_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/ecs/systems"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/sim"
	"github.com/quell-go/quell/sim/simtest"
	"github.com/quell-go/quell/sound"
)

const sampleRate = 48000

func must(t *testing.T, err error) {
	if t.Helper(); err != nil {
		t.Fatal(err)
	}
}

// steady returns a sound that holds each of some levels for a quarter of a second.
func steady(t *testing.T, levels ...float64) *sound.Sound {
	const frames = sampleRate / 4
	file := sound.WAVOf(sampleRate, frames*len(levels))
	for i := range frames * len(levels) {
		binary.LittleEndian.PutUint16(file[44+2*i:], uint16(levels[i/frames]*(1<<15)))
	}
	s, err := sound.FromWAV(file)
	must(t, err)
	return s
}

func gameWith(t *testing.T, sounds map[string]*sound.Sound, log *bytes.Buffer) *simtest.Driver {
	game := simtest.New(t, sim.Options{Log: log})
	speakers := &sound.Speakers{Sounds: sounds}
	err := game.Schedule().InsertAfter(systems.Selection, systems.System{Name: "sound", Run: speakers.Run})
	must(t, err)
	return game
}

// card is a pipe that stands in for the sound card, behind ALSA and Oto. A process opens its device only once.
var card *os.File

func TestMain(m *testing.M) {
	folder, err := os.MkdirTemp("", "card")
	if err == nil {
		err = openCard(folder)
	}
	if err != nil {
		panic(err)
	}
	defer func() { _ = os.RemoveAll(folder) }()
	m.Run()
}

func openCard(folder string) (err error) {
	pipe, config := filepath.Join(folder, "pipe"), filepath.Join(folder, "alsa.conf")
	err = errors.Join(syscall.Mkfifo(pipe, 0o600),
		os.WriteFile(config, fmt.Appendf(nil, "pcm.default { type file; file %q; format raw; slave.pcm { type null } }", pipe), 0o600),
		os.Setenv("ALSA_CONFIG_PATH", config), os.Setenv("PULSE_SERVER", "unix:"+filepath.Join(folder, "absent")))
	if err == nil {
		card, err = os.OpenFile(pipe, os.O_RDWR, 0)
	}
	return err
}

// hear ticks the game, in no time, until the card has played some seconds' worth of a pair of levels.
// Only silence, as on a busy machine, may come between them.
func hear(t *testing.T, game *simtest.Driver, seconds, left, right float64) {
	t.Helper()
	frames, heard := make([][2]float32, 512), 0
	must(t, card.SetReadDeadline(time.Now().Add(30*time.Second)))
	for heard < int(seconds*sampleRate) {
		game.Tick(0, components.Frame.Of(game.World()).Input)
		if err := binary.Read(card, binary.LittleEndian, frames); err != nil {
			t.Fatalf("never heard %v and %v, but %v: %v", left, right, frames[0], err)
		}
		for _, frame := range frames {
			if math.Abs(float64(frame[0])-left)+math.Abs(float64(frame[1])-right) < 0.004 {
				heard++
			} else if frame != [2]float32{} {
				heard = 0
			}
		}
		time.Sleep(2 * time.Millisecond)
	}
}

func TestWhatReachesTheDevice(t *testing.T) {
	if own, opened := sound.OwnContext(); own == nil {
		t.Skip("ALSA is not installed")
	} else if <-opened; own.Err() != nil {
		t.Skip("ALSA is not installed:", own.Err())
	}
	var log bytes.Buffer
	game := gameWith(t, map[string]*sound.Sound{"fire": steady(t, 0.5), "steps": steady(t, 0.1, 0.2, 0.3)}, &log)
	game.Play("wait 1")
	w := game.World()
	fire := components.Spawn(w, components.With(components.Name, "fire"))
	*components.Ensure(w, fire, components.Sound) = components.SoundData{Name: "fire", Loop: true, Volume: 1}
	hear(t, game, 0.6, 0.5, 0.5)
	components.Get(w, fire, components.Sound).Volume = 0.5
	hear(t, game, 0.1, 0.25, 0.25)

	*components.Ensure(w, fire, components.Sound) = components.SoundData{Name: "fire", Loop: true, Volume: 0.8, Range: 20}
	view, _ := game.View()
	for _, c := range []struct {
		at          mgl64.Vec3
		left, right float64
	}{{mgl64.Vec3{0, 0, -30}, 0, 0}, {mgl64.Vec3{0, 0, -10}, 0.1, 0.1}, {mgl64.Vec3{10, 0, 0}, 0.025, 0.1}, {mgl64.Vec3{-5, 0, 0}, 0.225, 0.05625}} {
		relations.SetWorldPose(w, fire, qcam.Pose{Position: view.ToWorld(c.at)})
		hear(t, game, 0.1, c.left, c.right)
	}

	path := filepath.Join(t.TempDir(), "save")
	must(t, game.Save(path))
	relations.Despawn(w, fire)
	hear(t, game, 0.5, 0, 0)
	must(t, game.Load(path))
	hear(t, game, 0.3, 0.225, 0.05625)

	w = game.World()
	*components.Get(w, components.Named(w, "fire"), components.Sound) = components.SoundData{Name: "steps", Volume: 1, Time: 0.5}
	hear(t, game, 0.2, 0.3, 0.3)
	hear(t, game, 0.5, 0, 0)
	components.Get(w, components.Named(w, "fire"), components.Sound).Loop = true
	components.Get(w, components.Named(w, "fire"), components.Sound).Time = 0
	hear(t, game, 0.2, 0.1, 0.1)
	must(t, game.SwitchScene("arena"))
	hear(t, game, 0.5, 0, 0)
	if strings.Contains(log.String(), "warning") {
		t.Error(log.String())
	}
}

func TestTimeFollowsTheClockAtAnyRateAndMistakesAreNamed(t *testing.T) {
	for _, hz := range []float64{30, 144} {
		var log bytes.Buffer
		game := gameWith(t, map[string]*sound.Sound{"hush": steady(t, 0, 0, 0), "empty": steady(t)}, &log)
		spawn := func(c components.SoundData) *components.SoundData {
			return components.Get(game.World(), components.Spawn(game.World(), components.With(components.Sound, c)), components.Sound)
		}
		loop, once := spawn(components.SoundData{Name: "hush", Loop: true}), spawn(components.SoundData{Name: "hush"})
		spawn(components.SoundData{Name: "empty", Loop: true})
		spawn(components.SoundData{Name: "hish"})
		spawn(components.SoundData{Name: "hush", Volume: math.NaN()})
		game.Hz = hz
		game.Play("wait 0.5; timescale 0; wait 0.5")
		if math.Abs(loop.Time-0.25) > 1e-6 || once.Time != 0.75 {
			t.Errorf("at %v Hz the loop is at %v, and the other at %v", hz, loop.Time, once.Time)
		}
		if !strings.Contains(log.String(), `"hish"`) || !strings.Contains(log.String(), "not finite") {
			t.Errorf("the warnings are %q", log.String())
		}
	}
}
