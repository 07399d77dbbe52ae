package components

import (
	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"
)

// EventKind is what happened.
type EventKind uint8

// The kinds of event, in the order in which a tick lists them.
const (
	Spawned    EventKind = iota + 1 // Entity, which has a Transform or is a camera
	Entered                         // Entity, a character or a prop, began to touch the sensor Other
	Left                            // and ceased to, even if by being removed
	Landed                          // Entity, a character, came down on Other at Speed
	PickedUp                        // Entity, a player, collected Other
	CameraCut                       // Entity, a camera, went straight to the mode in Name, as after a teleport
	BlendEnded                      // Entity, a camera, reached the mode in Name
	ShotEnded                       // Entity, a camera, or Null if there is none, is done with the shot or sequence in Name, in small letters
	Despawned                       // Entity, which had a Transform or was a camera
)

// Event is one thing that happened. Its entities may be gone by the time that it is read.
type Event struct {
	Kind          EventKind
	Entity, Other donburi.Entity
	Name          string     // the [Name] of Other or, if there is no Other, of Entity; a child has its parent's
	Position      mgl64.Vec3 // of Entity
	Speed         float64    // m/s
}

// EventsData lists what happened in one tick: by kind, and within a kind as it happened.
type EventsData struct{ List []Event }

// Events is written by the last system of a tick, so every system of the next
// tick sees each event once. Only read it, and copy what you keep.
var Events = NewResource("Events", EventsData{})
