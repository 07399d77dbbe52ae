package audit

import (
	"bytes"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
	"github.com/quell-go/quell/scenes"
	"github.com/quell-go/quell/sim"
	"github.com/quell-go/quell/sim/simtest"
)

func audited(t *testing.T, name string, seconds float64, profiles ...string) *Report {
	return auditedWith(t, name, Options{Seconds: seconds, Profiles: profiles, Brief: true})
}

func auditedWith(t *testing.T, name string, options Options) *Report {
	scene, err := scenes.Builtin(name)
	if err != nil {
		t.Fatal(err)
	}
	options.Scene, options.Seed, options.Shots, options.Progress = scene, 1, true, func(float64) {}
	report, err := Run(options)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func TestItCatchesTheSpringArmAndItsWorstSpotReplays(t *testing.T) {
	if testing.Short() {
		t.Skip("audits six minutes of play")
	}
	report := audited(t, "arena", 120, "tracking", "spring_arm", "guarded")
	plain, eased, guarded := report.Profiles[0], report.Profiles[1], report.Profiles[2]
	if eased.Behind < 20 || eased.Clipped < 20 || plain.Pops < 20 || plain.Behind > 0 ||
		guarded.Clipped+guarded.Behind > 0 || guarded.Pops*20 > plain.Pops || guarded.MeanLength < 0.9*plain.MeanLength {
		t.Fatalf("got %v", [][]string{plain.Cells(), eased.Cells(), guarded.Cells()})
	}
	game := simtest.New(t, sim.Options{Scene: "arena", Profile: "spring_arm"})
	game.Play(eased.Worst[0].Script)
	verdict, _ := new(Judge).Watch(game.World())()
	if _, feet, _ := game.Player(); feet != eased.Worst[0].Feet || !verdict.Behind && !verdict.Clipped {
		t.Errorf("the script ends at %v with %+v, not on the fault at %v", feet, verdict, eased.Worst[0].Feet)
	}
}

func TestTheSameSeedGivesTheSameReportAndNamesStayText(t *testing.T) {
	if testing.Short() {
		t.Skip("audits the largest scene twice")
	}
	options := Options{Seconds: 20, Profiles: []string{"tracking"}}
	report := auditedWith(t, "world", options)
	var written [2]bytes.Buffer
	for i, r := range []*Report{report, auditedWith(t, "world", options)} {
		replay := Replay{Command: func(profile, _ string) string { return profile }}
		if err := errors.Join(json.NewEncoder(&written[i]).Encode(r), r.WritePage(&written[i], replay)); err != nil {
			t.Fatal(err)
		}
	}
	if written[0].String() != written[1].String() {
		t.Error("two runs differ")
	}
	const name = `"><script>alert(1)</script>`
	report.Level, report.Profiles[0].Profile, report.MendFirst[0].Blocker = name, name, name
	var page bytes.Buffer
	if err := report.WritePage(&page, Replay{Command: func(profile, _ string) string { return profile }, Folder: name}); err != nil {
		t.Fatal(err)
	}
	if text := page.String(); strings.Contains(text, "<script") || strings.Contains(text, "http") || strings.Contains(text, "ZgotmplZ") || strings.Count(text, "<figure>") < 2 {
		t.Error("the page runs a name, needs the network, lost a value, or lacks the tower's floors")
	}
}

// Points spread through the pyramid show where it must touch; the lens's sphere shows where it cannot.
func TestThePyramidTestAgainstSampling(t *testing.T) {
	dice, size := rand.New(rand.NewPCG(1, 1)), mgl64.Vec3{1, 2, 3}
	box, touching := soupOf(collide.Box(size)), 0
	gap := func(p mgl64.Vec3) float64 {
		return mgl64.Vec3{max(mgl64.Abs(p[0])-0.5, 0), max(mgl64.Abs(p[1])-1, 0), max(mgl64.Abs(p[2])-1.5, 0)}.Len()
	}
	for range 3000 {
		eye := mgl64.Vec3{dice.Float64(), 2 * dice.Float64(), 2 * dice.Float64()}
		view := qcam.View{Shot: qcam.ArmShot(eye, qcam.Angles{Yaw: 360 * dice.Float64(), Pitch: 180*dice.Float64() - 90}, 0, 80), Aspect: 2, Near: 0.2}
		corners, nearest := view.NearCorners(), gap(eye)
		for i := range 11 * 11 * 11 {
			u, v, depth := float64(i%11)/10, float64(i/11%11)/10, float64(i/121)/10
			onPlane := corners[0].Add(corners[1].Sub(corners[0]).Mul(u)).Add(corners[3].Sub(corners[0]).Mul(v))
			nearest = min(nearest, gap(eye.Add(onPlane.Sub(eye).Mul(depth))))
		}
		got := box.touches(eye, corners) || box.holds(eye)
		count(&touching, got)
		if nearest == 0 && !got || nearest > 0.05 && got {
			t.Fatalf("%+v: touches is %v with a sampled gap of %v", view, got, nearest)
		}
	}
	if touching < 500 || touching > 2500 {
		t.Errorf("%d of 3000 touch", touching)
	}
}
