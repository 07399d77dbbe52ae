package qcam

// dollyZoom is a lens on its way between perspective and orthographic. The zero dollyZoom is not on its way.
type dollyZoom struct {
	atEye    float64 `save:"atEye"`    // half the metres that the picture spans upright, in the plane of the eye
	flatness float64 `save:"flatness"` // the share of the field of view's spread that is gone
}

// Spread describes any lens: at a depth in front of the eye, half the picture's
// height is atEye + depth*perMetre. A perspective lens has no atEye, an
// orthographic one no perMetre, and a blend between the two has both.
func (s Shot) Spread() (atEye, perMetre float64) {
	if s.OrthoHeight > 0 {
		return s.OrthoHeight / 2, 0
	}
	return s.dolly.atEye, halfTangent(s.FOV) * (1 - s.dolly.flatness)
}

// halfHeight returns half the picture's height at a depth in front of the eye.
func (s Shot) halfHeight(depth float64) float64 {
	atEye, perMetre := s.Spread()
	return atEye + depth*perMetre
}

func (s Shot) perspective() bool { return s.OrthoHeight == 0 && s.dolly == dollyZoom{} }

// keepingLens gives a shot that was rebuilt from a pose and a field of view the projection of the one that it came from.
func (s Shot) keepingLens(from Shot) Shot {
	if s.perspective() {
		s.OrthoHeight, s.dolly = from.OrthoHeight, from.dolly
	}
	return s
}

// Dollied returns the same picture for an engine that takes a position and a field
// of view, and no matrices. In a blend to or from an orthographic lens, the eye is
// farther back, the field of view narrower, and Near longer by as much as the eye
// moved; lengthen the far plane likewise. Any other view comes back as it is.
func (v View) Dollied() View {
	if v.OrthoHeight > 0 || v.perspective() {
		return v
	}
	atEye, perMetre := v.Spread()
	back := atEye / perMetre
	v.Position, v.Near = v.Position.Sub(v.Forward().Mul(back)), v.Near+back
	v.FOV, v.dolly = fovOf(perMetre), dollyZoom{}
	return v
}

// withLensAt gives a blended shot its projection. Between perspective and orthographic
// that is a dolly zoom: the spread fades, while the picture's height at the pivot goes evenly
// from one end's to the other's. The eye itself stays on its arm, where the guard can keep it clear.
func (b *blend) withLensAt(shot Shot, weight float64) Shot {
	const flattest = 0.999 // so that the point where the rays meet stays within reach of a float32
	if b.from.perspective() && b.to.perspective() {
		return shot
	}
	height := lerp(b.from.halfHeight(b.focusDepth(b.from)), b.to.halfHeight(b.focusDepth(b.to)), weight)
	_, fromSpread := b.from.Spread()
	_, toSpread := b.to.Spread()
	if fromSpread == 0 && toSpread == 0 {
		shot.OrthoHeight = 2 * height
		return shot
	}
	depth, usual := b.focusDepth(shot), halfTangent(shot.FOV)
	spread := max(lerp(fromSpread, toSpread, weight), usual*(1-flattest))
	if spread*depth > height {
		spread = height / depth
	}
	shot.dolly = dollyZoom{atEye: max(height-spread*depth, 0), flatness: 1 - spread/usual}
	return shot
}

// focusDepth returns the metres from a shot's eye to what must keep its size in the blend: its pivot, or else an end's.
func (b *blend) focusDepth(shot Shot) float64 {
	for _, end := range [...]*Shot{&shot, &b.to, &b.from} {
		if end.HasPivot {
			return distance(shot.Position, end.Pivot)
		}
	}
	return 0
}
