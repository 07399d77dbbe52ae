package components

import (
	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"
)

// StageData describes the scene being played.
type StageData struct {
	Title     string
	Blurb     string     // one line on what to do here
	Low, High mgl64.Vec3 // the level's bounds
	FallLimit float64    // the height below which things have left the world
	Profile   string     // the scene's own camera profile, if it has one
	ShowRig   bool       // the overlay plots the arm and lists the modes
}

// Stage is set when a scene is spawned.
var Stage = NewResource("Stage", StageData{FallLimit: -100})

// RespawnData brings the player and its camera back.
type RespawnData struct {
	Delay  float64             `range:"0,10" unit:"s"`
	Spawn  func(donburi.World) // makes both; nil turns respawning off
	Absent bool                `tune:"-"` // there is no player
	Waited float64             `tune:"-"` // seconds since it went
}

// Respawn acts whenever no entity has [Player], however it was removed.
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
