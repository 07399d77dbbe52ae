package components

import (
	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/qcam"
)

// CharacterConfig tunes a walking capsule.
type CharacterConfig struct {
	Radius       float64 `tune:"-"` // metres; keep it equal to the collider's
	Height       float64 `tune:"-"`
	WalkSpeed    float64 `range:"0,20" unit:"m/s"`
	RunSpeed     float64 `range:"0,20" unit:"m/s"`
	Acceleration float64 `range:"5,200" unit:"m/s²"`
	TurnSpeed    float64 `range:"90,2000" unit:"°/s"`
	JumpSpeed    float64 `range:"0,20" unit:"m/s"`
	Gravity      float64 `range:"1,60" unit:"m/s²"`
	StepHeight   float64 `range:"0,1" unit:"m"`
	MaxSlope     float64 `range:"5,70" unit:"°"`
	Plane        string  `tune:"-"` // "x" or "z": the one level axis along which it moves; "" for both
	CrouchHeight float64 `tune:"-"` // metres; 0 is 0.6 of Height, and the least is two radii
}

// DefaultCharacterConfig returns the player's settings. A jump rises 1.2 m.
func DefaultCharacterConfig() CharacterConfig {
	return CharacterConfig{
		Radius: 0.4, Height: 1.8, WalkSpeed: 5, RunSpeed: 8, Acceleration: 80, TurnSpeed: 900,
		JumpSpeed: 7.8, Gravity: 24, StepHeight: 0.35, MaxSlope: 45,
	}
}

// Track returns the axis that Plane names, or zero.
func (c CharacterConfig) Track() mgl64.Vec3 {
	switch c.Plane {
	case "x":
		return mgl64.Vec3{1, 0, 0}
	case "z":
		return mgl64.Vec3{0, 0, 1}
	}
	return mgl64.Vec3{}
}

// CharacterState is what a character remembers between physics steps.
type CharacterState struct {
	Velocity     mgl64.Vec3 // its own, m/s, before any wall or platform
	Knock        mgl64.Vec3 // m/s on top of that, dying away: add to it to shove the character
	Grounded     bool
	Ground       donburi.Entity // what it stands on
	GroundPose   qcam.Pose      // where that was
	GroundHeight float64        // of the last tread, from which the next step is measured
	AirTime      float64        // seconds since it could last jump
	GroundTime   float64        // seconds since it landed, up to 1
	StepLag      float64        // metres from the capsule to the drawn feet, which smooths stairs
	Landing      float64        // m/s at which it hit the ground on this tick, or 0
	Carried      mgl64.Vec3     // m/s at which the ground carries it; it lasts through a jump or a fall
}

// CharacterData is a kinematic capsule whose [Transform] is at its feet.
type CharacterData struct {
	Config CharacterConfig
	State  CharacterState `tune:"-"`

	Crouch   bool // it crouches while this is set, and afterwards until there is room to stand
	Floating bool // gravity is off, and its Intent's Move may point up or down

	Lowered  float64    `tune:"-"` // metres by which its capsule is below Config.Height; set by the physics system
	Launched mgl64.Vec3 `tune:"-"` // m/s from [CharacterData.Launch], until the next physics step
}

// Launch throws the character at a velocity, in m/s, in place of its own. It
// flies until it lands, and can steer as in a jump. Along the ground, it is a shove.
func (c *CharacterData) Launch(velocity mgl64.Vec3) { c.Launched = velocity }

// Crouched reports whether the character is crouching, by choice or under a low roof.
func (c *CharacterData) Crouched() bool { return c.Lowered > 0 }

// Height returns the height of its capsule now, in metres.
func (c *CharacterData) Height() float64 { return c.Config.Height - c.Lowered }

// Character is steered by its [Intent].
var Character = declare[CharacterData]("Character")

// IntentData is what a character is trying to do. It holds until changed.
type IntentData struct {
	Move mgl64.Vec3 // in the world, and level unless it is Floating; length 1 is full speed
	Turn float64    // °/s at which Move turns left during this tick, so that a curve is the same at any frame rate
	Run  bool
	Jump float64 // seconds for which a jump is still wanted

	Shove bool // on this tick

	Strafe bool // face Focus rather than the way of travel
	Circle bool // read Move as seen when facing Focus: −Z closes in, and X goes round it
	Focus  mgl64.Vec3
}

// Intent is written by the player's input, a bot, or a system of your own.
var Intent = declare[IntentData]("Intent")

// Player marks the entity that input moves, and whose absence starts a respawn.
var Player = declare[struct{}]("Player")
