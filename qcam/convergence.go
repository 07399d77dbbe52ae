package qcam

import "github.com/go-gl/mathgl/mgl64"

// convergence turns a view with a side offset toward one point. Between picks
// the turn is constant, so the view does not swing as things pass its centre.
// The zero convergence does not turn.
type convergence struct {
	picked bool       `save:"picked"`
	point  mgl64.Vec3 `save:"point"` // from the centred pivot, for a yaw of 0
	pitch  float64    `save:"pitch"` // the orbit's when the point was picked
	turn   Angles     `save:"turn"`  // from the orbit to the view
}

// pick takes the point at the centre of a shown shot.
func (v *convergence) pick(shown, centred Shot, scenery Scenery) {
	// Metres from the pivot. Anything nearer is cover, which the player wants to look past.
	const nearest, farthest, horizon = 1.4, 1000, 1e7
	sight := Sweep{Origin: shown.Pivot, Direction: shown.Forward(), Length: farthest, Radius: sweepSkin}
	depth := scenery.reach(sight)
	if depth < nearest || depth == farthest {
		if !v.picked {
			return
		}
		depth = horizon
	}
	angles := centred.Angles()
	level := Pose{centred.Pivot, Angles{Yaw: angles.Yaw}.Rotation()}
	v.picked, v.point, v.pitch = true, level.ToLocal(sight.At(depth)), angles.Pitch
}

// lookFrom turns toward the point from offset metres to the right.
func (v *convergence) lookFrom(offset float64) {
	const widest = 35 // degrees
	if v.picked {
		toward := AnglesToward(v.point.Sub(mgl64.Vec3{offset, 0, 0}))
		v.turn = Angles{clamp(toward.Yaw, -widest, widest), clamp(toward.Pitch-v.pitch, -widest, widest)}
	}
}

// turned swings a shot round its pivot.
func (v *convergence) turned(shot Shot) Shot {
	if v.turn == (Angles{}) {
		return shot
	}
	angles := shot.Angles()
	return ArmShot(shot.Pivot, Angles{angles.Yaw + v.turn.Yaw, clamp(angles.Pitch+v.turn.Pitch, -90, 90)}, shot.ArmLength(), shot.FOV)
}
