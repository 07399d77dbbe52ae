package systems_test

import (
	"bytes"
	"image/color"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/ecs/systems"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/scenes"
	"github.com/quell-go/quell/sim"
	"github.com/quell-go/quell/sim/simtest"
)

// yard is a player on a wide floor.
type yard struct {
	*simtest.Driver
	*testing.T
	log bytes.Buffer
}

// atEveryRate plays a level at several frame rates, and fails on any warning that is left in the log.
func atEveryRate(t *testing.T, level string, play func(*yard)) {
	for name, hz := range map[string]float64{"30": 30, "60": 60, "144": 144} {
		t.Run(name, func(t *testing.T) {
			y, path := &yard{T: t}, filepath.Join(t.TempDir(), "yard.toml")
			y.must(os.WriteFile(path, []byte("spawn = [0, 0, 0]\n"+level+"\n[[box]]\nat = [0, -1, 0]\nsize = [99, 1, 99]"), 0o600))
			y.Driver = simtest.New(t, sim.Options{Level: path, Profile: "guarded", Log: &y.log})
			y.Hz = hz
			y.Play("wait 0.5")
			if play(y); strings.Contains(y.log.String(), "warning") {
				t.Error(y.log.String())
			}
		})
	}
}

func (y *yard) must(err error) {
	if y.Helper(); err != nil {
		y.Fatal(err)
	}
}

func (y *yard) near(what string, got, want, within float64) {
	if y.Helper(); !(math.Abs(got-want) <= within) {
		y.Errorf("%s is %.4f, want %.4f", what, got, want)
	}
}

func (y *yard) hero() donburi.Entity { return components.PlayerIn(y.World(), 0) }
func (y *yard) feet() mgl64.Vec3     { return relations.WorldPose(y.World(), y.hero()).Position }

func (y *yard) character() *components.CharacterData {
	return components.Get(y.World(), y.hero(), components.Character)
}

func (y *yard) add(run func(donburi.World)) {
	y.must(y.Schedule().InsertBefore(systems.Physics, systems.System{Name: "own", Run: run}))
}

func (y *yard) saveAndLoad() {
	path := filepath.Join(y.TempDir(), "save")
	y.must(y.Save(path))
	y.must(y.Load(path))
}

func TestALaunchFliesAnArc(t *testing.T) {
	atEveryRate(t, "", func(y *yard) {
		w, player, top := y.World(), y.hero(), 0.0
		y.AfterTick = func() { top = max(top, y.feet().Y()) }
		components.Get(w, player, components.Character).Launch(mgl64.Vec3{4, 12, 0})
		y.saveAndLoad()
		y.Play("down space; wait 0.5; up space")
		y.saveAndLoad()
		y.Play("wait 1")
		y.near("the top", top, 12*12/(2*24.0), 0.11)
		y.near("the range", y.feet().X(), 4, 0.11)
		y.near("the height at the end", y.feet().Y(), 0, 0.001)
	})
}

func TestOtherLaunches(t *testing.T) {
	atEveryRate(t, "[[box]]\nat = [10, 0, 0]\nsize = [0.1, 40, 40]", func(y *yard) {
		y.character().State.Velocity[1] = 12
		y.Play("wait 0.5")
		y.near("the height from a written velocity", y.feet().Y(), 2.9, 0.05)
		y.Play("wait 1")
		y.character().Launch(mgl64.Vec3{0, 0, 12})
		y.Play("wait 1.5")
		y.near("a shove", y.feet().Z(), 2, 0.1)
		y.character().Launch(mgl64.Vec3{1e6, 1e5, 0})
		y.Play("wait 2")
		if x := y.feet().X(); x < 8 || x > 9.6 {
			y.Errorf("a wall at 10 stopped it at %v", x)
		}
		fresh := scenes.SpawnCharacter(y.World(), mgl64.Vec3{-5, 0, 0}, color.RGBA{}, color.RGBA{})
		components.Get(y.World(), fresh, components.Character).Launch(mgl64.Vec3{0, 12, 0})
		y.character().Launch(mgl64.Vec3{0, math.NaN(), 0})
		y.Play("wait 0.5")
		y.near("the height of a new character", relations.WorldPose(y.World(), fresh).Position.Y(), 2.9, 0.05)
		y.near("the height after NaN", y.feet().Y(), 0, 0.001)
		if !strings.Contains(y.log.String(), "launched at a velocity that is not finite") {
			y.Error("NaN got no warning")
		}
		y.log.Reset()
	})
}

var crouch = input.NewAction("crouch", "crouch", input.Key('x'))

// tops returns the heights of the player's collider, its looks and its camera.
func (y *yard) tops() (collider, looks, eye float64) {
	w := y.World()
	_, hit := systems.Cast(w, donburi.Null, qcam.SweepBetween(y.feet().Add(mgl64.Vec3{0, 3, 0}), y.feet(), 0))
	for _, child := range relations.Children(w, y.hero()) {
		look, pose := components.Get(w, child, components.Appearance), relations.WorldPose(w, child)
		_, high := look.Shape.Bounds(pose.Compose(qcam.Pose{Position: look.Offset}))
		looks = max(looks, high[1])
	}
	view, _ := y.View()
	return hit.Point.Y(), looks, view.Position.Y()
}

func TestACrouchLowersEverythingAndLastsUnderARoof(t *testing.T) {
	atEveryRate(t, "[[box]]\nat = [0, 1.2, -4]\nsize = [9, 1, 4]", func(y *yard) {
		y.add(func(w donburi.World) {
			frame, player := components.Frame.Of(w), components.PlayerIn(w, 0)
			components.Get(w, player, components.Character).Crouch = frame.Input.Down(crouch)
		})
		_, tall, high := y.tops()
		y.Play("down x; wait 2")
		collider, looks, eye := y.tops()
		y.near("the collider's top", collider, 1.08, 0.001)
		y.near("the figure's top", looks, 1.1, 0.1)
		y.near("the camera's drop", high-eye, 0.6, 0.15)
		y.Play("down w; wait 1.5; up w; up x; wait 0.5")
		y.saveAndLoad()
		y.Play("wait 0.5")
		y.near("the way at half speed", y.feet().Z(), -3.75, 0.05)
		y.near("the height under the roof", y.character().Height(), 1.08, 1e-9)
		y.Play("down w; wait 3; up w; wait 2")
		collider, looks, eye = y.tops()
		y.near("the collider's top afterwards", collider, 1.8, 0.001)
		y.near("the figure's", looks, tall, 0.001)
		y.near("the camera's height", eye, high, 0.02)
		y.Play("down s; wait 4")
		y.near("where the roof stops one who stands", y.feet().Z(), -6.4, 0.02)
	})
}

func TestARiderCanStandUpAndIsNotLaunched(t *testing.T) {
	atEveryRate(t, "", func(y *yard) {
		mount := scenes.SpawnCharacter(y.World(), mgl64.Vec3{3, 0, 0}, color.RGBA{}, color.RGBA{})
		y.character().Crouch = true
		y.Play("wait 0.2")
		y.must(relations.Mount(y.World(), y.hero(), mount, mgl64.Vec3{0, 1, 0}))
		y.character().Crouch = false
		y.character().Launch(mgl64.Vec3{0, 20, 0})
		y.Play("wait 0.2")
		y.near("the rider's height", y.character().Height(), 1.8, 0)
		relations.Dismount(y.World(), y.hero())
		y.Play("wait 0.5")
		y.near("its feet after getting down", y.feet().Y(), 0, 0.001)
	})
}

func TestAFloatingCharacterClimbsHangsAndFalls(t *testing.T) {
	atEveryRate(t, "[[box]]\nat = [0, 8, 0]\nsize = [9, 1, 9]", func(y *yard) {
		onLadder := true
		y.add(func(w donburi.World) {
			frame, player := components.Frame.Of(w), components.PlayerIn(w, 0)
			components.Get(w, player, components.Character).Floating = onLadder
			if onLadder {
				stick := qcam.DeadZone(frame.Input.LeftStick, 0.15)
				components.Get(w, player, components.Intent).Move = mgl64.Vec3{0, frame.Input.Axis(input.Back, input.Forward) - stick.Y(), 0}
			}
		})
		y.Play("down w; wait 1; up w; wait 0.5")
		y.saveAndLoad()
		y.Play("down space; wait 1; up space")
		y.near("the height after a second's climb", y.feet().Y(), 5, 0.01)
		y.Play("stick left 0 -1; wait 1; stick left 0 0")
		y.near("the height under a roof", y.feet().Y(), 6.2, 0.01)
		y.Play("down s; wait 0.5; up s; wait 0.5")
		y.near("the height on the way down", y.feet().Y(), 4, 0.35)
		onLadder = false
		y.Play("wait 1")
		y.near("the height after letting go", y.feet().Y(), 0, 0.001)
	})
}

func TestATurningPlatformTurnsItsRider(t *testing.T) {
	atEveryRate(t, "[[box]]\nname = 'table'\nat = [20, 0, 0]\nsize = [9, 0.5, 9]", func(y *yard) {
		y.Play("teleport 23 0.5 0; wait 0.5")
		y.add(func(w donburi.World) {
			frame, platform := components.Frame.Of(w), components.Named(w, "table")
			pose := components.Get(w, platform, components.Transform)
			pose.Rotation = qcam.Angles{Yaw: pose.Angles().Yaw + 45*frame.DT}.Rotation()
		})
		y.Play("wait 3")
		y.saveAndLoad()
		y.Play("wait 3")
		y.near("the rider's yaw", relations.WorldPose(y.World(), y.hero()).Angles().Yaw, -90, 2)
		y.near("its distance from the place for that", y.feet().Sub(mgl64.Vec3{20, 0.5, 3}).Len(), 0, 0.11)
	})
}

func TestACastPassesThroughTheCasterOnly(t *testing.T) {
	atEveryRate(t, "[[box]]\nname = 'wall'\nat = [0, 0, -10]\nsize = [9, 4, 2]", func(y *yard) {
		w, player := y.World(), y.hero()
		guard := scenes.SpawnCharacter(w, mgl64.Vec3{0, 0, -5}, color.RGBA{}, color.RGBA{})
		y.Play("tick")
		eye, aim := mgl64.Vec3{0, 1, 0}, mgl64.Vec3{0, 1, -20}
		seen, hit := systems.Cast(w, player, qcam.SweepBetween(eye, aim, 0))
		if y.near("the distance to the guard", hit.Distance, 4.6, 0.001); seen != guard {
			y.Errorf("the ray met %v", seen)
		}
		beside := mgl64.Vec3{0.6, 1, 0}
		for name, c := range map[string]struct {
			caster, want donburi.Entity
			sweep        qcam.Sweep
		}{
			"no caster":        {donburi.Null, player, qcam.SweepBetween(eye, aim, 0)},
			"back":             {guard, player, qcam.SweepBetween(mgl64.Vec3{0, 1, -5}, eye, 0)},
			"a ray beside":     {player, components.Named(w, "wall"), qcam.SweepBetween(beside, aim, 0)},
			"a sphere beside":  {player, guard, qcam.SweepBetween(beside, aim, 0.3)},
			"a long direction": {player, donburi.Null, qcam.Sweep{Origin: eye, Direction: mgl64.Vec3{0, 0, -9}, Length: 4}},
			"NaN":              {player, donburi.Null, qcam.SweepBetween(eye, aim, math.NaN())},
		} {
			if got, _ := systems.Cast(w, c.caster, c.sweep); got != c.want {
				y.Errorf("%s met %v, want %v", name, got, c.want)
			}
		}
	})
}
