// Package level reads the TOML files that describe scenes. docs/levels.md is the reference.
package level

import (
	"github.com/go-gl/mathgl/mgl64"
)

// Level is a level file. Lengths tagged "m" are multiplied by the scale.
type Level struct {
	Title      string
	Blurb      string
	Spawn      *mgl64.Vec3 `unit:"m"`
	SpawnYaw   *float64
	FreeCamera *Viewpoint
	ShowRig    bool
	Grid       *bool
	Sky        *Sky
	Profile    string
	Player     *Player

	Box      []Block
	Ramp     []Block
	Stairs   []Stairs
	Sphere   []Round
	Capsule  []Round
	Cylinder []Round
	Cone     []Round
	Mesh     []Mesh
	Tree     []Tree
	Lamp     []Tree
	Crate    []Crate
	Door     []Door
	Pickup   []Pickup
	Label    []Label
	Dummy    []Dummy
	Opponent []Place
	Zone     []Zone
	Confiner []Confiner
	Marker   []Marker

	Rail     []Rail
	Shot     []Shot
	Sequence []Sequence
	Intro    string
	Ending   string
}

// Player is the player's size, movement and looks, in metres whatever the level's scale. nil keeps the usual value.
type Player struct {
	Radius, Height, StepHeight, MaxSlope         *float64
	WalkSpeed, RunSpeed, Acceleration, TurnSpeed *float64
	JumpSpeed, Gravity                           *float64
	Plane                                        string // "x" or "z"; "" moves freely

	Model     string
	ModelYaw  *float64
	ClipFiles []string
	Clips     struct{ Idle, Walk, Run, Jump, Fall string }
}

// Viewpoint is a camera's place and what it looks at.
type Viewpoint struct {
	At     mgl64.Vec3 `unit:"m"`
	LookAt mgl64.Vec3 `unit:"m"`
}

// Place is where a thing stands, by the middle of its base.
type Place struct {
	Name   string
	At     mgl64.Vec3 `unit:"m"`
	Yaw    float64
	Repeat Repeat
}

// Repeat makes a row of copies.
type Repeat struct {
	Count int
	Step  mgl64.Vec3 `unit:"m"`
}

// Piece is what all scenery has in common.
type Piece struct {
	Place
	Pitch, Roll float64
	Color       string
	Camera      string
	Opacity     float64
	Solid       bool
	Sensor      bool
	Glow        bool
	Move        *Move
}

// SetDefaults implements decode.Defaulter.
func (p *Piece) SetDefaults() { p.Opacity, p.Solid = 1, true }

// Move carries a piece to and fro.
type Move struct {
	By      mgl64.Vec3 `unit:"m"`
	Seconds float64
	Pause   float64
}

// SetDefaults implements decode.Defaulter.
func (m *Move) SetDefaults() { m.Seconds = 3 }

// Block is a box, or a ramp that rises toward its own −Z.
type Block struct {
	Piece
	Size mgl64.Vec3 `unit:"m"`
}

// Stairs rise toward their own −Z.
type Stairs struct {
	Block
	Steps int
}

// Round is a sphere, which has no height, or an upright capsule, cylinder or cone.
type Round struct {
	Piece
	Radius float64 `unit:"m"`
	Height float64 `unit:"m"`
}

// Mesh places a model file by the model's own origin.
type Mesh struct {
	Piece
	File  string
	Scale float64 `unit:"m"`
}

// SetDefaults implements decode.Defaulter.
func (m *Mesh) SetDefaults() { m.Piece.SetDefaults(); m.Scale = 1 }

// Tree is a tree or a lamp post.
type Tree struct {
	Place
	Height float64 `unit:"m"`
	Color  string
}

// SetDefaults implements decode.Defaulter.
func (t *Tree) SetDefaults() { t.Height = 4 }

// Crate is a box to push.
type Crate struct {
	Place
	Size mgl64.Vec3 `unit:"m"`
	Mass float64
}

// SetDefaults implements decode.Defaulter.
func (c *Crate) SetDefaults() { c.Size, c.Mass = mgl64.Vec3{1, 1, 1}, 25 }

// Door hangs from a hinge at its place, and reaches along its own +X.
type Door struct {
	Place
	Size mgl64.Vec3 `unit:"m"`
}

// SetDefaults implements decode.Defaulter.
func (d *Door) SetDefaults() { d.Size = mgl64.Vec3{1.4, 2.6, 0.12} }

// Pickup floats above its place.
type Pickup struct {
	Place
	Hint string
}

// Label is a sign, with a mark on the ground below it.
type Label struct {
	Place
	Title, Text string
}

// Dummy is an enemy to lock on to.
type Dummy struct {
	Place
	Move   *Move
	Height *float64 `unit:"m"` // nil is a person's
}

// Zone is a box that changes the camera: to a fixed eye, a profile or a shot.
type Zone struct {
	Place
	Size      mgl64.Vec3  `unit:"m"`
	Eye       *mgl64.Vec3 `unit:"m"`
	FOV       float64
	Profile   string
	Shot      string
	BlendTime float64
	Priority  int
	Once      bool
}

// SetDefaults implements decode.Defaulter.
func (z *Zone) SetDefaults() { z.FOV, z.BlendTime = 60, 0.6 }

// Confiner is a box that keeps the eye in while the player is in.
type Confiner struct {
	Place
	Pitch, Roll float64
	Size        mgl64.Vec3 `unit:"m"`
}

// Marker is a place for a game's own thing.
type Marker struct {
	Place
	own map[string]any
}

// KeepOthers implements decode.Open.
func (m *Marker) KeepOthers(table map[string]any) { m.own = table }

// Own returns the keys that are the game's, as parsed.
func (m *Marker) Own() map[string]any { return m.own }
