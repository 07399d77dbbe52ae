package qcam

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// SideOnConfig looks at the target from a fixed direction and the arm's full
// length, with room in the way that it travels. A [DampingConfig] keeps jumps out of the view.
type SideOnConfig struct {
	Yaw       float64 `range:"-180,180" unit:"°"` // with a Track in the input, it only chooses the side
	Pitch     float64 `range:"-90,90" unit:"°"`
	Lead      float64 `range:"0,10" unit:"m"`   // by which the view goes ahead of the target
	LeadOver  float64 `range:"0.1,20" unit:"m"` // of travel, in which the lead grows from nothing to whole
	Lag       float64 `range:"0,2" unit:"s"`    // of the lead
	BlendTime float64 `range:"0,2" unit:"s"`
}

func (SideOnConfig) defaults() SideOnConfig {
	return SideOnConfig{Pitch: -8, Lead: 2.5, LeadOver: 3, Lag: 0.35, BlendTime: 0.8}
}

// Validate lists the fields that cannot be used.
func (c SideOnConfig) Validate() Issues {
	check := configChecker()
	check.number("yaw", c.Yaw)
	check.pitch("pitch", c.Pitch)
	check.notNegative("lead", c.Lead)
	check.positive("lead_over", c.LeadOver)
	check.notNegative("lag", c.Lag)
	check.notNegative("blend_time", c.BlendTime)
	return check.issues
}

// SideOn is the lead of a side-on view. It grows with distance, not time, so a
// tap does not swing the view, and the frame rate does not matter.
type SideOn struct {
	started bool       `save:"started"`
	feet    mgl64.Vec3 `save:"feet"`
	goal    float64    `save:"goal"`  // the share of the lead, from −1 to the left to 1 to the right
	trail   float64    `save:"trail"` // from that to the share that is shown
}

func sideOn(c *Camera) {
	id := c.Manager.idOf(sideOnMode)
	if !Active(c, "side_on", &c.SideOn) {
		c.Manager.Remove(id)
		return
	}
	const screenShare = 0.5 // the most lead, of the way to the screen's edge
	x, config, state := &c.Context, &c.SideOn.Config, &c.SideOn.State
	angles, walking := Angles{Yaw: config.Yaw, Pitch: config.Pitch}, WalkHeld
	if track := c.frame.directionIn(x.Input.Track); finiteVec(track) && math.Hypot(track[0], track[2]) > tiny {
		angles.Yaw, walking = across(track, config.Yaw), WalkByView
	}
	if x.fresh() || !state.started {
		*state = SideOn{started: true, feet: x.Feet}
	}
	travel := x.Feet.Sub(state.feet).Sub(c.carriedStep()).Dot(angles.Right())
	goal := clamp(state.goal+orZero(travel/config.LeadOver/c.armScale()), -1, 1)
	state.trail = lagged(state.trail, goal-state.goal, x.worldDT(), config.Lag)
	state.feet, state.goal = x.Feet, goal

	arm := &x.Centred
	lead := min(config.Lead*c.armScale(), screenShare*c.halfHeightAtPivot(arm.ArmLength(), arm.FOV)*x.View.Aspect)
	pivot := arm.Pivot.Add(angles.Right().Mul(lead * (state.goal + state.trail)))
	c.submitDistant(ModeSpec{
		ID: id, Type: "side_on", Priority: SideOnPriority, BlendTime: config.BlendTime, Walking: walking,
		Shot: ArmShot(pivot, angles, arm.ArmLength(), arm.FOV),
	})
}

// across returns the yaw at right angles to a track that is nearer to a given one. A tie goes to the left.
func across(track mgl64.Vec3, yaw float64) float64 {
	const tie = 1e-6 // degrees
	turn := math.Remainder(AnglesToward(track).Yaw+90-yaw, 180)
	if turn < tie-90 {
		turn += 180
	}
	return wrapDegrees(yaw + turn)
}
