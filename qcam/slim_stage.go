package qcam

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// sightRadius, in metres, is that of a line of sight.
const sightRadius = 0.005

func (s Scenery) clearBetween(from, to mgl64.Vec3) bool {
	_, blocked := s.Sweep(SweepBetween(from, to, sightRadius))
	return !blocked
}

// dodgeSlimThings steps the eye aside when a slim thing stays in front of the chest.
func dodgeSlimThings(c *Camera) {
	if !Active(c, "slim", &c.Slim) {
		return
	}
	x, s, limit := &c.Context, &c.Slim.State, c.Slim.Config.MaxTime
	if x.fresh() || c.Manager.agility == 0 {
		*s = Slim{hidden: s.hidden}
	}
	if c.Manager.agility == 0 || !x.Shot.HasPivot {
		return
	}
	const patience, lag = 0.4, 0.16 // shares of the time that the chest may be hidden
	anchor, goal := x.Anchor(), 0.0
	if x.Scenery.clearBetween(anchor, x.Shot.Position) {
		s.waited = 0
	} else {
		s.waited += x.DT
	}
	if s.waited > patience*limit {
		goal = s.findDodge(x.Scenery, anchor, x.Shot)
	}
	s.dodge = settle(s.dodge, goal, lag*limit, x.DT)
	if s.dodge != 0 {
		x.Shot.Position = dodged(anchor, x.Shot, s.dodge*c.Manager.agility, s.upward)
	}
}

// findDodge returns the smallest step from which the chest is well in sight, on the same side as before if it can.
func (s *Slim) findDodge(scenery Scenery, anchor mgl64.Vec3, shot Shot) float64 {
	const clearance = 0.08 // metres
	side := math.Copysign(1, s.dodge)
	ways := [...]struct {
		side   float64
		upward bool
	}{{side, s.upward}, {-side, s.upward}, {1, !s.upward}, {-1, !s.upward}}
	for _, size := range [...]float64{2, 4, 7, 11, 16, 23, 32} {
		for i, way := range ways {
			if i > 0 && math.Abs(s.dodge) > 1 && size < 32 {
				break
			}
			if _, blocked := scenery.Sweep(SweepBetween(anchor, dodged(anchor, shot, way.side*size, way.upward), clearance)); !blocked {
				s.upward = way.upward
				return way.side * size
			}
		}
	}
	return 0
}

func dodged(anchor mgl64.Vec3, shot Shot, degrees float64, upward bool) mgl64.Vec3 {
	by := mgl64.Vec2{degrees, 0}
	if upward {
		by = mgl64.Vec2{0, degrees}
	}
	shot.Pivot = anchor
	return anchor.Add(swung(shot.armAngles(), by).Mul(shot.ArmLength()))
}
