package walk

import "github.com/go-gl/mathgl/mgl64"

// inPlane drops the part of a vector that would take the character out of its plane.
func (w *Walker) inPlane(v mgl64.Vec3) mgl64.Vec3 {
	switch w.Config.Plane {
	case "x":
		v[2] = 0
	case "z":
		v[0] = 0
	}
	return v
}

// pushInPlane returns the push within the plane that clears the same surface, so that a slanted wall stops the character.
func (w *Walker) pushInPlane(push mgl64.Vec3) mgl64.Vec3 {
	within := w.inPlane(push)
	if within == push || within.Len() == 0 {
		return within
	}
	return within.Normalize().Mul(min(push.LenSqr()/within.Len(), w.Config.Radius/2))
}
