package qcam

// The priorities of the two views that keep their distance: above the arm's modes, and below first person and zones.
const (
	TopDownPriority = 22
	SideOnPriority  = 23
)

// TopDownConfig looks down on the target from the arm's full length, whatever
// is in the way. The player turns it, and cannot tilt it. Use it with a [CutawayConfig].
type TopDownConfig struct {
	Pitch     float64 `range:"-90,0" unit:"°"`
	BlendTime float64 `range:"0,2" unit:"s"`
}

func (TopDownConfig) defaults() TopDownConfig { return TopDownConfig{Pitch: -55, BlendTime: 0.8} }

// Validate lists the fields that cannot be used.
func (c TopDownConfig) Validate() Issues {
	check := configChecker()
	check.within("pitch", c.Pitch, -90, 0)
	check.notNegative("blend_time", c.BlendTime)
	return check.issues
}

func topDown(c *Camera) {
	id := c.Manager.idOf(topDownMode)
	if !Active(c, "top_down", &c.TopDown) {
		c.Manager.Remove(id)
		return
	}
	arm, config := &c.Context.Centred, &c.TopDown.Config
	c.submitDistant(ModeSpec{
		ID: id, Type: "top_down", Priority: TopDownPriority, BlendTime: config.BlendTime,
		Shot: ArmShot(arm.Pivot, Angles{Yaw: c.Orbit.State.Yaw, Pitch: config.Pitch}, arm.ArmLength(), arm.FOV),
	})
}

// submitDistant submits a mode that scenery does not pull in.
func (c *Camera) submitDistant(mode ModeSpec) {
	mode.Active, mode.Steady, mode.Guarding = true, true, GuardLensOnly
	if works(&c.Cutaway) { // what the lens meets is cut away, so the eye need not jump past it
		mode.Guarding = Unguarded
	}
	length := mode.ArmLength()
	c.Context.Report = ArmReport{Desired: length, Target: length, Adjusted: length}
	c.submit(mode)
}
