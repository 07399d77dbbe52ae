package relations_test

import (
	"errors"
	"image/color"
	"math"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/art"
	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/internal/checks/alloctest"
	"github.com/quell-go/quell/internal/files/gltfmaker"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/scenes"
	"github.com/quell-go/quell/sim"
	"github.com/quell-go/quell/sim/simtest"
)

// armed gives a game a figure at twice its size and turned left, whose hand holds a torch.
func armed(t *testing.T) (game *simtest.Driver, hero, torch donburi.Entity) {
	m, err := art.Load(fstest.MapFS{"arm.glb": {Data: gltfmaker.Arm()}}, "arm.glb")
	if err != nil {
		t.Fatal(err)
	}
	game = simtest.New(t, sim.Options{})
	w := game.World()
	hero = components.Spawn(w, components.With(components.Transform, qcam.Pose{Position: mgl64.Vec3{10, 0, 0}}),
		components.With(components.Model, components.ModelData{Model: m, Scale: 2, Yaw: 90, Offset: mgl64.Vec3{0, 1, 0}}))
	torch = components.Spawn(w)
	err = relations.Attach(w, torch, hero, "hand", qcam.Pose{Position: mgl64.Vec3{0.1, 0, 0}})
	if err != nil {
		t.Fatal(err)
	}
	return game, hero, torch
}

func TestAnAttachedEntityFollowsItsBoneOnTheSameTick(t *testing.T) {
	game, hero, torch := armed(t)
	w := game.World()
	if at := relations.WorldPose(w, torch).Position; at.Sub(mgl64.Vec3{10, 3, -2.1}).Len() > 1e-6 {
		t.Errorf("at rest the torch is at %v", at)
	}
	components.Ensure(w, hero, components.Animation).PlayOnce("Raise", 0)
	game.Play("wait 0.5") // half of a right angle
	hand, err := relations.BonePose(w, hero, "hand")
	if want := (mgl64.Vec3{10, 3 + math.Sqrt2, -math.Sqrt2}); err != nil || hand.Position.Sub(want).Len() > 1e-4 {
		t.Errorf("the hand is at %v, want %v: %v", hand.Position, want, err)
	}
	drawn := components.Get(w, torch, components.WorldTransform).Position
	if want := hand.Position.Add(mgl64.Vec3{0, 0.1, -0.1}.Mul(math.Sqrt(0.5))); drawn.Sub(want).Len() > 1e-4 {
		t.Errorf("the torch is at %v, want %v", drawn, want)
	}
	if n := alloctest.Least(func() { _, _ = relations.BonePose(w, hero, "hand") }); n > 0 {
		t.Errorf("reading a bone allocates %d times", n)
	}
	relations.Despawn(w, hero)
	if game.Play("tick"); w.Valid(torch) {
		t.Error("the torch outlived its owner")
	}
}

func TestACharacterIsDroppedFromABoneUprightAndGently(t *testing.T) {
	game, hero, _ := armed(t)
	w := game.World()
	carried := scenes.SpawnCharacter(w, mgl64.Vec3{}, color.RGBA{}, color.RGBA{})
	headDown := qcam.Pose{Position: mgl64.Vec3{0, 20, 0}, Rotation: mgl64.QuatRotate(math.Pi, mgl64.Vec3{0, 0, 1})}
	if err := relations.Attach(w, carried, hero, "hand", headDown); err != nil {
		t.Fatal(err)
	}
	game.Play("wait 1")
	held := relations.WorldPose(w, carried).Position
	relations.Detach(w, carried)
	game.Play("wait 0.1")
	pose := relations.WorldPose(w, carried)
	if up := pose.Rotation.Rotate(mgl64.Vec3{0, 1, 0}); up.Y() < 0.999 {
		t.Errorf("its head points along %v", up)
	}
	if fall := held.Y() - pose.Position.Y(); fall <= 0 || fall > 0.2 {
		t.Errorf("it fell %.2f m in a tenth of a second", fall)
	}
}

func TestDetachAndSetParentLetGoOfTheBone(t *testing.T) {
	for _, detach := range []bool{true, false} {
		game, hero, torch := armed(t)
		w := game.World()
		before := relations.WorldPose(w, torch).Position
		if detach {
			relations.Detach(w, torch)
		} else if err := relations.SetParent(w, torch, hero); err != nil {
			t.Fatal(err)
		}
		components.Ensure(w, hero, components.Animation).PlayOnce("Raise", 0)
		if game.Play("wait 0.5"); relations.WorldPose(w, torch).Position.Sub(before).Len() > 1e-9 {
			t.Errorf("detach %v: the torch still follows the hand", detach)
		}
	}
}

func TestABadAttachmentIsRefusedAndChangesNothing(t *testing.T) {
	game, hero, torch := armed(t)
	w := game.World()
	if err := relations.Attach(w, torch, hero, "hnad", qcam.Pose{}); err == nil || !strings.Contains(err.Error(), `did you mean "hand"`) {
		t.Error("a wrong name:", err)
	}
	if relations.Attach(w, torch, hero, "shoulder", qcam.Pose{Position: mgl64.Vec3{math.NaN()}}) == nil {
		t.Error("a grip of NaN was taken")
	}
	if err := relations.Attach(w, hero, torch, "hand", qcam.Pose{}); err == nil || !strings.Contains(err.Error(), "no Model") {
		t.Error("no model:", err)
	}
	*components.Ensure(w, torch, components.Model) = *components.Get(w, hero, components.Model)
	if err := relations.Attach(w, hero, torch, "hand", qcam.Pose{}); !errors.Is(err, relations.ErrCycle) {
		t.Error("a cycle:", err)
	}
	if bone := components.Get(w, torch, components.Bone); bone.Name != "hand" || components.Get(w, hero, components.Bone) != nil {
		t.Errorf("the torch is now on %q", bone.Name)
	}
}

func TestAHiddenNodeThatTheModelLacksGetsAWarning(t *testing.T) {
	game, hero, _ := armed(t)
	components.Ensure(game.World(), hero, components.Hidden).Nodes = []string{"knife", "nife"}
	game.Play("tick")
	if got := components.Warnings.Of(game.World()).Current; len(got) != 1 || !strings.Contains(got[0], `unknown node "nife"`) {
		t.Errorf("got %q", got)
	}
}
