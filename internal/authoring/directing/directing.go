// Package directing keeps a level's rails, shots and sequences in its world, and what a designer adds to them.
package directing

import (
	"strings"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/files/textfile"
	"github.com/quell-go/quell/internal/state/events"
	"github.com/quell-go/quell/qcam"
)

// Library is what a level has authored. Nothing changes it once the level is loaded.
type Library struct {
	Rails     []Rail
	Names     []string // of the shots and then the sequences, as written
	Shots     int      // how many of those are shots
	sequences map[string]*qcam.Sequence
	Intro     string // plays at the start
	Ending    string // plays once every pickup is collected
	Markers   []Marker
	Origin    Origin
}

// Marker is a named place in a level or in one of its models.
type Marker struct {
	Name string
	Pose qcam.Pose
}

// Rail is a curve, with what a designer knows it by.
type Rail struct {
	Name   string
	Points []mgl64.Vec3
	Curve  *qcam.Rail
}

// Add lists a shot or a sequence, in place of any of its name.
func (l *Library) Add(name string, sequence *qcam.Sequence) {
	if l.sequences == nil {
		l.sequences = map[string]*qcam.Sequence{}
	}
	if l.Find(name) == nil {
		l.Names = append(l.Names, name)
	}
	l.sequences[strings.ToLower(name)] = sequence
}

// Find returns a shot or a sequence, or nil. Case does not count, as in scripts.
func (l *Library) Find(name string) *qcam.Sequence { return l.sequences[strings.ToLower(name)] }

// State is a world's library, and what a designer is doing to it.
type State struct {
	Library
	Draft   *Draft // nil in a world that no game runs
	Preview Preview
}

var resource = components.NewResource("Shots", State{})

// Of returns a world's State.
func Of(w donburi.World) *State { return resource.Of(w) }

// Play starts a shot or a sequence on every tracking camera but second views. With none, it ends at once.
func Play(w donburi.World, name string) error {
	if Of(w).Find(name) == nil {
		return textfile.Unknown("shot", name, Of(w).Names)
	}
	name = strings.ToLower(name) // once, so that finding it on each tick allocates nothing
	started := false
	components.Each(w, components.Tracking, func(camera donburi.Entity, tracking *components.TrackingData) {
		if data := components.Get(w, camera, components.Camera); tracking.SecondView && (data == nil || !data.Active) {
			return
		}
		started = true
		playOn(w, camera, name)
	})
	if !started {
		events.Add(w, components.Event{Kind: components.ShotEnded, Name: name})
	}
	return nil
}

func playOn(w donburi.World, camera donburi.Entity, name string) {
	components.EditCamera(w, camera, func(c *qcam.Camera) {
		events.NotePlay(w, camera, c)
		events.EndPlay(w, camera) // even one of the same name
		c.Play(name)
		events.NotePlay(w, camera, c)
	})
}

// Stop ends whatever the cameras are playing.
func Stop(w donburi.World) {
	components.Each(w, components.Tracking, func(camera donburi.Entity, _ *components.TrackingData) {
		components.EditCamera(w, camera, func(c *qcam.Camera) {
			if name, _ := c.Playing(); name != "" {
				c.Stop()
			}
		})
	})
}

// Playing returns the sequence that a camera is playing, or nil.
func Playing(w donburi.World, camera donburi.Entity) (sequence *qcam.Sequence) {
	if components.Get(w, camera, components.Tracking) != nil {
		components.EditCamera(w, camera, func(c *qcam.Camera) {
			name, _ := c.Playing()
			sequence = Of(w).Find(name)
		})
	}
	return sequence
}
