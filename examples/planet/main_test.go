package main

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/qcam"
)

// gap returns the least distance from any ball to the lens, by trying points all through its pyramid.
func gap(p *planet, view qcam.View) float64 {
	const steps = 4
	least, corners := math.Inf(1), view.NearCorners()
	for i := range (steps + 1) * (steps + 1) * (steps + 1) {
		u, v, depth := float64(i%(steps+1))/steps, float64(i/(steps+1)%(steps+1))/steps, float64(i/(steps+1)/(steps+1))/steps
		onPlane := corners[0].Add(corners[1].Sub(corners[0]).Mul(u)).Add(corners[3].Sub(corners[0]).Mul(v))
		point := view.Position.Add(onPlane.Sub(view.Position).Mul(depth))
		for _, b := range p.balls {
			least = min(least, point.Sub(b.centre).Len()-b.radius)
		}
	}
	return least
}

// journey is the worst of each measure over a walk.
type journey struct {
	gap, arm   float64 // metres, the least
	pop        float64 // metres by which the arm changed in one tick, the most; the audit calls over 0.5 a pop
	move, turn float64 // metres of the pivot and degrees in one tick, the most
	tilt       float64 // degrees from the ground to the screen's right, the most
	octants    map[[3]bool]bool
}

// wander walks for two minutes, looking left, right, up and down.
func wander(t *testing.T, camera qcam.Camera) journey {
	p, err := newPlanet()
	if err != nil {
		t.Fatal(err)
	}
	w, j := newWalker(p), journey{gap: math.Inf(1), arm: math.Inf(1), octants: map[[3]bool]bool{}}
	w.camera = camera
	last := w.tick(mgl64.Vec2{}, mgl64.Vec2{})
	for tick := range 120 * 60 {
		seconds := float64(tick) * dt
		view := w.tick(mgl64.Vec2{0, 1}, mgl64.Vec2{3 * math.Sin(seconds/2), 2 * math.Sin(seconds)})
		if view.Issues != nil {
			t.Fatalf("tick %d: %v", tick, view.Issues)
		}
		j.gap, j.arm = min(j.gap, gap(p, view.View)), min(j.arm, view.ArmLength())
		j.pop = max(j.pop, math.Abs(view.ArmLength()-last.ArmLength()))
		j.move = max(j.move, view.Pivot.Sub(last.Pivot).Len())
		j.turn = max(j.turn, mgl64.RadToDeg(2*math.Acos(min(math.Abs(view.Rotation.Dot(last.Rotation)), 1))))
		j.tilt = max(j.tilt, mgl64.RadToDeg(math.Asin(math.Abs(view.Right().Dot(w.feet.Normalize())))))
		j.octants[[3]bool{w.feet[0] > 0, w.feet[1] > 0, w.feet[2] > 0}] = true
		last = view
	}
	return j
}

func TestTheLensIsClearAndTheViewNeverJumps(t *testing.T) {
	j := wander(t, qcam.NewGuardedCamera())
	t.Logf("%+v", j)
	if len(j.octants) < 8 || j.arm > 3 {
		t.Errorf("the walk must go all round and meet obstacles: %d octants, shortest arm %.1f m", len(j.octants), j.arm)
	}
	if j.gap <= 0 {
		t.Errorf("the lens went %.3f m into the scenery", -j.gap)
	}
	if j.pop > 0.5 || j.move > 2*speed*dt || j.turn > 2 || j.tilt > 5 {
		t.Errorf("in a tick the arm changed %.2f m, the pivot moved %.2f m and the view turned %.1f°; it tilted %.1f°", j.pop, j.move, j.turn, j.tilt)
	}
}

func TestTheSameWalkCatchesLesserCameras(t *testing.T) {
	plain := qcam.NewCamera()
	if j := wander(t, plain); j.pop <= 0.5 {
		t.Errorf("a plain arm changed at most %.2f m in a tick", j.pop)
	}
	plain.SpringArm.Enabled = true
	if j := wander(t, plain); j.gap > 0 {
		t.Errorf("an eased arm with no guard kept %.2f m clear", j.gap)
	}
}
