package sim_test

import (
	"math"
	"testing"
)

func TestLookSpeedFollowsZoomIfAskedAndAlwaysWhileAiming(t *testing.T) {
	share := func(fov float64) float64 { return math.Tan(fov*math.Pi/360) / math.Tan(math.Pi/6) }
	for setup, want := range map[string]float64{
		"wheel 6":                            1,
		"set look_follows_zoom on":           1,
		"set look_follows_zoom on; wheel 6":  1.3923 / 3,
		"set look_follows_zoom on; wheel -6": share(90),
		"down mouse_right":                   share(60 / 1.3),
		"down mouse_right; wheel 6":          share(30 / 1.3),
	} {
		for _, hz := range rates {
			r := withProfile(t, "guarded")
			r.Hz = hz
			r.Play(lookLevel + setup + "; wait 1; mouse 20 0; tick")
			r.near(setup+": the mouse's turn", r.view().Angles().Yaw, -3*want, 1e-3)
			r.Play("stick right 1 0; wait 0.5")
			r.near(setup+": the stick's turn", r.view().Angles().Yaw, -78*want, 1e-2)
		}
	}
}

func TestTheDeadZoneStillsBothSticks(t *testing.T) {
	for _, profile := range []string{"tracking", "guarded"} {
		r := withProfile(t, profile)
		r.Play(click + "set stick_dead_zone 0.25; wait 0.5")
		view, feet := r.view(), r.feet()
		r.Play("stick right 0.2 0.1; stick left -0.1 0.2; wait 2")
		r.expect(r.view() == view && r.feet() == feet, "nothing moves")
		r.Play("stick right 0.625 0; stick left 0 -0.5; wait 1")
		r.near("the turn at half of the live range", r.view().Angles().Yaw, -75, 1e-6)
		r.expect(r.feet().Sub(feet).Len() > 1, "the player walks")
	}
}

const facingZone = "[[zone]]\nat = [0, 0, -6]\nsize = [8, 3, 8]\neye = [0, 3, -14]"

func TestTheOrbitTakesOverFromAFixedCameraFacingTheWayOfTravel(t *testing.T) {
	for _, hz := range rates {
		for _, profile := range []string{"guarded", "shoulder"} {
			r := withProfile(t, profile, facingZone)
			r.Hz = hz
			r.Play(click)
			for _, z := range []float64{-5, 0, 5, 10} {
				r.Play("down w; wait 1; up w; wait 1")
				r.near("the way from the place", r.feet().Sub(vec{0, 0, z}).Len(), 0, 0.2)
				r.smooth(50/hz, 60/hz) // the way out needs no swing
			}
			r.AfterTick = nil
			r.Play("teleport 0 0 -6; wait 1; down d; wait 2")
			r.near("the yaw after leaving by the side", r.view().Angles().Yaw, 90, 0.01)
			r.near("a held direction's z", r.feet()[2], -6, 0.01)
		}
	}
}

func TestWhatTheEyeSeesCanBeLocked(t *testing.T) {
	for _, c := range []struct {
		profile   string
		z, height float64
		locks     bool
	}{
		{"guarded", -4, 1.2, true}, {"shoulder", -4, 1.2, true}, {"guarded", -1, 1.7, true}, {"shoulder", -7, 1.4, true},
		{"guarded", -4, 2.6, false}, {"shoulder", -7, 2, false},
	} {
		r := withProfile(t, c.profile, dummyAt(0, -8), dummyAt(3, -8), block("box", vec{0, 0, c.z}, vec{30, c.height, 0.3}))
		r.Play(click + "down f; wait 4")
		r.expect((r.lockedX() == 0) == c.locks, "it locks and holds only what is in view")
		r.Play("stick right 1 0; tick")
		r.expect((r.lockedX() == 3) == c.locks, "a flick picks only what is in view")
	}
}
