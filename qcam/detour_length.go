package qcam

import "github.com/go-gl/mathgl/mgl64"

// closeLength, in metres, is the shortest arm that still shows a target of the usual size well.
const closeLength = 1.25

// sight returns how long the arm can be now, with its line of sight clear. The guard makes room for the lens.
func (p *plan) sight(by mgl64.Vec2, length float64) float64 {
	const lineRadius, keptOff = 0.04, 0.02 // metres
	small := min(p.camera.Context.size, 1)
	if free := p.scenery.reach(Sweep{p.anchor, swung(p.angles, by), length, min(lineRadius*small, p.radius)}); free < length {
		return max(free-keptOff*small, free/2)
	}
	return length
}

// allowedLength returns the longest arm from which every foreseen wall can still be reached in time.
func (p *plan) allowedLength(d *Detour) float64 {
	const wellOff = 5 // degrees
	allowed := p.full
	p.hit, p.blocked = p.scenery.Sweep(p.arm(d.swing.angle, allowed))
	if p.blocked {
		allowed = clamp(orZero(p.hit.Distance), 0, allowed)
	}
	previous := 0.0
	for i := range p.moments {
		// A wall found now began, on average, halfway from the last moment.
		m := &p.moments[i]
		time := (previous + m.time) / 2
		previous = m.time
		arm := p.armAt(m, d.swing, d.goal, p.config.shrunk(allowed, time))
		if free := p.scenery.reach(arm); free < arm.Length {
			allowed = min(allowed, p.config.shrunk(free, -time))
		}
	}
	// It comes in for what stands between it and the chosen direction, so that it can return.
	for _, share := range [...]float64{0, 0.5} {
		if d.swing.angle.Len() > wellOff && allowed > p.room {
			allowed = max(p.scenery.reach(p.arm(d.swing.angle.Mul(share), allowed)), p.room)
		}
	}
	size, length := p.camera.Context.size, d.zoom.length
	if allowed > length+restDistance && !p.instant && p.comesBack(d.swing.angle, min(length+sameDepth*size, p.full)) {
		return max(length, min(allowed, closeLength*size))
	}
	return allowed
}

// comesBack reports whether an eye would soon run into something, if the target went on as it does.
func (p *plan) comesBack(by mgl64.Vec2, length float64) bool {
	return p.scenery.meets(p.arm(by, length).At(length), p.way, p.radius/2)
}
