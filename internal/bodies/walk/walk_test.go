package walk_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/bodies/solid"
	"github.com/quell-go/quell/internal/bodies/solid/solidtest"
	"github.com/quell-go/quell/internal/bodies/walk"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
)

type vec = mgl64.Vec3

const (
	dt                  = 1.0 / 60
	floorOwner, subject = 1, 2
)

func add(t *testing.T, w *walk.Walker, shape collide.Shape, pose qcam.Pose, owner uint64) collide.ID {
	t.Helper()
	id, err := w.World.Add(collide.Collider{Shape: shape, Pose: pose, Owner: owner})
	if err != nil {
		t.Fatal(err)
	}
	return id
}

func inSpace() *walk.Walker {
	return &walk.Walker{World: &collide.World{}, Config: components.DefaultCharacterConfig(), State: &components.CharacterState{Grounded: true}}
}

func onSheet(t *testing.T) *walk.Walker {
	w := inSpace()
	add(t, w, solidtest.Sheet(), qcam.Pose{}, floorOwner)
	return w
}

// canLeave reports whether walking and jumping in some direction gets 12 m away.
func canLeave(w *walk.Walker) bool {
	feet, state := w.Feet, *w.State
	for yaw := 0.0; yaw < 360; yaw += 90 {
		w.Feet, *w.State = feet, state
		for range 240 {
			w.Steer(&components.IntentData{Move: qcam.Angles{Yaw: yaw}.Forward(), Jump: 1}, 0, 0, dt)
			w.Step(vec{}, dt)
		}
		if way := w.Feet.Sub(feet); math.Hypot(way[0], way[2]) > 12 {
			return true
		}
	}
	return false
}

func TestNoMoverKeepsTheCapsule(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	for round := range 60 {
		width, height := 1+6*dice.Float64(), 0.3+5*dice.Float64()
		samples := append(solidtest.Samples(width, height), solidtest.Sample{Name: "inside out", Shape: solidtest.InsideOut(vec{width, height, width})})
		for _, sample := range samples {
			at := vec{(dice.Float64() - 0.5) * width * float64(round%2), sample.Lift - dice.Float64()*float64(round/3%2), 0}
			from := at.Add([]vec{{0, 6, 0}, {0, -9, 0}, {12, 0, 0}}[round%3]) // it comes down, rises, or sweeps over
			turn := qcam.Angles{Yaw: 360 * dice.Float64(), Pitch: 40 * dice.Float64() * float64(round/6%2)}.Rotation()
			w := onSheet(t)
			w.Moves = func(owner uint64) bool { return owner == subject }
			add(t, w, collide.Box(vec{0.2, 30, 8}), qcam.Pose{Position: vec{-0.6 - 30*float64(round/12%2), 0, 0}}, 3)
			id := add(t, w, sample.Shape, qcam.Pose{Position: from, Rotation: turn}, subject)
			steps := 10 + dice.IntN(150)
			for i := range steps + 90 {
				share := math.Sin(math.Pi * min(float64(i)/float64(steps), 1))
				if err := w.World.Move(id, qcam.Pose{Position: from.Add(at.Sub(from).Mul(share)), Rotation: turn}); err != nil {
					t.Fatal(err)
				}
				w.Step(vec{}, dt)
			}
			if feet := w.Feet; feet[1] < -1e-3 || !w.Fits() || !canLeave(w) {
				t.Errorf("round %d: a %s of %.2f by %.2f m leaves the capsule stuck at %v", round, sample.Name, width, height, feet)
			}
		}
	}
}

func TestFreeLeavesEverySolid(t *testing.T) {
	dice := rand.New(rand.NewPCG(3, 4))
	for range 20 {
		width := 2 + 8*dice.Float64()
		for _, sample := range solidtest.Samples(width, width) {
			w := onSheet(t)
			add(t, w, sample.Shape, qcam.Pose{Position: vec{0, sample.Lift, 0}}, subject)
			start := vec{0.1 * width * dice.Float64(), 0.1 * width * dice.Float64(), -0.1 * width * dice.Float64()}
			w.Feet = start
			if !w.Free() || !w.Fits() || w.Feet[1] < -1e-3 || w.Feet.Sub(start).Len() > width/2+0.45 || w.Free() || !canLeave(w) {
				t.Errorf("from %v in a %s of %.2f m, it went to %v", start, sample.Name, width, w.Feet)
			}
		}
	}
}

func TestFreeTakesTheNearestSide(t *testing.T) {
	for _, sample := range solidtest.Samples(8, 8) {
		if sample.Name != "box" && sample.Name != "model" {
			continue
		}
		w := onSheet(t)
		add(t, w, sample.Shape, qcam.Pose{Position: vec{0, sample.Lift, 0}}, subject)
		w.Feet = vec{0.5, 0, -2}
		if !w.Free() || w.Feet.Sub(vec{0.5, 0, -4.4}).Len() > 0.01 {
			t.Errorf("from a %s, it went to %v", sample.Name, w.Feet)
		}
	}
}

func TestFreeLeavesACapsuleInARoom(t *testing.T) {
	block := func(half float64) collide.Shape {
		return solidtest.Model(solid.Triangles(solid.Box(vec{-half, 0, -half}, vec{half, 4, half})))
	}
	hut := solid.Box(vec{-4, 0, -4}, vec{4, 4, 4})
	for i, corner := range hut[0] { // one wall stops 1 m short
		hut[0][i][0] = min(corner[0], 3)
	}
	for name, c := range map[string]struct {
		walker *walk.Walker
		room   collide.Shape
	}{
		"faces that look inward": {onSheet(t), solidtest.InsideOut(vec{4, 4, 4})},
		"nothing outside":        {inSpace(), block(2)},
		"a doorway":              {onSheet(t), solidtest.Model(solid.Triangles(hut))},
		"a hall":                 {onSheet(t), block(10)},
	} {
		add(t, c.walker, c.room, qcam.Pose{}, subject)
		if c.walker.Free() || !c.walker.WalkTo(vec{1, 0, 0}) {
			t.Errorf("%s: it is at %v", name, c.walker.Feet)
		}
	}
}

func TestACabinThatMovesCarriesItsRider(t *testing.T) {
	w := inSpace()
	w.Moves = func(uint64) bool { return true }
	add(t, w, solidtest.InsideOut(vec{4, 4, 4}), qcam.Pose{}, subject)
	if !w.WalkTo(vec{1, 0, 0}) || !w.WalkTo(vec{-1, 0, 1}) {
		t.Errorf("it is held at %v", w.Feet)
	}
}

func TestAFallEndsOnTopOfEveryShape(t *testing.T) {
	for _, sample := range solidtest.Samples(6, 1) {
		w := onSheet(t)
		add(t, w, sample.Shape, qcam.Pose{Position: vec{0, sample.Lift, 0}}, subject)
		w.Feet = vec{0, 100, 0.1}
		for range 300 {
			w.Step(vec{}, dt)
		}
		if !w.State.Grounded || w.State.Ground != subject || !w.Fits() {
			t.Errorf("on a %s, it is at %v with %+v", sample.Name, w.Feet, *w.State)
		}
	}
}
