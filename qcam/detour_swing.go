package qcam

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// swing is how far the arm has turned from the chosen direction: degrees of yaw, and degrees upward.
type swing struct {
	angle mgl64.Vec2 `save:"angle"`
	speed mgl64.Vec2 `save:"speed"`
}

// after returns the swing some seconds later, on a critically damped spring toward a goal.
func (s swing) after(goal mgl64.Vec2, lag, seconds float64) swing {
	const returning = 0.85 // times the lag
	if goal.LenSqr() < goal.Dot(s.angle)+tiny {
		lag *= returning
	}
	gap, decay := s.angle.Sub(goal), math.Exp(-seconds/lag)
	drive := s.speed.Add(gap.Mul(1 / lag)).Mul(seconds)
	return swing{goal.Add(gap.Add(drive).Mul(decay)), s.speed.Sub(drive.Mul(1 / lag)).Mul(decay)}
}

// move swings the arm on, and then makes it fit. The probe is wider than is
// needed, so the arm is cut short only when the line of sight itself is blocked.
func (d *Detour) move(p *plan, dt float64) {
	const rest = 0.01 // degrees
	before := d.swing.angle
	d.swing = d.swing.after(d.goal, p.lag, dt)
	d.waitForView(p, before, dt)
	if d.swing.angle.Sub(d.goal).Len() < rest && d.swing.speed.Len() < 10*rest {
		d.swing = swing{angle: d.goal}
	}
	if free := p.sight(d.swing.angle, d.zoom.length); free < d.zoom.length {
		d.zoom.length = d.giveWay(p, free, dt)
	}
}

// waitForView holds the swing back while it would take the chest off the screen, since the view turns more slowly than the eye moves.
func (d *Detour) waitForView(p *plan, before mgl64.Vec2, dt float64) {
	const stopsAt, retreat, lag = 3, 1, 0.1 // degrees outside the window; a share of the swing, each second; seconds
	const mostShrink = 5                    // a share of its length, each second, that the arm may lose by waiting
	outside := p.outsideWindow(d.swing.angle)
	if outside == 0 {
		return
	}
	waiting := before.Mul(math.Exp(-retreat * dt))
	if outside > p.outsideWindow(waiting) && p.sight(waiting, d.zoom.length) >= d.zoom.length*math.Exp(-mostShrink*dt) {
		share := smoothstep(outside / stopsAt)
		d.swing.angle = d.swing.angle.Add(waiting.Sub(d.swing.angle).Mul(share))
		d.swing.speed = d.swing.speed.Mul(math.Exp(-share * dt / lag))
	}
}

// giveWay turns the arm at once, if a small turn saves it from being cut short.
// It returns the length that is then free.
func (d *Detour) giveWay(p *plan, free, dt float64) float64 {
	const fastestSwing, fastestEye = 600, 15 // °/s and m/s
	const gain, kept = 1.03, 0.4             // a turn must free this much more; the share of its speed that the swing keeps
	const harmlessShrink = 2                 // a share of its length, each second, that the arm may lose unnoticed
	const madeUp = 6                         // degrees outside the window, which the view soon makes up
	most, enough := min(fastestSwing, mgl64.RadToDeg(fastestEye/d.zoom.length))*dt, d.zoom.length*math.Exp(-harmlessShrink*dt)
	from := d.swing.angle
	outside := max(p.outsideWindow(from), madeUp*p.camera.freedomToTurn())
	for _, share := range [...]float64{0.3, 0.6, 1} {
		for _, way := range [...]mgl64.Vec2{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
			if free >= enough {
				break
			}
			turned := p.limited(from.Add(way.Mul(most * share)))
			if reach := p.sight(turned, d.zoom.length); (reach > free*gain || reach >= enough) && p.outsideWindow(turned) <= outside {
				free, d.swing.angle = reach, turned
			}
		}
	}
	d.swing.speed = d.swing.speed.Add(d.swing.angle.Sub(from).Mul(kept / dt))
	return free
}
