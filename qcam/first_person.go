package qcam

// FirstPersonPriority is above the arm's modes, and below zones and the player's shots.
const FirstPersonPriority = 25

// FirstPersonConfig puts the eye in the target's head. Give the orbit a full range of pitch to go with it.
type FirstPersonConfig struct {
	EyeHeight float64 `range:"0.1,3" unit:"m"` // it follows the target's size
	BlendTime float64 `range:"0,2" unit:"s"`
}

func (FirstPersonConfig) defaults() FirstPersonConfig {
	return FirstPersonConfig{EyeHeight: 1.6, BlendTime: 0.4}
}

// Validate lists the fields that cannot be used.
func (c FirstPersonConfig) Validate() Issues {
	check := configChecker()
	check.positive("eye_height", c.EyeHeight)
	check.notNegative("blend_time", c.BlendTime)
	return check.issues
}

// firstPerson submits an arm of no length, so that a blend to third person runs straight back along the view.
func firstPerson(c *Camera) {
	if !Active(c, "first_person", &c.FirstPerson) {
		c.Manager.Remove(c.Manager.idOf(firstPersonMode))
		return
	}
	x, config := &c.Context, &c.FirstPerson.Config
	eye := x.Feet.Add(worldUp.Mul(config.EyeHeight * x.size))
	c.submit(ModeSpec{
		ID: c.Manager.idOf(firstPersonMode), Type: "first_person", Priority: FirstPersonPriority, Active: true, BlendTime: config.BlendTime, Walking: WalkAiming, Steady: true,
		Shot: ArmShot(eye, c.Orbit.State.Angles, 0, c.fitted(c.extras.lens(c.Orbit.State.FOV))),
	})
}

// bodyShown returns the target's opacity under the first-person part: none until the eye has left its head.
func (c *Camera) bodyShown() float64 {
	const hidden, whole = 0.7, 1.6 // metres from the chest, for the usual size
	return clamp((distance(c.Context.View.Position, c.Context.Anchor())/c.Context.size-hidden)/(whole-hidden), 0, 1)
}
