package qcam

import "fmt"

// The priorities of a [Camera]'s own modes, with room between them for yours.
const (
	ArmPriority       = 0
	SpringArmPriority = 10
	AvoidancePriority = 20
	ZonePriority      = 30
	LockOnPriority    = 40
	AimPriority       = 50
	FramingPriority   = 60
)

const (
	armModeID     = "camera.third_person.arm"
	zoneModeID    = "camera.zone"
	lockOnModeID  = "camera.lock_on"
	aimModeID     = "camera.aim"
	framingModeID = "camera.framing"
)

func (c *Camera) submit(mode ModeSpec) {
	if err := c.Manager.put(c.withOwnLens(mode), false); err != nil {
		problem := err.Error()
		if !validFOV(mode.FOV) {
			problem = fmt.Sprintf("its field of view is %g, and must be strictly between 0 and 180 degrees", mode.FOV)
		}
		c.Context.Issues = append(c.Context.Issues, Issue{InvalidState, mode.ID + ":", problem})
	}
}

// submitShot submits a shot's mode. With nothing after the manager to keep it
// out of walls, it is swept plainly first.
func (c *Camera) submitShot(mode ModeSpec) {
	if !works(&c.Guard) && !works(&c.LookAhead) && mode.Valid() {
		mode.Shot, _, _ = SweepArm(c.Arm, mode.Shot, c.Context.Scenery)
	}
	c.submit(mode)
}

// blendModes lets the manager choose the shot from the modes submitted so far.
func blendModes(c *Camera) {
	x, m := &c.Context, &c.Manager
	if x.Cut {
		m.Cut()
	} else if x.NewTarget {
		m.BlendFrom(x.View.Shot)
		m.freedom, m.distant = 1, 0 // what is on screen is not tied to the new target
	} else {
		c.unconfineBlend()
	}
	c.shapeBlends()
	x.Shot, x.Ready = m.Update(c.blendDT())
	if !x.Shot.HasPivot && m.freedom > 0 && m.freedom < 1 { // one end of the blend hangs from the arm
		x.Shot.Pivot, x.Shot.HasPivot = x.Desired.Pivot, true
	}
	blended := x.Shot
	c.avoidWater()
	c.dodgeMovers()
	x.Shot = x.Shot.keepingLens(blended)
	x.chosen = x.Shot
}
