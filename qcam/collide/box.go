package collide

import "math"

// sweepBox sweeps a sphere against the box from −half to half. The centres
// that touch it form a larger box with rounded edges: a hit on a flat part is
// found by slabs, and any other must be on the capsule round an edge.
func sweepBox(half, origin, direction vec, length, radius float64) float64 {
	h, o, d := half.array(), origin.array(), direction.array()
	enter, leave := 0.0, length
	for k := range 3 {
		reach := h[k] + radius
		if d[k] == 0 {
			if math.Abs(o[k]) > reach {
				return miss
			}
			continue
		}
		side := math.Copysign(reach, d[k])
		enter, leave = max(enter, (-side-o[k])/d[k]), min(leave, (side-o[k])/d[k])
	}
	if enter > leave {
		return miss
	}
	beyond := 0
	for k := range 3 {
		if math.Abs(o[k]+enter*d[k]) > h[k] {
			beyond++
		}
	}
	if beyond <= 1 {
		return enter
	}
	first := miss
	for _, s := range [4][2]float64{{-1, -1}, {-1, 1}, {1, -1}, {1, 1}} {
		first = min(first,
			enterCapsule(origin.add(vec{half.x, s[0] * half.y, s[1] * half.z}), direction, vec{x: 2 * half.x}, radius),
			enterCapsule(origin.add(vec{s[0] * half.x, half.y, s[1] * half.z}), direction, vec{y: 2 * half.y}, radius),
			enterCapsule(origin.add(vec{s[0] * half.x, s[1] * half.y, half.z}), direction, vec{z: 2 * half.z}, radius))
	}
	return first
}

func clampToBox(p, half vec) vec { return p.min(half).max(half.scale(-1)) }

// nearestOnBox returns the box's nearest point to the segment ab.
func nearestOnBox(half, a, b vec) contact {
	p := a
	if a != b {
		p = a.add(b.sub(a).scale(nearestAlong(half, a, b.sub(a))))
	}
	point := clampToBox(p, half)
	gap := p.sub(point)
	if distance := gap.length(); distance > 1e-12 {
		return contact{distance, point, gap.scale(1 / distance)}
	}
	return leaveBox(half, a, b, p)
}

// nearestAlong returns the t in 0..1 at which a + t·d is nearest the box. The
// slope of the squared distance rises, and is linear between the crossings of
// the box's planes, so its zero lies on a line between two of them.
func nearestAlong(half, a, d vec) float64 {
	slope := func(t float64) float64 {
		p := a.add(d.scale(t))
		return p.sub(clampToBox(p, half)).dot(d)
	}
	low, high := 0.0, 1.0
	lowSlope, highSlope := slope(0), slope(1)
	if lowSlope >= 0 {
		return 0
	}
	if highSlope <= 0 {
		return 1
	}
	h, from, along := half.array(), a.array(), d.array()
	for k := range 3 {
		for _, plane := range [2]float64{-h[k], h[k]} {
			t := (plane - from[k]) / along[k]
			if !(t > low && t < high) {
				continue
			}
			if s := slope(t); s < 0 {
				low, lowSlope = t, s
			} else {
				high, highSlope = t, s
			}
		}
	}
	return low + (high-low)*lowSlope/(lowSlope-highSlope)
}

// leaveBox picks the face through which the segment ab, which is in the box at
// inside, gets out soonest.
func leaveBox(half, a, b, inside vec) contact {
	best := contact{distance: -miss}
	for _, normal := range [6]vec{{y: 1}, {x: 1}, {x: -1}, {z: 1}, {z: -1}, {y: -1}} {
		face := half.dot(normal.abs())
		if distance := min(a.dot(normal), b.dot(normal)) - face; distance > best.distance {
			best = contact{min(distance, 0), inside.add(normal.scale(face - inside.dot(normal))), normal}
		}
	}
	return best
}
