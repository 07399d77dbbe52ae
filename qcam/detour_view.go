package qcam

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// widening returns the degrees by which the lens opens for an arm's length.
func (p *plan) widening(length float64) float64 {
	const from, whole = 3, 2 // metres
	x := &p.camera.Context
	start := min(from*x.size, p.full)
	share := clamp((start-length)/max(start-whole*x.size, start/4, tiny), 0, 1)
	return share * clamp(widestFOV-x.chosen.FOV, 0, p.config.Widen*p.camera.freedomToTurn())
}

// prepareView opens the lens as the arm shortens, and works out how the view will soon have to turn.
func (d *Detour) prepareView(p *plan, dt float64) {
	const fastest, lag = 39, 0.05 // °/s; seconds
	const soon = 0.35             // seconds
	const later = 2.5             // degrees of turn that can wait until they are needed
	wanted := p.widening(clamp(d.zoom.goal, 0.8*d.zoom.length, d.zoom.length))
	d.widened = approach(d.widened, settle(d.widened, wanted, lag, dt), fastest*dt)
	d.turnSoon = mgl64.Vec2{}
	if by := d.swing.after(d.goal, p.lag, soon).angle; by != (mgl64.Vec2{}) {
		w := p.windowFor(max(wanted, d.widened), by)
		turn := w.turnToward(p.chestFrom(by))
		d.turnSoon = mgl64.Vec2{beyond(turn[0], later), beyond(turn[1], later)}
	}
}

// chestFrom returns where the chest lies from a swung eye. Its yaw is counted from the chosen one.
func (p *plan) chestFrom(by mgl64.Vec2) Angles {
	arm := swungAngles(p.angles, by)
	return Angles{wrapDegrees(arm.Yaw - p.view.Yaw), arm.Pitch}
}

// windowFor returns the window of a swung eye on a short arm, whose lens has opened by some degrees.
func (p *plan) windowFor(widened float64, by mgl64.Vec2) window {
	x := &p.camera.Context
	above := -closeLength * x.size * math.Sin(mgl64.DegToRad(p.angles.Pitch-by[1]))
	return p.camera.windowOf(x.chosen.FOV+widened, p.view.Pitch, above)
}

// outsideWindow returns the degrees by which a swing would put the chest outside the window, with the view turned as it is.
func (p *plan) outsideWindow(by mgl64.Vec2) float64 {
	const slight = 5 // degrees
	c := p.camera
	if by.Len() < slight || !works(&c.InFrame) {
		return 0
	}
	w, chest, turn := p.windowFor(c.Detour.State.widened, by), p.chestFrom(by), c.InFrame.State.turn
	chest.Yaw -= turn[0]
	w.pitch += turn[1]
	return w.turnToward(chest).Len()
}

// seemingDistance is from the eye to the chest, lengthened by as much as a widened lens shrinks the target on screen.
func (c *Camera) seemingDistance() float64 {
	view, widened := &c.Context.View, c.Detour.State.widened*c.Manager.agility
	far := distance(view.Position, c.Context.Anchor())
	if widened == 0 || widened >= view.FOV {
		return far
	}
	return far * halfTangent(view.FOV) / halfTangent(view.FOV-widened)
}
