package qcamtest_test

import (
	"fmt"
	"testing"

	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
	"github.com/quell-go/quell/qcam/qcamtest"
)

func build(balls []qcamtest.Ball) qcam.World {
	world := &collide.World{}
	for _, b := range balls {
		_, _ = world.Add(collide.Collider{Shape: collide.Sphere(b.Radius), Pose: qcam.Pose{Position: b.Centre}, Layers: b.Layers, Owner: b.Owner, Sensor: b.Sensor})
	}
	return world
}

func ExampleCheckWorld() {
	fmt.Println(qcamtest.CheckWorld(build))
	// Output: <nil>
}

// faulty is a good world with a mistake that adapters make.
type faulty struct {
	qcam.World
	before func(*qcam.Sweep, *qcam.Filter)
	after  func(*qcam.Hit) (keep bool)
}

func (f faulty) SweepSphere(s qcam.Sweep, filter qcam.Filter) (qcam.Hit, bool) {
	if f.before != nil {
		f.before(&s, &filter)
	}
	hit, ok := f.World.SweepSphere(s, filter)
	ok = ok && (f.after == nil || f.after(&hit))
	return hit, ok
}

func TestUsualMistakesAreCaught(t *testing.T) {
	for name, fault := range map[string]faulty{
		"a ray":             {before: func(s *qcam.Sweep, _ *qcam.Filter) { s.Radius = 0 }},
		"no ignore list":    {before: func(_ *qcam.Sweep, f *qcam.Filter) { f.Ignore = nil }},
		"sensors are solid": {before: func(_ *qcam.Sweep, f *qcam.Filter) { f.Sensors = true }},
		"overlaps skipped":  {after: func(h *qcam.Hit) bool { return !h.StartedInside }},
		"a flipped normal":  {after: func(h *qcam.Hit) bool { h.Normal = h.Normal.Mul(-1); return true }},
		"no owner":          {after: func(h *qcam.Hit) bool { h.Owner = 0; return true }},
	} {
		if qcamtest.CheckWorld(func(balls []qcamtest.Ball) qcam.World { fault.World = build(balls); return fault }) == nil {
			t.Errorf("%s passed", name)
		}
	}
}
