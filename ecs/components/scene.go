package components

import (
	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/art"
	"github.com/quell-go/quell/input"
)

// StageData describes the scene being played.
type StageData struct {
	Title     string
	Blurb     string     // one line on what to do here
	Low, High mgl64.Vec3 // the level's bounds
	FallLimit float64    // the height below which things have left the world
	Profile   string     // the scene's own camera profile, if it has one
	ShowRig   bool       // the overlay plots the arm and lists the modes
	NoGrid    bool       // nothing is drawn with metre lines

	SharedView bool // every seat plays under the first one's camera
	Own        bool // the game has scenes of its own, so nothing of Quell's demo is shown

	Loading bool `save:"-"` // Setup is running for a load: the entities and resources that it makes give way to the saved ones
}

// Stage is set when a scene is spawned. It has nothing to do with a camera's stages.
var Stage = NewResource("Stage", StageData{FallLimit: -100})

// RespawnData brings the player and its camera back.
type RespawnData struct {
	Delay  float64             `range:"0,10" unit:"s"`
	Spawn  func(donburi.World) `save:"-"` // makes both, for the first seat; nil turns respawning off
	Absent bool                `tune:"-"` // there is no player
	Waited float64             `tune:"-"` // seconds since it went

	At    mgl64.Vec3 `tune:"-"`          // where the feet appear; move it for a checkpoint
	Yaw   float64    `tune:"-"`          // degrees to the left of −Z, in which the player and its camera face there
	Model *art.Model `tune:"-" save:"-"` // that every player wears; nil for its own looks

	// Player makes a seat's player, without a camera; nil gives the usual figure.
	Player    func(w donburi.World, feet mgl64.Vec3, seat int) donburi.Entity `save:"-"`
	SpawnSeat func(w donburi.World, seat int)                                 `save:"-"` // Spawn, for the other seats
	Others    [input.MaxSeats - 1]Absence                                     `tune:"-"`
}

// Absence is how long a seat has been without a player.
type Absence struct {
	Absent bool
	Waited float64 // seconds
}

// AbsenceIn returns a seat's absence.
func (r *RespawnData) AbsenceIn(seat int) Absence {
	if seat > 0 && seat < input.MaxSeats {
		return r.Others[seat-1]
	}
	return Absence{r.Absent, r.Waited}
}

// Respawn acts whenever a seat has no [Player], however it was removed.
var Respawn = NewResource("Respawn", RespawnData{Delay: 1})

// PickupData is a sensor that the player collects by touching it.
type PickupData struct {
	Order int    `tune:"-"` // the overlay points to the lowest that is left
	Hint  string // where to look for it
}

// Pickup needs a sensor [Collider].
var Pickup = declare[PickupData]("Pickup")

// ProgressData counts pickups.
type ProgressData struct {
	Collected, Total int
	Seconds          float64 // played, up to the last pickup
	SinceLast        float64 // seconds since one was collected
}

// Finished reports whether the scene has pickups and all are collected.
func (p *ProgressData) Finished() bool { return p.Total > 0 && p.Collected == p.Total }

// Progress survives a respawn, and starts again with a scene.
var Progress = NewResource("Progress", ProgressData{})
