package qcam

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

const windowSides = 16

// CutVolume is a convex space in which scenery should not be drawn. It should
// still cast its shadow, and characters should be left whole.
type CutVolume struct {
	Open bool // if not, it holds nothing
	// Planes face inward: p is inside if plane.Dot(p.Vec4(1)) > 0 for all. The first is its level bottom.
	Planes [2 + windowSides]mgl64.Vec4
}

// CutVolumes is all that a camera cuts away: the walls before its target, and then the roofs over it.
type CutVolumes [2]CutVolume

// Contains reports whether a point is cut away.
func (v *CutVolumes) Contains(point mgl64.Vec3) bool {
	return v[0].contains(point) || v[1].contains(point)
}

func (v *CutVolume) contains(point mgl64.Vec3) bool {
	for i := range v.Planes {
		if !(v.Planes[i].Dot(point.Vec4(1)) > 0) {
			return false
		}
	}
	return v.Open
}

// CutVolumes returns what to leave out of the last update's picture, in the caller's Space.
func (c *Camera) CutVolumes() CutVolumes { return c.Cutaway.State.volumes(&c.frame) }

// Volumes is [Camera.CutVolumes] for a camera in metres with Y up, that has not been shifted.
func (s *Cutaway) Volumes() CutVolumes { return s.volumes(&frame{}) }

func (s *Cutaway) volumes(f *frame) (all CutVolumes) {
	const stub, headroom = 0.2, 1.75 // metres above the feet, for the usual size
	if s.walls.share > 0 {
		back := s.eye.Right().Cross(worldUp) // level, toward the eye, even from straight above
		all[0] = s.window(f, s.walls.share)
		all[0].Planes[0] = f.planeOut(s.feet.Add(worldUp.Mul(stub*s.size)), worldUp)
		all[0].Planes[1] = f.planeOut(s.feet.Add(back.Mul(cutProbe*s.size)), back)
	}
	if s.roofs.share > 0 {
		all[1] = s.window(f, s.roofs.share)
		all[1].Planes[0] = f.planeOut(s.feet.Add(worldUp.Mul(headroom*s.size)), worldUp)
		all[1].Planes[1] = all[1].Planes[0]
	}
	return all
}

// window returns a prism round the line from the chest to the eye, without its first two planes.
func (s *Cutaway) window(f *frame, share float64) CutVolume {
	axis, _ := split(s.eye.Position.Sub(s.chest))
	up, _ := split(axis.Cross(s.eye.Right()))
	right, radius := up.Cross(axis), s.radius*share*(2-share) // quickest at first, to show the target soon
	v := CutVolume{Open: true}
	for i := range windowSides {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / windowSides)
		out := right.Mul(cos).Add(up.Mul(sin))
		v.Planes[2+i] = f.planeOut(s.chest.Add(out.Mul(radius)), out.Mul(-1))
	}
	return v
}

func (f *frame) planeOut(through, normal mgl64.Vec3) mgl64.Vec4 {
	normal = f.directionOut(normal)
	return normal.Vec4(-normal.Dot(f.pointOut(through)))
}
