package qcam

import (
	"cmp"
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// Space is the units and axes of the caller's world. A [Camera] converts its
// input, its queries and its view; its settings stay in metres. The zero Space is
// metres, right-handed, with Y up and a yaw of 0 looking along −Z.
//
// Unreal's is Space{UnitsPerMetre: 100, Up: Z, Forward: X, LeftHanded: true}.
//
// In every Space a view's Rotation takes −Z to the way that it looks, and Y to the top of
// the screen. For an engine whose cameras look along +Z or +X, use its Forward and Up.
type Space struct {
	UnitsPerMetre float64    // 0 means 1
	Up, Forward   mgl64.Vec3 // give both or neither; Forward is where a yaw of 0 looks
	LeftHanded    bool
}

// Validate lists the fields that cannot be used.
func (s Space) Validate() Issues {
	check := configChecker()
	check.notNegative("units_per_metre", s.UnitsPerMetre)
	side := s.Up.Cross(s.Forward).Len()
	check.require(s.Up == s.Forward && s.Up == mgl64.Vec3{} || side > tiny && finite(side), "forward", "must be given with up, and not along it")
	return check.issues
}

// frame converts between the caller's space and the one in which the parts work:
// metres, with Y up. The zero frame converts nothing. A *frame is also the
// caller's World, as the parts see it.
type frame struct {
	units     float64    `save:"units"`     // of the caller's, in a metre; 0 until started
	right     mgl64.Vec3 `save:"right"`     // the parts' X, in the caller's space
	up        mgl64.Vec3 `save:"up"`        // their Y
	back      mgl64.Vec3 `save:"back"`      // their Z
	restingUp mgl64.Vec3 `save:"restingUp"` // the Space's own
	origin    mgl64.Vec3 `save:"origin"`    // one point, in the caller's space
	base      mgl64.Vec3 `save:"base"`      // the same point, in the parts'
	space     Space      `save:"space"`
	world     World
}

func (f *frame) converts() bool { return f.units != 0 }

// start sets the frame up once. Later calls, and a Space that is not valid, do nothing.
func (f *frame) start(s Space) {
	if f.converts() || s.Validate() != nil {
		return
	}
	f.units, f.space = cmp.Or(s.UnitsPerMetre, 1), s
	f.setAxes(cmp.Or(s.Up, worldUp), cmp.Or(s.Forward, mgl64.Vec3{0, 0, -1}).Mul(-1))
	f.restingUp = f.up
}

// setAxes makes three unit axes at right angles, keeping the direction of up.
func (f *frame) setAxes(up, back mgl64.Vec3) {
	f.up, _ = split(up)
	f.right, _ = split(f.up.Cross(back))
	f.back = f.right.Cross(f.up)
	if f.space.LeftHanded {
		f.right = f.right.Mul(-1)
	}
}

func (f *frame) lengthIn(length float64) float64 { return length / cmp.Or(f.units, 1) }

func (f *frame) directionIn(v mgl64.Vec3) mgl64.Vec3 {
	if !f.converts() {
		return v
	}
	return mgl64.Vec3{v.Dot(f.right), v.Dot(f.up), v.Dot(f.back)}
}

func (f *frame) directionOut(v mgl64.Vec3) mgl64.Vec3 {
	if !f.converts() {
		return v
	}
	return f.right.Mul(v[0]).Add(f.up.Mul(v[1])).Add(f.back.Mul(v[2]))
}

func (f *frame) velocityIn(v mgl64.Vec3) mgl64.Vec3 { return f.directionIn(v).Mul(f.lengthIn(1)) }

func (f *frame) pointIn(p mgl64.Vec3) mgl64.Vec3 {
	if !f.converts() {
		return p
	}
	return f.base.Add(f.velocityIn(p.Sub(f.origin)))
}

func (f *frame) pointOut(p mgl64.Vec3) mgl64.Vec3 {
	if !f.converts() {
		return p
	}
	return f.origin.Add(f.directionOut(p.Sub(f.base)).Mul(f.units))
}

func (f *frame) shotIn(s Shot) Shot {
	if f.converts() {
		s.Pose = Pose{f.pointIn(s.Position), facing(f.directionIn(s.Forward()), f.directionIn(s.Up()))}
		s.Pivot = f.pointIn(s.Pivot)
		s.OrthoHeight, s.dolly.atEye = s.OrthoHeight/f.units, s.dolly.atEye/f.units
	}
	return s
}

func (f *frame) shotOut(s Shot) Shot {
	if f.converts() {
		s.Pose = Pose{f.pointOut(s.Position), facing(f.directionOut(s.Forward()), f.directionOut(s.Up()))}
		s.Pivot = f.pointOut(s.Pivot)
		s.OrthoHeight, s.dolly.atEye = s.OrthoHeight*f.units, s.dolly.atEye*f.units
	}
	return s
}

func (f *frame) viewOut(v View) View {
	v.Shot, v.Near, v.LeftHanded = f.shotOut(v.Shot), v.Near*cmp.Or(f.units, 1), f.space.LeftHanded
	return v
}

// facing returns the rotation that takes −Z to forward and Y to up, which are of unit length and at right angles.
func facing(forward, up mgl64.Vec3) mgl64.Quat {
	return unit(mgl64.Mat4ToQuat(mgl64.Mat3FromCols(forward.Cross(up), up, forward.Mul(-1)).Mat4()))
}

// turnUp turns the frame toward the target's up, about its chest, so that the
// parts always see an upright target. It returns the way from the real feet to
// the feet of that upright target.
func (c *Camera) turnUp() (lean mgl64.Vec3) {
	const lag, fastest = 0.1, 1.5 * math.Pi // seconds; radians a second
	x, f := &c.Context, &c.frame
	wanted, length := split(x.Input.Up)
	if length < tiny {
		wanted = f.restingUp
	}
	axis, sine := split(f.up.Cross(wanted))
	angle := math.Atan2(sine, f.up.Dot(wanted))
	if !f.converts() || angle < tiny {
		return mgl64.Vec3{}
	}
	if sine < 1e-6 { // upside down: roll over, and keep looking the same way
		axis = f.directionOut(Angles{Yaw: c.Orbit.State.Yaw}.Forward())
	}
	if !x.Cut {
		angle = min(settle(0, angle, lag, x.DT), fastest*x.DT)
	}
	before, turn := *f, mgl64.QuatRotate(angle, axis)
	f.origin = x.Input.Feet.Add(wanted.Mul(x.AnchorHeight * f.units))
	f.base = before.pointIn(f.origin)
	f.setAxes(turn.Rotate(f.up), turn.Rotate(f.back))
	for i := range c.Manager.count { // a mode that was submitted once stays where it is in the world
		mode := &c.Manager.modes[i]
		mode.Shot = f.shotIn(before.shotOut(mode.Shot))
	}
	return f.directionIn(wanted).Sub(worldUp).Mul(x.AnchorHeight)
}
