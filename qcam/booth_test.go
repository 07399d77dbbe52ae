package qcam_test

import (
	"math"
	"testing"

	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
)

// booth is a small world for one part. The target stands at the origin, and the
// view starts level, so the eye is 6 m along +Z at the height of the chest.
type booth struct {
	qcam.Camera
	t     *testing.T
	world collide.World
	boxes uint64 // added so far
	in    qcam.CameraInput
	step  vec // of the feet, each tick
	view  qcam.View
	after func() // each tick
}

func newBooth(t *testing.T, camera qcam.Camera) *booth {
	b := &booth{Camera: camera, t: t, in: qcam.CameraInput{Target: 50, Aspect: 16.0 / 9}}
	b.Orbit.Config.Pitch, b.Arm.Offset = 0, vec{0, qcam.ChestHeight, 0}
	b.in.Level = qcam.Level{FadeLayers: fading, ZoneLayers: zoned}
	return b
}

// box adds a box, and returns its owner.
func (b *booth) box(layers qcam.Layers, centre, size vec) uint64 {
	b.boxes++
	box := collide.Collider{Shape: collide.Box(size), Pose: qcam.Pose{Position: centre}, Layers: layers, Owner: b.boxes, Sensor: layers == zoned}
	if _, err := b.world.Add(box); err != nil {
		b.t.Fatal(err)
	}
	return b.boxes
}

// wallAt adds a wall behind the target, with its near face at z.
func (b *booth) wallAt(z float64) { b.box(solid, vec{0, 0, z + 0.5}, vec{40, 40, 1}) }

func (b *booth) scenery() qcam.Scenery {
	return qcam.Scenery{World: &b.world, Filter: qcam.Filter{Exclude: fading}}
}

// run plays some ticks. A press lasts for the first.
func (b *booth) run(ticks int) qcam.View {
	b.t.Helper()
	for range ticks {
		b.in.Feet = b.in.Feet.Add(b.step)
		shown := b.Update(b.in, b.scenery(), tick)
		if shown.Issues != nil {
			b.t.Fatal(shown.Issues)
		}
		b.view, b.in.SwapShoulder, b.in.LockOn, b.in.Recentre = shown.View, false, false, false
		if b.after != nil {
			b.after()
		}
	}
	return b.view
}

func (b *booth) chest() vec { return b.in.Feet.Add(vec{0, qcam.ChestHeight, 0}) }

func (b *booth) near(what string, got, want, tolerance float64) {
	b.t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		b.t.Errorf("%s is %.6g, want %.6g ± %g", what, got, want, tolerance)
	}
}
