package sim_test

import (
	"math"
	"path/filepath"
	"testing"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/systems"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/internal/files/gltfmaker"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/scenes"
	"github.com/quell-go/quell/sim"
)

const flatProfile = "[orthographic]\nheight = 12\n[zones]\n[guard]\n[damping]\n[look_ahead]\n"

func startFlat(t *testing.T, profile string, level ...string) *rig {
	return start(t, sim.Options{Level: floorWith(t, level...), Profile: writeFile(t, "flat.toml", flatProfile+profile)})
}

// playerSize is the share of the screen's height that a metre fills at the player's head.
func playerSize(r *rig) float64 {
	view, head := r.view(), r.feet().Add(vec{0, 1.5, 0})
	low, _ := view.Project(head)
	high, _ := view.Project(head.Add(view.Up()))
	return (high[1] - low[1]) / 2
}

func TestZoomAndDistanceScaleAnOrthographicHeight(t *testing.T) {
	for _, view := range []string{"", "[top_down]", "[side_on]", "[spring_arm]", "[avoidance]", "[detour]\n[in_frame]\n[slim]"} {
		r := startFlat(t, view)
		r.Play(click + "wait 0.2")
		r.near(view+" the traced height", r.line().Camera.Height, 12, 1e-9)
		r.Play("set distance_scale 1.5; wait 1")
		r.near(view+" the height from farther", 1/playerSize(r), 18, 1e-6)
		r.Play("wheel 3; wait 1")
		r.expect(1/playerSize(r) < 17.5, view+" the wheel zooms in")
	}
}

func TestBlendsOfLensesKeepThePlayersSizeAtAnyRateAndAcrossASave(t *testing.T) {
	const level = "[[shot]]\nname = 'close'\neye = [3, 2, 3]\nseconds = 1\nblend_time = 0.8"
	var want []float64
	for _, hz := range []int{240, 60, 30} {
		r := startFlat(t, "", level)
		r.Play("tick; play close")
		var heights []float64
		for i, before := 1, playerSize(r); i <= 2*hz; i++ {
			r.Tick(1/float64(hz), input.State{Focused: true})
			size := playerSize(r)
			r.near("the change in the player's size", math.Log(size/before), 0, 3/float64(hz))
			if before = size; i%(hz/10) == 0 {
				heights = append(heights, 1/size)
			}
			if i == hz/2 {
				saved, path := r.view(), filepath.Join(t.TempDir(), "game.save")
				r.must(r.Save(path))
				r.must(r.Load(path))
				r.expect(r.view() == saved, "a save holds the lens in mid blend")
			}
		}
		if want == nil {
			want = heights
		}
		for i := range want {
			r.near("the picture's height", heights[i], want[i], 0.01)
		}
		r.expect(heights[9] < 6 && r.view().OrthoHeight == 12, "it went to perspective and came back")
	}
}

func TestChoosingAnotherProfileBlendsTheLens(t *testing.T) {
	r := startFlat(t, "")
	r.Play("tick")
	before := playerSize(r)
	r.AfterTick = func() {
		r.near("the change in the player's size", math.Log(playerSize(r)/before), 0, 0.12)
		before = playerSize(r)
	}
	r.Play("down c; tick; up c; wait 1.5")
	r.expect(r.line().Camera.Height == 0, "the next profile is perspective")
}

func TestTheAimPointIsUnderAnOrthographicCrosshair(t *testing.T) {
	r := startFlat(t, "[top_down]")
	r.Play("wait 0.2")
	aim, _ := systems.AimPoint(r.World(), r.camera(), 100)
	at, _ := r.view().Project(aim.Seen)
	r.near("its way from the middle, and from the floor", at.Len()+math.Abs(aim.Seen[1]), 0, 0.01)
}

func TestAModelsOrthographicCameraIsReadAsOne(t *testing.T) {
	var f gltfmaker.File
	f.Add("nodes", gltfmaker.Object{"mesh": f.Mesh(f.Quad([3]float32{-9, 0, -9}, [3]float32{18, 0, 0}, [3]float32{0, 0, 18}, 1, gltfmaker.Object{}))})
	lens, down := f.Add("cameras", gltfmaker.Object{"orthographic": gltfmaker.Object{"xmag": 9, "ymag": 7}}), qcam.Angles{Yaw: 90, Pitch: -90}.Rotation()
	f.Add("nodes", gltfmaker.Object{"name": "Plan", "camera": lens, "translation": []int{0, 20, 0}, "rotation": []float64{down.X(), down.Y(), down.Z(), down.W}})
	r := start(t, sim.Options{Level: writeFile(t, "level.glb", string(f.GLB()))})
	r.Play("play Plan; wait 1")
	r.near("its height", r.view().OrthoHeight, 14, 1e-9)
	r.near("the way from its picture's top", r.view().Up().Sub(vec{-1, 0, 0}).Len(), 0, 1e-3)
}

func TestASecondCameraTakesNeitherInputNorTheCursor(t *testing.T) {
	r := onFloor(t)
	r.Play(click + "tick")
	first, second := r.camera(), scenes.SpawnInactiveCamera(r.World(), r.player())
	r.Play("mouse 300 0; down w; wait 0.5")
	view := components.Get(r.World(), second, components.Camera).View
	r.expect(r.camera() == first && r.line().Captured && r.view().Angles().Yaw < -5, "the first camera still turns")
	r.near("the second's yaw, and its way from the player", math.Abs(view.Angles().Yaw)+view.Pivot.Sub(r.view().Pivot).Len(), 0, 1e-9)
}

func TestASideOnLeadKeepsThePlayerInANarrowOrthographicPicture(t *testing.T) {
	r := startFlat(t, "[side_on]")
	r.Play(click + "size 360 640; wheel 30; down d; wait 2; up d; wait 4")
	at, _ := r.view().Project(r.feet())
	r.near("the player's way to the screen's edge", at[0], -0.5, 0.01)
}
