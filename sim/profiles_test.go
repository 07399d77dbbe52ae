package sim_test

import (
	"math"
	"os"
	"runtime"
	"strings"
	"testing"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/assets"
	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/systems"
	"github.com/quell-go/quell/internal/checks/alloctest"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/sim"
)

func withProfile(t testing.TB, profile string, pieces ...string) *rig {
	return start(t, sim.Options{Level: floorWith(t, pieces...), Profile: profile})
}

func TestTheEvaluatorsPullInAndRecoverAtTheirSpeeds(t *testing.T) {
	for _, profile := range []string{"spring_arm", "avoidance"} {
		r := withProfile(t, profile, block("box", vec{2.25, 0, 0}, vec{0.5, 9, 4}))
		r.Play(lookLevel + "mouse -600 0; tick")
		r.near("the arm after a tick", r.arm(), 5.5, 1e-9)
		r.Play("wait 1")
		r.near("the arm at the wall", r.arm(), 2-0.3-0.1, 1e-9)
		r.Play("mouse 600 0; tick; down w; down shift; wait 0.4833")
		r.near("the arm half a second later, running", r.arm(), 1.6+2, 1e-9)
	}
}

func TestATeleportCuts(t *testing.T) {
	for _, profile := range assets.ProfileNames() {
		r := withProfile(t, profile, wallBehind(2))
		r.Play("wait 0.5")
		for _, x := range []float64{100, 0} {
			components.Get(r.World(), r.player(), components.Transform).Position[0] = x
			r.Play("tick")
			first := r.view()
			r.Play("wait 2")
			r.near(profile+": the easing after the cut", r.view().Position.Sub(first.Position).Len(), 0, 1e-6)
			r.near("the distance to the player", first.Position[0], x, 0.7)
		}
	}
}

func TestCCyclesEveryProfileWithABlend(t *testing.T) {
	r := withProfile(t, "", wallBehind(3)) // with no blend, the profiles are 0.3 m and more apart
	r.Play("tick")
	last, most := r.view(), 0.15
	r.AfterTick = func() {
		r.near("one tick's move", r.view().Position.Sub(last.Position).Len(), 0, most)
		last = r.view()
	}
	for _, want := range append(assets.ProfileNames()[1:], "tracking") {
		if want == "first_person" { // it is the arm's whole length from the others
			most = 0.25
		}
		if want == "top_down" { // and these are much farther still
			most = 0.9
		}
		r.Play("down c; wait 1; up c; tick")
		r.expect(part(r, components.Tracking).Profile == want, "the profile is "+want)
	}
	r.near("tracking's arm, back again", r.arm()*math.Cos(15*math.Pi/180), 2.68, 1e-9)
}

// opacities lists what the level's pieces are drawn with, by their distance behind the start.
func (r *rig) opacities() map[float64]float64 {
	all := map[float64]float64{}
	components.Each(r.World(), components.Collider, func(entity donburi.Entity, _ *components.ColliderData) {
		if look := components.Get(r.World(), entity, components.Appearance); look != nil {
			all[components.Get(r.World(), entity, components.Transform).Position[2]] = (1 - look.Transparency) * (1 - components.Ensure(r.World(), entity, components.Fade).Amount)
		}
	})
	return all
}

func TestOccludersFadeTogetherAndReturnToTheirOwnOpacity(t *testing.T) {
	r := withProfile(t, "avoidance", wallBehind(4.5, "camera = 'fade'", "opacity = 0.6"), wallBehind(5.6, "camera = 'fade'"), wallBehind(5.2, "camera = 'ignore'"))
	r.Play(lookLevel + "wait 1")
	r.near("the arm", r.arm(), 6, 1e-9)
	r.near("the hedge 1 m away", r.opacities()[4.75], 0.4, 1e-9)
	r.near("the hedge round the eye", r.opacities()[5.85], 0.2, 1e-9)
	r.near("the wall that does neither", r.opacities()[5.45], 1, 0)
	r.Play("mouse 1200 0; wait 1")
	r.expect(r.opacities()[4.75] == 0.6 && r.opacities()[5.85] == 1, "both recover")
}

func TestASqueezedArmFadesThePlayerAndWarns(t *testing.T) {
	r := withProfile(t, "avoidance", wallBehind(0.40625, "camera = 'both'"))
	r.Play(lookLevel + "wait 1")
	r.near("the arm", r.arm(), 0.5, 1e-9)
	r.near("the player's fade", components.Get(r.World(), r.player(), components.Fade).Amount, 0.9, 1e-9)
	r.near("the wall", r.opacities()[0.40625+0.25], 0.2, 1e-9)
	r.expect(part(r, components.Tracking).Report.Issues.Has(qcam.NoClearCameraSpace), "there is no clear space")
}

func TestChangedFilesAreReloadedAndBrokenOnesLeaveTheLastGoodValues(t *testing.T) {
	profile, level := writeFile(t, "mine.toml", "[arm]\nlength = 4"), floorWith(t)
	r := start(t, sim.Options{Level: level, Profile: profile})
	rewrite := func(path, text string) error {
		r.must(os.WriteFile(path, []byte(text), 0o600))
		_ = r.Reload()
		defer r.Play("wait 1")
		return r.Reload()
	}
	r.Play(lookLevel + "teleport 5 0 0; tick")
	r.must(rewrite(profile, "[arm]\nlength = 3.5"))
	r.near("the arm", r.arm(), 3.5, 1e-9)
	err := rewrite(profile, "[arm]\n\nlength = -20")
	r.expect(err != nil && strings.Contains(err.Error(), "mine.toml:3: arm.length") && r.Reload() != nil, "the fault is named, and stays")
	r.near("the arm while it is broken", r.arm(), 3.5, 1e-9)
	_, err = r.SaveProfile()
	r.expect(err != nil, "saving does not overwrite the edit")
	r.must(rewrite(profile, "[arm]\nlength = 5"))

	text, _ := os.ReadFile(level)
	r.must(rewrite(level, string(text)+wallBehind(2)))
	r.near("the arm before the new wall", r.arm(), 1.68, 1e-9)
	r.expect(rewrite(level, "[[box") != nil && r.feet() == vec{5, 0, 0} && r.line().Captured, "the player plays on")
}

// cameraAllocations counts the allocations from orbit input to selection.
func cameraAllocations(r *rig) *uint64 {
	var total uint64
	var before, after runtime.MemStats
	r.after(systems.Propagation, func(donburi.World) { runtime.ReadMemStats(&before) })
	r.after(systems.Selection, func(donburi.World) {
		runtime.ReadMemStats(&after)
		total += after.Mallocs - before.Mallocs
	})
	return &total
}

func TestTheCameraSystemsAllocateNothing(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1)) // as testing.AllocsPerRun does
	for _, profile := range assets.ProfileNames() {
		r := start(t, sim.Options{Scene: "arena", Profile: profile})
		const lap = "teleport -13 0 -2; down w; mouse 2400 0; wait 2; down x; up x; down mouse_right; wait 1; up mouse_right; teleport 0 9 0; wait 1; down f; up f; wait 1;"
		r.Play(click + lap + lap + lap) // until scratch space has grown, and what fades has its component
		total := cameraAllocations(r)
		least := alloctest.LeastOf(func() int {
			*total = 0
			r.Play(lap)
			return int(*total)
		})
		r.near(profile+": allocations a lap", float64(least), 0, 0)
	}
}

// BenchmarkTick times a whole tick, with the player running in a circle among pillars.
func BenchmarkTick(b *testing.B) {
	for _, profile := range assets.ProfileNames() {
		b.Run(profile, func(b *testing.B) {
			r := start(b, sim.Options{Scene: "arena", Profile: profile})
			r.Play(click + "teleport -13 0 -2; down w; stick right 0.7 0; wait 10")
			in := components.Frame.Of(r.World()).Input
			b.ReportAllocs()
			for b.Loop() {
				r.Tick(1.0/60, in)
			}
		})
	}
}
