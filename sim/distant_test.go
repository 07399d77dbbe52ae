package sim_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/sim"
)

func TestTopDownKeepsItsDistanceAndCutsOnlyWhatHides(t *testing.T) {
	r := withProfile(t, "top_down", block("box", vec{0, 3, -30}, vec{30, 0.5, 30}), block("box", vec{0, 0, -28}, vec{30, 3, 0.5}), block("box", vec{0, 0, -3}, vec{1, 9, 1}))
	r.AfterTick = func() {
		r.near("the arm", r.arm(), 12, 1e-9)
		r.near("the pitch", r.view().Angles().Pitch, -55, 1e-9)
	}
	r.Play(click + "mouse 0 300; wait 0.5")
	r.near("the pitch that other profiles come back to", part(r, components.Orbit).State.Pitch, -15, 0)
	r.expect(!part(r, components.Cutaway).State.Volumes()[0].Open, "a tower beyond the player opens nothing")
	r.Play("teleport 0 0 -29; wait 0.5; down space; wait 0.3")
	cut := part(r, components.Cutaway).State.Volumes()
	for point, want := range map[vec]bool{
		{0, 3.2, -27}: true, {0, 3.2, -31}: true, {2, 0.5, -28}: true, r.view().Position: true,
		{0, 0, -27}: false, {0, 1, -31}: false, {9, 3.2, -27}: false,
	} {
		r.expect(cut.Contains(point) == want, fmt.Sprint("whether ", point, " is cut is ", want))
	}
	r.Play("up space; teleport 0 0 -16; down s; wait 3")
	r.expect(!part(r, components.Cutaway).State.Volumes()[1].Open, "the roof closes once the player has left")
}

func TestSideOnLeadsAndRisesWithTheGroundAlone(t *testing.T) {
	r := withProfile(t, "side_on", block("box", vec{-30, 0, 0}, vec{20, 1, 4}))
	r.Play(click + "mouse 400 100; down d; wait 1.5; up d; wait 4")
	r.near("the yaw", r.view().Angles().Yaw, 0, 1e-9)
	r.near("the lead to the right", r.view().Position[0]-r.feet()[0], 2.5, 0.01)
	height := r.view().Position[1]
	r.AfterTick = func() { r.near("the height during a jump", r.view().Position[1], height, 1e-3) }
	r.Play("down space; wait 1; up space; down a; wait 6")
	r.AfterTick = nil
	r.Play("down space; wait 1; up space; up a; wait 4")
	r.near("the rise on to the platform", r.view().Position[1]-height, 1, 0.01)
	r.near("the lead to the left", r.view().Position[0]-r.feet()[0], -2.5, 0.01)
}

func TestAPlaneHoldsThePlayerToOneAxis(t *testing.T) {
	for _, profile := range []string{"side_on", "tracking"} {
		for _, obstacle := range []string{block("box", vec{6, 0, 0}, vec{1, 4, 12}, "yaw = 65"), block("box", vec{6, 0, 0.7}, vec{1, 4, 1})} {
			r := withProfile(t, profile, obstacle, "[player]\nplane = 'x'")
			r.AfterTick = func() { r.near("the player's z", r.feet()[2], 0, 1e-9) }
			r.Play("down w; down d; wait 2; down space; wait 2")
			r.expect(r.feet()[0] > 3 && r.feet()[0] < 6, fmt.Sprint("it walks until it is stopped, not to ", r.feet()))
		}
	}
	r := withProfile(t, "side_on", "[player]\nplane = 'z'")
	r.Play("down d; wait 1")
	r.near("the yaw across z", r.view().Angles().Yaw, 90, 1e-9)
	r.expect(r.feet()[0] == 0 && r.feet()[2] < -4, "right on the screen is along -Z")

	_, err := sim.New(sim.Options{Level: floorWith(t, "[player]\nplane = 'y'")})
	r.expect(err != nil && strings.Contains(err.Error(), ":6:") && strings.Contains(err.Error(), `"x" or "z"`), fmt.Sprint("a bad plane is named with its line: ", err))
}

func TestTheDistantViewsAgreeAtAnyFrameRate(t *testing.T) {
	for _, profile := range []string{"top_down", "side_on"} {
		var paths [][]vec
		for _, hz := range []float64{240, 60, 30} {
			r := withProfile(t, profile, block("box", vec{10, 3, 0}, vec{8, 0.5, 30}), block("box", vec{-20, 0, 0}, vec{30, 1, 4}))
			r.Hz = hz
			r.Play("wait 0.5")
			var path []vec
			for _, keys := range []string{"down d", "down space", "up space; down shift", "up d; down a", "up shift", "wait 2", "down space", "up a"} {
				r.Play(keys)
				for range 10 {
					r.Play("wait 0.1")
					path = append(path, r.view().Position)
				}
			}
			r.near("the height of the platform that it ends on", r.feet()[1], 1, 0.01)
			paths = append(paths, path)
		}
		for i, at := range paths[0] {
			if apart := max(at.Sub(paths[1][i]).Len(), at.Sub(paths[2][i]).Len()); apart > 0.01 {
				t.Errorf("%s differs by %.4f m at sample %d", profile, apart, i)
			}
		}
	}
}
