package sim_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/ecs/systems"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
	"github.com/quell-go/quell/sim"
)

// bigSolids are pieces of a level, each with room for the player inside.
var bigSolids = []string{
	"[[box]]\nsize = [6, 6, 6]", "[[ramp]]\nsize = [6, 6, 6]", "[[stairs]]\nsize = [6, 6, 6]", "[[sphere]]\nradius = 3",
	"[[capsule]]\nradius = 3\nheight = 8", "[[cylinder]]\nradius = 3\nheight = 6", "[[cone]]\nradius = 3\nheight = 6",
}

func (r *rig) expectToWalkAway(what string) {
	r.t.Helper()
	from := r.feet()
	away := qcam.Angles{Yaw: qcam.AnglesToward(from).Yaw}.Forward()
	r.Playf("stick left %.6f %.6f; wait 2; stick left 0 0", away[0], away[2])
	r.expect(r.feet().Sub(from).Len() > 8 && math.Abs(r.feet()[1]) < 1e-3, fmt.Sprint(what, ": the player walks from ", from, ", but is at ", r.feet()))
}

func TestAMoverThatCameDownOnThePlayerLeavesWithoutIt(t *testing.T) {
	for _, piece := range bigSolids {
		r := onFloor(t, piece+"\nat = [0, 4, 0]\nmove = { by = [0, -4, 0], seconds = 1, pause = 3 }")
		r.Play("wait 5.5")
		r.expectToWalkAway(piece)
		r.expect(r.log.Len() == 0, "there is no warning: "+r.log.String())
	}
}

func TestASpawnOrTeleportInsideASolidWarnsAndMovesOut(t *testing.T) {
	for _, piece := range append(bigSolids, "[[crate]]\nsize = [6, 6, 6]") {
		r := onFloor(t, piece)
		r.expect(strings.Contains(r.log.String(), "the spawn 0,0,0 is inside a solid") && r.Scene().Start.Len() < 3.5, piece+": the log is "+r.log.String())
		r.Play("wait 1")
		r.expectToWalkAway(piece)
		r.log.Reset()
		r.Play("teleport 0.2 0.1 -0.2; wait 1")
		r.expect(strings.Count(r.log.String(), "inside a solid") == 1, piece+": the log is "+r.log.String())
		r.expectToWalkAway(piece)
	}
	r := start(t, sim.Options{Scene: "arena", Spawn: &vec{-9, 0, -20}})
	r.Play("tick")
	r.expect(strings.Contains(r.log.String(), "inside a solid"), "a spawn in a built-in ramp is reported")
}

func TestASolidThatStaysRoundThePlayerLetsItOut(t *testing.T) {
	r := onFloor(t, "[[crate]]\nat = [0, 4, 0]\nsize = [8, 8, 8]")
	r.Play("wait 2")
	r.expectToWalkAway("under a crate")
	components.Spawn(r.World(), components.With(components.Transform, qcam.Pose{Position: r.feet().Add(vec{0, 4, 0})}),
		components.With(components.Collider, components.ColliderData{Shape: collide.Box(vec{8, 8, 8})}))
	from := r.feet()
	r.Play("wait 1")
	r.near("the way out of a new box", r.feet().Sub(from).Len(), 4.4, 0.01)
}

func TestAJumpStraightUpLandsOnTheMovingPlatform(t *testing.T) {
	for _, hz := range []float64{30, 60, 144} {
		for _, by := range []vec{{30, 0, 0}, {0, 30, 0}, {10, -20, 20}} {
			r := onFloor(t, block("box", vec{0, 22, 0}, vec{4, 0.3, 4}, fmt.Sprintf("move = { by = [%v, %v, %v], seconds = 10 }", by[0], by[1], by[2])))
			r.Hz = hz
			platform, _ := components.First(r.World(), components.Mover)
			state := &components.Get(r.World(), r.player(), components.Character).State
			offset := func() vec { return r.feet().Sub(relations.WorldPose(r.World(), platform).ToWorld(vec{0, 0.3, 0})) }
			r.Play("teleport 0 22.3 0; wait 4.7; down space; tick; up space; wait 0.3")
			r.near("the height of the jump", offset()[1], 1.2, 0.08)
			r.near("the error of the velocity kept", state.Carried.Sub(by.Mul(math.Pi/20)).Len(), 0, 0.05)
			r.Play("wait 0.6")
			r.near("the landing's error", offset().Len(), 0, 0.05)
			r.Play("down s; wait 5")
			r.expect(state.Grounded && state.Carried == vec{}, "still ground carries nobody")
		}
	}
}

func TestGroundThatAUsersSystemMovesPassesOnItsVelocity(t *testing.T) {
	for _, hz := range []float64{25, 144} {
		r := onFloor(t)
		r.Hz = hz
		ground := r.ball(vec{0, 3, 0}, 1)
		r.after(systems.Movement, func(w donburi.World) {
			components.Get(w, ground, components.Transform).Position[0] += components.Frame.Of(w).DT
		})
		r.Play("teleport 0 3.5 0; wait 0.5")
		r.AfterTick = func() {
			r.near("the velocity", components.Get(r.World(), r.player(), components.Character).State.Carried[0], 1, 1e-6)
		}
		r.Play("wait 0.5")
	}
}

func TestCratesClimbGentleRampsOnly(t *testing.T) {
	for rise, want := range map[float64]float64{2: 2, 6: 0} {
		r := onFloor(t, block("ramp", vec{0, 0, -6}, vec{9, rise, 4}), block("box", vec{0, 0, -28}, vec{9, rise, 40}), "[[crate]]\nat = [0, 0, -2]")
		crate, _ := components.First(r.World(), components.Body)
		r.Play("down w; wait 4")
		r.near("the crate's height", relations.WorldPose(r.World(), crate).Position[1], want, 1e-3)
	}
}

func TestAnEntityThatLosesWhatMovedItFollowsItsTransform(t *testing.T) {
	for piece, component := range map[string]donburi.IComponentType{
		"[[crate]]": components.Body, "[[door]]": components.Body, "[[opponent]]": components.Character,
		"[[dummy]]\nmove = { by = [3, 0, 0] }": components.Mover,
	} {
		r := onFloor(t, piece+"\nat = [9, 0, 9]")
		w := r.World()
		r.Play("wait 0.5")
		var entity donburi.Entity
		components.Each(w, components.Motion, func(e donburi.Entity, _ *components.MotionData) {
			if e != r.player() {
				entity = e
			}
		})
		w.Entry(entity).RemoveComponent(component)
		*components.Get(w, entity, components.Transform) = qcam.Pose{Position: vec{0, 5, 0}}
		r.Play("wait 0.5")
		r.near(piece+": its error", relations.WorldPose(w, entity).Position.Sub(vec{0, 5, 0}).Len(), 0, 0)
		r.must(relations.SetParent(w, entity, r.player()))
		r.Play("down w; wait 0.5")
		r.near(piece+": its error as a child", components.Get(w, entity, components.WorldTransform).Position.Sub(r.feet().Add(vec{0, 5, 0})).Len(), 0, 1e-9)
		r.expect(components.Get(w, entity, components.Motion) == nil && physicsObjects(w) == 0, piece+": nothing is left behind")
	}
}
