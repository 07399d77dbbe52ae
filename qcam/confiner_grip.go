package qcam

import "github.com/go-gl/mathgl/mgl64"

// grip is one box's hold on the eye. The arm eases in toward the chest, which keeps the
// target's place on screen. Until it has, the eye slides along the face, so it is never out.
// A distant view slides for as long as it shows the target, and an orthographic one only slides.
type grip struct {
	box      bounds  `save:"box"`
	progress float64 `save:"progress"` // from 0, for no hold, to 1
	share    spring  `save:"share"`    // of the arm's length
}

// stepGrips tightens the grip of the best box, and loosens the others.
func (c *Camera) stepGrips(near []bounds, chest, arm mgl64.Vec3, dt float64) {
	const slowerOut = 3
	s, config := &c.Confiner.State, &c.Confiner.Config
	room, step := config.Room*c.Context.size, 1.0
	if config.BlendTime > 0 {
		step = dt / config.BlendTime
	}
	chosen := c.chooseGrip(near, chest, arm, room)
	for i := range s.grips {
		g := &s.grips[i]
		if g == chosen {
			g.progress = min(g.progress+step, 1)
		} else if g.progress -= step; g.progress <= 0 {
			*g = grip{}
			continue
		}
		goal, lag := c.wantedShare(&g.box, chest, arm, room), config.Lag
		if goal > g.share.value && g.share.speed >= 0 {
			lag *= slowerOut
		}
		g.share.toward(goal, lag, dt)
	}
}

func (c *Camera) wantedShare(box *bounds, chest, arm mgl64.Vec3, room float64) float64 {
	share := box.share(chest, arm, room)
	if distant := c.Manager.distant; distant > 0 && share < 1 {
		return lerp(share, c.slidingShare(box, chest, arm, room), distant)
	}
	return share
}

// chooseGrip returns the grip of the box that holds the chest and changes the view least, or nil.
func (c *Camera) chooseGrip(near []bounds, chest, arm mgl64.Vec3, room float64) *grip {
	const loyalty = 0.01 // a share of the arm, so that of equal boxes the present one stays
	var best *bounds
	s, longest := &c.Confiner.State, 0.0
	for i := range near {
		box := &near[i]
		length := box.share(chest, arm, room)
		if c.Context.Shot.OrthoHeight > 0 {
			length = 1 / (1 + c.pictureShift(box, chest, arm, room).Len()/c.Context.Shot.OrthoHeight)
		}
		if g := s.gripOf(box); g != nil {
			length += loyalty * g.progress
		}
		if length > longest && box.holds(chest) {
			best, longest = box, length
		}
	}
	if best == nil {
		return nil
	}
	if g := s.gripOf(best); g != nil {
		return g
	}
	for i := range s.grips {
		if g := &s.grips[i]; g.progress == 0 {
			*g = grip{box: *best, share: spring{value: c.wantedShare(best, chest, arm, room)}}
			return g
		}
	}
	return nil // until one has let go
}

func (s *Confinement) gripOf(box *bounds) *grip {
	for i := range s.grips {
		if g := &s.grips[i]; g.progress > 0 && g.box == *box {
			return g
		}
	}
	return nil
}

// gripped returns how far the grips together move the shot's eye and its pivot.
func (c *Camera) gripped() (eye, pivot mgl64.Vec3) {
	x, s := &c.Context, &c.Confiner.State
	room, total, weights := c.Confiner.Config.Room*x.size, 0.0, 0.0
	for i := range s.grips {
		g := &s.grips[i]
		if g.progress == 0 {
			continue
		}
		weight, share := smoothstep(g.progress), clamp(g.share.value, 0, 1)
		ofEye := g.box.fitted(s.chest, s.arm.Mul(share), room).Sub(s.arm)
		slid := ofEye.Sub(s.arm.Mul(share - 1)).Mul(c.Manager.distant) // a tied pivot must stay by the target
		ofPivot := x.Shot.Pivot.Sub(s.chest).Mul(share - 1).Add(slid)
		if flatness := x.Shot.flatness(); flatness > 0 {
			shift := c.pictureShift(&g.box, s.chest, s.arm, room)
			ofEye, ofPivot = lerpVec(ofEye, shift, flatness), lerpVec(ofPivot, shift, flatness)
		}
		eye, pivot = eye.Add(ofEye.Mul(weight)), pivot.Add(ofPivot.Mul(weight))
		total, weights = total+g.progress, weights+weight
	}
	scale := smoothstep(total) / max(weights, tiny) // from box to box, the hold stays whole
	return eye.Mul(scale), pivot.Mul(scale)
}
