package collide

import (
	"errors"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/qcam"
)

var errMatrix = errors.New("a collider's matrix must be finite, with a last row of 0, 0, 0, 1")

// Place puts a collider's shape where an engine's matrix puts it, in place of its pose and scale.
// The matrix may scale, mirror and shear. An even scale costs nothing. Any other makes a
// copy of a mesh, again whenever the proportions change, and a faceted hull of a round
// shape. On an error the collider stays as it was.
func (w *World) Place(id ID, matrix mgl64.Mat4) error {
	p := w.find(id)
	if p == nil {
		return errRemoved
	}
	pose, scale, stretch, ok := splitMatrix(matrix)
	if !ok {
		return errMatrix
	}
	next := p.Collider
	next.Pose, next.Scale = pose, scale
	var err error
	if sameStretch(stretch, p.stretch) {
		stretch = p.stretch
	} else if next.Shape, err = p.unstretched.stretched(stretch); err != nil {
		return err
	}
	if err = next.check(); err != nil || next == p.Collider {
		return err
	}
	p.stretch = stretch
	w.settle(id.slot, next, p.Pose != qcam.Pose{}) // one that was added with no pose has not moved yet
	return nil
}

// splitMatrix takes a matrix apart into a stretch, then an even scale, then a pose.
func splitMatrix(m mgl64.Mat4) (pose qcam.Pose, scale float64, stretch mgl64.Mat3, ok bool) {
	const rounding = 1e-6 // an inverted matrix's last row is not exact
	x, y, z := toVec(m.Col(0).Vec3()), toVec(m.Col(1).Vec3()), toVec(m.Col(2).Vec3())
	scale = max(x.length(), y.length(), z.length())
	if !(scale <= math.MaxFloat64 && m.Row(3).Sub(mgl64.Vec4{0, 0, 0, 1}).Len() < rounding) {
		return pose, 0, stretch, false
	}
	pose = qcam.Pose{Position: m.Col(3).Vec3(), Rotation: mgl64.QuatIdent()}
	if scale == 0 {
		return pose, 1, stretch, true
	}
	x, y, z = x.scale(1/scale), y.scale(1/scale), z.scale(1/scale)
	if normal := x.cross(y); normal.length() > 1e-9 { // a flattened matrix is all stretch
		first, third := x.scale(1/x.length()), normal.scale(1/normal.length())
		axes := mgl64.Mat3FromCols(first.array(), third.cross(first).array(), third.array())
		pose.Rotation = mgl64.Mat4ToQuat(axes.Mat4())
	}
	turn := newFrame(pose.Position, pose.Rotation)
	return pose, scale, mgl64.Mat3FromCols(turn.turnIn(x).array(), turn.turnIn(y).array(), turn.turnIn(z).array()), true
}

// sameStretch allows for a matrix that has been through float32.
func sameStretch(a, b mgl64.Mat3) bool {
	for i := range a {
		if math.Abs(a[i]-b[i]) > 5e-7 {
			return false
		}
	}
	return true
}
