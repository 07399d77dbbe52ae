package physics_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/internal/physics"
	"github.com/quell-go/quell/internal/bodies/solid"
	"github.com/quell-go/quell/internal/bodies/solid/solidtest"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
)

type vec = mgl64.Vec3

// yard is a space with a floor, whose colliders the test moves itself.
type yard struct {
	t      *testing.T
	w      donburi.World
	ids    map[donburi.Entity]collide.ID
	crates []donburi.Entity
}

func newYard(t *testing.T) *yard {
	y := &yard{t: t, w: donburi.NewWorld(), ids: map[donburi.Entity]collide.ID{}}
	y.add(solidtest.Sheet(), 0, vec{})
	return y
}

func (y *yard) add(shape collide.Shape, lift float64, at vec) donburi.Entity {
	entity := components.Spawn(y.w, components.With(components.Collider, components.ColliderData{Shape: shape, Offset: vec{0, lift, 0}}))
	id, err := components.Collision.Of(y.w).Add(collide.Collider{Shape: shape, Pose: qcam.Pose{Position: at.Add(vec{0, lift, 0})}, Owner: uint64(entity)})
	if err != nil {
		y.t.Fatal(err)
	}
	y.ids[entity] = id
	y.move(entity, qcam.Pose{Position: at})
	return entity
}

func (y *yard) move(entity donburi.Entity, pose qcam.Pose) {
	*components.Ensure(y.w, entity, components.WorldTransform) = pose
	pose.Position = pose.ToWorld(components.Get(y.w, entity, components.Collider).Offset)
	if err := components.Collision.Of(y.w).Move(y.ids[entity], pose); err != nil {
		y.t.Fatal(err)
	}
}

func (y *yard) crate(size float64, at vec) donburi.Entity {
	entity := y.add(collide.Box(vec{size, size, size}), size/2, at)
	physics.Of(y.w).AddProp(uint64(entity), components.Get(y.w, entity, components.Collider), qcam.Pose{Position: at}, 25, nil)
	y.crates = append(y.crates, entity)
	return entity
}

func (y *yard) at(entity donburi.Entity) vec {
	return components.Get(y.w, entity, components.WorldTransform).Position
}

func (y *yard) step(count int) {
	for range count {
		physics.Of(y.w).Step(y.w, 1.0/60)
		for _, crate := range y.crates {
			pose, _ := physics.Of(y.w).Pose(uint64(crate))
			y.move(crate, pose)
		}
	}
}

// drive eases an entity along a way in some steps, and calls check after each.
func (y *yard) drive(entity donburi.Entity, by vec, steps int, check func()) {
	from := y.at(entity)
	for i := 1; i <= steps; i++ {
		y.move(entity, qcam.Pose{Position: from.Add(by.Mul((1 - math.Cos(math.Pi*float64(i)/float64(steps))) / 2))})
		y.step(1)
		check()
	}
}

func (y *yard) expectHeight(what string, crate donburi.Entity, want float64) {
	y.t.Helper()
	if got := y.at(crate); !(math.Abs(got[1]-want) < 1e-3) {
		y.t.Fatalf("%s: the crate is at %v, want a height of %.4f", what, got, want)
	}
}

func TestCratesDropOnAndRideEveryShape(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	for range 12 {
		width, height := 0.1+0.5*dice.Float64(), 0.2+dice.Float64()
		for _, sample := range solidtest.Samples(width, height) {
			y := newYard(t)
			lift := y.add(sample.Shape, sample.Lift, vec{0.1 * dice.Float64(), 0, 0.1 * dice.Float64()})
			_, high := sample.Shape.Bounds(qcam.Pose{Position: vec{0, sample.Lift, 0}})
			drop := 2 + 40*dice.Float64()
			upper, lower := y.crate(0.7, vec{0, drop + 2, 0}), y.crate(1, vec{0, drop, 0})
			y.step(150)
			check := func() {
				y.expectHeight(sample.Name, lower, y.at(lift)[1]+high[1])
				y.expectHeight(sample.Name+", stacked", upper, y.at(lower)[1]+1)
			}
			check()
			steps := 8 + dice.IntN(100)
			y.drive(lift, vec{0, 6, 0}, steps, func() {
				if y.at(lower)[1] < y.at(lift)[1]+high[1]-1e-3 {
					t.Fatalf("a %s that rises in %d steps passes the crate", sample.Name, steps)
				}
			})
			y.step(10)
			check()
			y.drive(lift, vec{0, -6, 0}, 120, check)
		}
	}
}

func TestASunkCrateComesUp(t *testing.T) {
	for _, depth := range []float64{0.05, 0.12, 0.5, 0.95} {
		y := newYard(t)
		y.add(collide.Box(vec{20, 5, 20}), 2.5, vec{30, 0, 0})
		inSheet, inBox, deep := y.crate(1, vec{0, -depth, 0}), y.crate(1, vec{30, 5 - depth, 0}), y.crate(1, vec{33, 3 - depth, 0})
		stacked := y.crate(1, vec{0, 1 - depth/3, 0})
		y.step(60)
		y.expectHeight("in a sheet", inSheet, 0)
		y.expectHeight("in a box", inBox, 5)
		y.expectHeight("deep in a box", deep, 5)
		y.expectHeight("in a crate", stacked, 1)
	}
}

func TestASunkCrateStaysUnderAShelfOfTheSameMesh(t *testing.T) {
	y := newYard(t)
	level := func(height float64) solid.Face {
		return solid.Face{{-5, height, -5}, {-5, height, 5}, {5, height, 5}, {5, height, -5}}
	}
	y.add(solidtest.Model(solid.Triangles([]solid.Face{level(2), level(3.1)})), 0, vec{})
	crate := y.crate(1, vec{0, 1.7, 0})
	y.step(30)
	y.expectHeight("under the shelf", crate, 2)
}

func TestACrateRestsOnATiltedBox(t *testing.T) {
	y := newYard(t)
	y.move(y.add(collide.Box(vec{8, 0.2, 8}), -0.1, vec{}), qcam.Pose{Position: vec{0, 3, 0}, Rotation: qcam.Angles{Pitch: 20}.Rotation()})
	crate := y.crate(1, vec{0, 6, 0})
	y.step(120)
	y.expectHeight("on its uphill edge", crate, 3+0.48*math.Tan(mgl64.DegToRad(20)))
}

func TestACrateRestsOverTheSideOfARamp(t *testing.T) {
	y := newYard(t)
	y.add(solidtest.Model(solid.Triangles(solid.Ramp(vec{4, 2, 8}))), 0, vec{})
	crate := y.crate(1, vec{2.1, 3, 0})
	y.step(120)
	if off := y.at(crate).Sub(vec{2.1, 1.12, 0}); off.Len() > 1e-3 {
		t.Errorf("the crate is at %v", y.at(crate))
	}
}

func TestACrateThatDropsOnOrStartsInASteepMeshRestsOnIt(t *testing.T) {
	for _, from := range []float64{12, 0} {
		for _, sample := range solidtest.Samples(6, 9) {
			want, ok := map[string]float64{"ramp": 4.5 + 0.48*1.5, "cylinder": 9, "cone": 9}[sample.Name]
			if !ok {
				continue
			}
			y := newYard(t)
			y.add(sample.Shape, sample.Lift, vec{})
			crate := y.crate(1, vec{0, from, 0})
			y.step(120)
			y.expectHeight(sample.Name, crate, want)
		}
	}
}

func TestACrushedCrateStaysOnItsSideOfAWall(t *testing.T) {
	dice := rand.New(rand.NewPCG(3, 4))
	sheet := solidtest.Model(solid.Triangles([]solid.Face{{{-99, 0, 0}, {99, 0, 0}, {99, 9, 0}, {-99, 9, 0}}}))
	for round := range 16 {
		for _, sample := range solidtest.Samples(1+3*dice.Float64(), 3) {
			y, size := newYard(t), 0.3+dice.Float64()
			if round%2 == 0 {
				y.add(sheet, 0, vec{})
			} else {
				y.add(collide.Box(vec{198, 9, 0.1}), 4.5, vec{0, 0, -0.05})
			}
			for i := range 1 + round/2%3 {
				y.crate(size, vec{0, 0, 1 + 1.5*float64(i)})
			}
			mover, steps := y.add(sample.Shape, sample.Lift, vec{0.3 * dice.Float64(), 0, 8}), 15+dice.IntN(200)
			check := func() {
				for _, crate := range y.crates {
					if at := y.at(crate); !(at[2] > size/2-0.06 && at[1] > -1e-3) {
						t.Fatalf("round %d: a %s drives a crate of %.2f m to %v in %d steps", round, sample.Name, size, at, steps)
					}
				}
			}
			y.drive(mover, vec{0, 0, -8}, steps, check)
			y.drive(mover, vec{}, 30, check)
			y.drive(mover, vec{0, 0, 8}, steps, check)
		}
	}
}

func TestAMoverPushesACrateThatHasRoom(t *testing.T) {
	y := newYard(t)
	crate := y.crate(1, vec{0, 0, 0})
	y.drive(y.add(collide.Box(vec{3, 3, 1}), 1.5, vec{0, 0, 4}), vec{0, 0, -8}, 120, func() {})
	if at := y.at(crate); at[2] > -4.95 {
		t.Errorf("the crate is left behind at %v", at)
	}
}

func TestACrateCrushedFromAboveIsLeftOnTheFloor(t *testing.T) {
	for _, sample := range append(solidtest.Samples(4, 3), solidtest.Sample{Name: "inside out", Shape: solidtest.InsideOut(vec{4, 3, 4})}) {
		y := newYard(t)
		crate, press := y.crate(1, vec{}), y.add(sample.Shape, sample.Lift, vec{0, 4, 0})
		check := func() { y.expectHeight(sample.Name, crate, 0) }
		y.drive(press, vec{0, -4, 0}, 90, check)
		y.drive(press, vec{0, 4, 0}, 90, check)
	}
}

func TestALiftDoesNotPushACrateThroughTheCeiling(t *testing.T) {
	for _, ceiling := range []collide.Shape{solidtest.Sheet(), collide.Box(vec{20, 0.02, 20})} {
		y := newYard(t)
		y.add(ceiling, 0, vec{0, 4, 0})
		lift, crate := y.add(collide.Box(vec{4, 0.3, 4}), 0.15, vec{}), y.crate(1, vec{0, 0.3, 0})
		check := func() {
			if at := y.at(crate); at[1] > 3.001 || math.Hypot(at[0], at[2]) > 0.01 {
				t.Fatalf("the crate is at %v", at)
			}
		}
		y.drive(lift, vec{0, 5, 0}, 90, check)
		y.drive(lift, vec{0, -5, 0}, 120, check)
		y.expectHeight("back down", crate, 0.3)
	}
}

func TestCratesOnOneSpotEnterAFewAtATimeAndAllPart(t *testing.T) {
	y := newYard(t)
	for range 12 {
		y.crate(1, vec{})
	}
	y.step(1)
	if count := physics.Of(y.w).Count(); count > 8 {
		t.Errorf("cp holds %d objects after one step", count)
	}
	y.step(900)
	for i, a := range y.crates {
		for _, b := range y.crates[:i] {
			if gap := y.at(a).Sub(y.at(b)).Len(); gap < 0.9 {
				t.Fatalf("two crates are %.2f m apart, at %v", gap, y.at(a))
			}
		}
	}
}
