package qcam

import (
	"cmp"

	"github.com/go-gl/mathgl/mgl64"
)

// shoot returns a take's shot, some seconds into it.
func (c *Camera) shoot(take *Take, seconds float64) Shot {
	if take.BestOf != nil {
		take = c.bestTake(take, seconds)
	}
	along := take.timedAlong(seconds)
	if take.keepsLevel() {
		along = c.keepLevel(take.Rail)
	}
	return c.aimTake(take, along, c.Context.Centred.Pivot)
}

func (t *Take) keepsLevel() bool { return t.Rail != nil && !(t.Seconds > 0) }

// timedAlong returns how far along its rail a take that does not keep level is, some seconds into it.
func (t *Take) timedAlong(seconds float64) float64 {
	switch {
	case t.Rail == nil || t.keepsLevel():
		return 0
	case t.Eased:
		return t.Rail.Length() * smoothstep(seconds/t.Seconds)
	}
	return t.Rail.Length() * min(seconds/t.Seconds, 1)
}

// aimTake returns a take's shot from a distance along its rail, if it has one, with the target at a point in the parts' space.
func (c *Camera) aimTake(take *Take, along float64, target mgl64.Vec3) Shot {
	eye, facing, faced := take.Eye, Angles{}, false
	if take.Rail != nil {
		eye = take.Rail.At(along)
		facing, faced = take.Rail.FacingAt(along)
	}
	eye = c.frame.pointIn(eye)
	if !faced {
		facing = AnglesToward(c.subjectOf(take, target).Sub(eye))
	}
	return Shot{Pose: Pose{eye, facing.Rotation()}, FOV: c.fitted(cmp.Or(take.FOV, c.Orbit.Config.FOV)), OrthoHeight: c.frame.lengthIn(take.OrthoHeight)}
}

// subjectOf returns what a take looks at, in the parts' space.
func (c *Camera) subjectOf(take *Take, target mgl64.Vec3) mgl64.Vec3 {
	if take.LookAtTarget {
		return target
	}
	if take.LookAtName != "" {
		if at, found := c.Context.Input.Level.locate(take.LookAtName); found {
			return c.frame.pointIn(at)
		}
	}
	return c.frame.pointIn(take.LookAt)
}
