package qcam

import "github.com/go-gl/mathgl/mgl64"

// shoot returns a take's shot, some seconds into it.
func (c *Camera) shoot(take *Take, seconds float64) Shot {
	if take.BestOf != nil {
		take = c.bestTake(take, seconds)
	}
	eye := take.timedEye(seconds)
	if take.keepsLevel() {
		eye = c.keepLevel(take.Rail)
	}
	return c.aimTake(take, eye, c.Context.Centred.Pivot)
}

func (t *Take) keepsLevel() bool { return t.Rail != nil && !(t.Seconds > 0) }

// timedEye returns the eye of a take that does not keep level, some seconds into it.
func (t *Take) timedEye(seconds float64) mgl64.Vec3 {
	switch {
	case t.Rail == nil || t.keepsLevel():
		return t.Eye
	case t.Eased:
		return t.Rail.At(t.Rail.Length() * smoothstep(seconds/t.Seconds))
	}
	return t.Rail.At(t.Rail.Length() * min(seconds/t.Seconds, 1))
}

// aimTake returns a take's shot from an eye in the caller's Space, with the target at a point in the parts'.
func (c *Camera) aimTake(take *Take, eye, target mgl64.Vec3) Shot {
	subject := c.frame.pointIn(take.LookAt)
	if take.LookAtTarget {
		subject = target
	} else if locate := c.Context.Input.Level.Locate; take.LookAtName != "" && locate != nil {
		if at, found := locate(take.LookAtName); found {
			subject = c.frame.pointIn(at)
		}
	}
	eye = c.frame.pointIn(eye)
	return Shot{Pose: Pose{eye, AnglesToward(subject.Sub(eye)).Rotation()}, FOV: c.fitted(take.FOV), OrthoHeight: c.frame.lengthIn(take.OrthoHeight)}
}
