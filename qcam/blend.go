package qcam

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// blend is a change from one shot to another. It works in yaw and pitch, which
// keeps the horizon level, and remembers how far it has to turn, so that a goal
// that wobbles about 180° does not change the direction.
type blend struct {
	outgoing string  `save:"outgoing"` // the mode whose live shot is from; "" for a snapshot
	from     Shot    `save:"from"`
	to       Shot    `save:"to"`
	curve    Curve   `save:"curve"`
	viewTurn float64 `save:"viewTurn"` // degrees of yaw, not wrapped
	armTurn  float64 `save:"armTurn"`  // degrees of yaw, not wrapped
	elapsed  float64 `save:"elapsed"`  // seconds
	duration float64 `save:"duration"` // seconds
	freedom  float64 `save:"freedom"`  // the manager's, when the blend began
	distant  float64 `save:"distant"`  // likewise
	agility  float64 `save:"agility"`  // the manager's, when the blend began
	round    bool    `save:"round"`    // an end with no pivot borrows the other's, so that the eye goes round the target
}

func newBlend(outgoing string, from Shot, to ModeSpec, round bool) blend {
	b := blend{outgoing: outgoing, duration: to.BlendTime, round: round}
	b.track(from, to.Shot)
	if math.Abs(b.armTurn) > 179 { // either way is short: go with the view
		b.armTurn = unwrap(b.armTurn, b.viewTurn)
	}
	if round && math.Abs(wrapDegrees(b.viewTurn-b.armTurn)) < 90 { // the view turns with the arm, and keeps the target in it
		b.viewTurn = unwrap(b.viewTurn, b.armTurn)
	}
	return b
}

// unwrap returns the angle, give or take whole turns, that is nearest to near.
func unwrap(angle, near float64) float64 { return near + wrapDegrees(angle-near) }

// track takes this tick's two ends.
func (b *blend) track(from, to Shot) {
	if b.round && !from.HasPivot {
		from.Pivot, from.HasPivot = to.Pivot, to.HasPivot
	} else if b.round && !to.HasPivot {
		to.Pivot, to.HasPivot = from.Pivot, true
	}
	b.from, b.to = from, to
	b.viewTurn = unwrap(to.Angles().Yaw-from.Angles().Yaw, b.viewTurn)
	b.armTurn = unwrap(to.armAngles().Yaw-from.armAngles().Yaw, b.armTurn)
}

// armAngles is the direction from the eye to the pivot, or of the view where that says nothing.
func (s Shot) armAngles() Angles {
	arm := s.Pivot.Sub(s.Position)
	if !s.HasPivot || arm.Len() < 1e-6 {
		return s.Angles()
	}
	angles := AnglesToward(arm)
	if math.Hypot(arm[0], arm[2]) < 1e-6 {
		angles.Yaw = s.Angles().Yaw
	}
	return angles
}

// carried moves and turns a snapshot as the goal has since the last tick, so
// that a running, turning player is not left behind by a blend.
func (b *blend) carried(to Shot) Shot {
	from := b.from
	if !from.HasPivot || !to.HasPivot || !b.to.HasPivot || to == b.to {
		return from
	}
	now, before := to.Angles(), b.to.Angles()
	turned := func(a Angles) Angles {
		return Angles{a.Yaw + now.Yaw - before.Yaw, clamp(a.Pitch+now.Pitch-before.Pitch, -90, 90)}
	}
	moved := ArmShot(from.Pivot.Add(to.Pivot.Sub(b.to.Pivot)), turned(from.armAngles()), from.ArmLength(), from.FOV)
	moved.Rotation = turned(from.Angles()).Rotation().Mul(from.roll())
	return moved.keepingLens(from)
}

// roll is what is left of a rotation after its yaw and pitch.
func (p Pose) roll() mgl64.Quat { return p.Angles().Rotation().Conjugate().Mul(unit(p.Rotation)) }

// at returns the shot at a weight from 0 to 1.
func (b *blend) at(weight float64) Shot {
	between := func(from, to Angles, turn float64) Angles {
		return Angles{from.Yaw + turn*weight, lerp(from.Pitch, to.Pitch, weight)}
	}
	shot := Shot{Pose: Pose{Position: lerpVec(b.from.Position, b.to.Position, weight)}, FOV: lerp(b.from.FOV, b.to.FOV, weight)}
	if b.from.HasPivot && b.to.HasPivot { // swing round the pivot, not through it
		shot = ArmShot(lerpVec(b.from.Pivot, b.to.Pivot, weight), between(b.from.armAngles(), b.to.armAngles(), b.armTurn),
			lerp(b.from.ArmLength(), b.to.ArmLength(), weight), shot.FOV)
	}
	shot.Rotation = between(b.from.Angles(), b.to.Angles(), b.viewTurn).Rotation().Mul(mgl64.QuatSlerp(b.from.roll(), b.to.roll(), weight))
	return b.withLensAt(shot, weight)
}
