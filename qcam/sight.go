package qcam

import "github.com/go-gl/mathgl/mgl64"

// sees reports whether nothing hides an enemy's middle from a point.
func (s Scenery) sees(from mgl64.Vec3, enemy Enemy) bool {
	hit, blocked := s.Sweep(SweepBetween(from, enemy.Position, 0.02))
	return !blocked || hit.Owner == enemy.Owner && enemy.Owner != 0
}

// shows reports whether an eye sees an enemy's middle, or its head over cover.
func (s Scenery) shows(eye mgl64.Vec3, enemy Enemy) bool {
	const headHeight = 0.6 // above its middle, as a share of its radius
	head := enemy
	head.Position[1] += headHeight * enemy.Radius
	return s.sees(eye, enemy) || enemy.Radius > 0 && finiteVec(head.Position) && s.sees(eye, head)
}

// eyeOf returns where a shot's eye will be, once walls have shortened its arm.
func (s Scenery) eyeOf(shot Shot) mgl64.Vec3 {
	const lens = 0.15 // metres
	arm := SweepBetween(shot.Pivot, shot.Position, lens)
	return arm.At(s.reach(arm))
}
