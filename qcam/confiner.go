package qcam

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// ConfinerConfig tunes the part that obeys the level's confiners. See [Confiner].
type ConfinerConfig struct {
	BlendTime float64 `range:"0,3" unit:"s"`      // into a box and out of it; 0 cuts
	Lag       float64 `range:"0.01,0.5" unit:"s"` // of the arm as it comes in from a face; three times that going out
	Room      float64 `range:"0.1,3" unit:"m"`    // round the chest, where the eye may always be
}

func (ConfinerConfig) defaults() ConfinerConfig {
	return ConfinerConfig{BlendTime: 1, Lag: 0.06, Room: 0.3}
}

// Validate lists the fields that cannot be used.
func (c ConfinerConfig) Validate() Issues {
	check := configChecker()
	check.notNegative("blend_time", c.BlendTime)
	check.positive("lag", c.Lag)
	check.positive("room", c.Room)
	return check.issues
}

// Confinement is the boxes that hold the eye, or are letting go of it.
type Confinement struct {
	grips   [4]grip    `save:"grips"`
	started bool       `save:"started"`
	chest   mgl64.Vec3 `save:"chest"` // on the last tick
	arm     mgl64.Vec3 `save:"arm"`   // from there to the unconfined eye
	moved   mgl64.Vec3 `save:"moved"` // from that eye to the confined one
	pivot   mgl64.Vec3 `save:"pivot"` // likewise, for the pivot
}

// confine keeps the eye in the box that the target is in. It never turns the view.
func confine(c *Camera) {
	if !Active(c, "confiner", &c.Confiner) {
		return
	}
	x, s := &c.Context, &c.Confiner.State
	if x.Cut || len(x.Input.Level.Confiners) == 0 && s.grips == (Confinement{}).grips {
		*s = Confinement{}
	}
	chest, arm := x.Anchor(), x.Shot.Position.Sub(x.Anchor())
	if !s.started || x.NewTarget {
		s.chest, s.arm = chest, arm
	}
	var space [maxListed]bounds
	c.easeGrips(c.nearConfiners(space[:0]), chest, arm)
	s.started, s.chest, s.arm = true, chest, arm
	s.moved, s.pivot = mgl64.Vec3{}, mgl64.Vec3{}

	eye, pivot := c.gripped()
	if tied := 1 - c.Manager.freedom + c.Manager.distant; tied > 0 && eye != (mgl64.Vec3{}) {
		s.moved, s.pivot = eye.Mul(tied), pivot.Mul(tied)
		x.Shot.Position = x.Shot.Position.Add(s.moved)
		x.Shot.Pivot = x.Shot.Pivot.Add(s.pivot)
	}
}

// nearConfiners lists the boxes that the chest may have been in on this tick. It moves each grip with its box.
func (c *Camera) nearConfiners(near []bounds) []bounds {
	x, s := &c.Context, &c.Confiner.State
	was, gaps := s.grips, [len(s.grips)]float64{}
	for i := range gaps {
		gaps[i] = 2 + c.Target.TeleportSpeed*x.DT // metres: a box that has moved by more is another
	}
	for i := range x.Input.Level.Confiners {
		confiner := &x.Input.Level.Confiners[i]
		if !confiner.valid() {
			x.Issues = append(x.Issues, Issue{InvalidState, "a confiner", "must be finite, with a size above 0 each way"})
			continue
		}
		box := c.frame.boundsIn(confiner)
		if len(near) < cap(near) && (box.holds(x.Anchor()) || box.holds(s.chest)) {
			near = append(near, box)
		}
		for k := range was {
			if was[k].progress == 0 {
				continue
			}
			if gap := box.apart(&was[k].box); gap < gaps[k] {
				s.grips[k].box, gaps[k] = box, gap
			}
		}
	}
	return near
}

// easeGrips runs a tick in small steps from the last one's chest and arm, so that the frame rate changes nothing.
func (c *Camera) easeGrips(near []bounds, chest, arm mgl64.Vec3) {
	const stepsASecond = 240
	x, s := &c.Context, &c.Confiner.State
	if len(near) == 0 && s.grips == (Confinement{}).grips {
		return
	}
	steps := max(math.Ceil(min(x.DT, 1)*stepsASecond-tiny), 1)
	dt := x.DT / steps
	if x.Cut {
		dt = x.easingTime(false)
	}
	for i := 1.0; i <= steps; i++ {
		way, _ := split(lerpVec(s.arm, arm, i/steps))
		c.stepGrips(near, lerpVec(s.chest, chest, i/steps), way.Mul(lerp(s.arm.Len(), arm.Len(), i/steps)), dt)
	}
}

// unconfineBlend starts a blend from the screen where the eye would have been, or it would be confined twice.
func (c *Camera) unconfineBlend() {
	m, moved := &c.Manager, c.Confiner.State.moved
	if m.restart && moved != (mgl64.Vec3{}) && m.shot == c.Context.View.Shot && works(&c.Confiner) {
		m.shot.Position, m.shot.Pivot = m.shot.Position.Sub(moved), m.shot.Pivot.Sub(c.Confiner.State.pivot)
	}
}
