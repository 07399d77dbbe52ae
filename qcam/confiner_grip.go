package qcam

import "github.com/go-gl/mathgl/mgl64"

// grip is one box's hold on the eye. The arm eases in toward the chest, which keeps the
// target's place on screen. Until it has, the eye slides along the face, so it is never out.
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
	chosen := s.choose(near, chest, arm, room)
	for i := range s.grips {
		g := &s.grips[i]
		if g == chosen {
			g.progress = min(g.progress+step, 1)
		} else if g.progress -= step; g.progress <= 0 {
			*g = grip{}
			continue
		}
		goal, lag := g.box.share(chest, arm, room), config.Lag
		if goal > g.share.value && g.share.speed >= 0 {
			lag *= slowerOut
		}
		g.share.toward(goal, lag, dt)
	}
}

// choose returns the grip of the box that holds the chest and leaves the longest arm, or nil.
func (s *Confinement) choose(near []bounds, chest, arm mgl64.Vec3, room float64) *grip {
	const loyalty = 0.01 // a share of the arm, so that of equal boxes the present one stays
	var best *bounds
	longest := 0.0
	for i := range near {
		box := &near[i]
		length := box.share(chest, arm, room)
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
			*g = grip{box: *best, share: spring{value: best.share(chest, arm, room)}}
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
		eye = eye.Add(g.box.fitted(s.chest, s.arm.Mul(share), room).Sub(s.arm).Mul(weight))
		pivot = pivot.Add(x.Shot.Pivot.Sub(s.chest).Mul((share - 1) * weight))
		total, weights = total+g.progress, weights+weight
	}
	scale := smoothstep(total) / max(weights, tiny) // from box to box, the hold stays whole
	return eye.Mul(scale), pivot.Mul(scale)
}
