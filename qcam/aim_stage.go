package qcam

import "github.com/go-gl/mathgl/mgl64"

// AimState is the aiming shot's own side offset, and the turn that makes up for it.
type AimState struct {
	Aiming   bool
	Shoulder Shoulder

	convergence convergence `save:"convergence"`
}

// aim raises a closer, narrower view over the shoulder while its button is held.
func aim(c *Camera) {
	if !Active(c, "aim", &c.Aim) {
		c.Manager.Remove(aimModeID)
		return
	}
	x, state := &c.Context, &c.Aim.State
	idle := !x.Input.Aim && !state.Aiming && !c.Manager.blending
	raised := x.Input.Aim && !state.Aiming
	if idle || x.fresh() {
		state.Shoulder.Cut()
		state.convergence = convergence{}
	}
	state.Aiming = x.Input.Aim
	if idle {
		c.Manager.Remove(aimModeID)
		return
	}
	c.submitShot(ModeSpec{
		ID: aimModeID, Type: "aim", Priority: AimPriority, Active: state.Aiming, BlendTime: c.Aim.Config.BlendTime, Walking: WalkAiming,
		Shot: c.aimShot(raised),
	})
}

// aimShot returns the view over the shoulder. When it is raised, and when it
// changes sides, it turns to keep what was at the centre of the screen there.
func (c *Camera) aimShot(raised bool) Shot {
	x, state := &c.Context, &c.Aim.State
	side, wasLeft, wasSwapped := DefaultShoulderConfig(), state.Shoulder.Left, state.Shoulder.swapped
	if works(&c.Shoulder) {
		side, state.Shoulder.Left = c.Shoulder.Config, c.Shoulder.State.Left
	}
	config := c.Aim.Config
	config.Length *= c.armScale()
	centred := config.Shot(x.Centred.moved(c.unwantedTrail().Mul(-1)))
	side.Offset = x.withinWidth(config.Offset*c.armScale(), centred)
	right := centred.Angles().Right()
	switch {
	case raised:
		state.convergence = convergence{}
		if c.Locked == 0 { // or the orbit is not what was on screen
			state.convergence.pick(x.Desired, centred, x.Scenery)
		}
	case state.Aiming && state.Shoulder.started && state.Shoulder.Left != wasLeft:
		state.convergence.pick(state.convergence.turned(centred).moved(right.Mul(state.Shoulder.offset)), centred, x.Scenery)
	}
	shot := state.Shoulder.shift(side.sized(x.size), state.convergence.turned(centred), right, x.Anchor(), x.Scenery, x.DT)
	if raised || state.Shoulder.swapped != wasSwapped {
		state.convergence.lookFrom(state.Shoulder.offset)
		shot = state.convergence.turned(centred).moved(right.Mul(state.Shoulder.offset))
	}
	return shot
}

// unwantedTrail is the part of the pivot's lag that an aiming view leaves out: all but a little height.
func (c *Camera) unwantedTrail() mgl64.Vec3 {
	trail := c.Damping.State.shown
	trail[1] -= softLimit(trail[1], stepTrail*c.Context.size)
	return trail
}
