package level

import (
	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/internal/files/decode"
)

// Rail is a curve for shots to travel.
type Rail struct {
	Name   string
	Points []mgl64.Vec3  `unit:"m"`
	Facing *[]mgl64.Vec2 // yaw and pitch at each point, in degrees
	Closed bool
}

// Playing is what a shot and a sequence have in common.
type Playing struct {
	Name      string
	HoldInput bool
	Skippable bool
	BlendOut  float64
}

// SetDefaults implements decode.Defaulter.
func (p *Playing) SetDefaults() { p.Skippable, p.BlendOut = true, 0.8 }

// Shot is an authored view: from an eye, along a rail, or through a model's camera.
type Shot struct {
	Playing
	Rail, Camera string
	Eye          *mgl64.Vec3 `unit:"m"`
	LookAt       decode.Raw  // a point, or a name
	FOV          *float64
	Seconds      float64
	Eased        bool
	BlendTime    float64
	Curve        string

	BestOf       *[]string // shots to choose among
	LeastSeconds *float64
}

// SetDefaults implements decode.Defaulter.
func (s *Shot) SetDefaults() {
	s.Playing.SetDefaults()
	s.BlendTime, s.Curve = 0.6, "smooth"
}

// Sequence is shots, or other sequences, one after another.
type Sequence struct {
	Playing
	Shots []string
}
