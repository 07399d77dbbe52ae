package sim_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/sim"
)

var frameRates = []float64{30, 60, 144}

func agileOn(t testing.TB, hz float64, pieces ...string) *rig {
	r := start(t, sim.Options{Level: floorWith(t, pieces...), Profile: "agile"})
	r.Hz = hz
	r.Play(click)
	return r
}

func (r *rig) chest() vec        { return r.feet().Add(vec{0, 1.2, 0}) }
func (r *rig) distance() float64 { return r.view().Position.Sub(r.chest()).Len() }

func (r *rig) inFrame() bool {
	at, inFront := r.view().Project(r.chest())
	return inFront && math.Abs(at[0]) < 1 && math.Abs(at[1]) < 1
}

func (r *rig) drift() float64 {
	return mgl64.RadToDeg(math.Acos(min(r.view().Forward().Dot(part(r, components.Orbit).State.Forward()), 1)))
}

func (r *rig) sees(point vec) bool {
	_, blocked := components.Collision.Of(r.World()).SweepSphere(qcam.SweepBetween(r.view().Position, point, 0), qcam.Filter{Exclude: components.LayerPlayer})
	return !blocked
}

// watchGently fails on any frame that crowds or loses the player, or on which they jump in size.
func (r *rig) watchGently(what string) {
	last := r.distance()
	r.AfterTick = func() {
		now := r.distance()
		if rate := math.Abs(math.Log(now/last)) * r.Hz; now < 1 || !r.inFrame() || rate > 5 || r.drift() > 60 {
			r.t.Fatalf("%s at %g Hz, tick %d: %.2f m away, changing at %.1f/s; in frame: %v; drift %.0f°", what, r.Hz, r.line().Tick, now, rate, r.inFrame(), r.drift())
		}
		last = now
	}
}

var (
	corridor   = []string{block("box", vec{-1.5, 0, 0}, vec{1, 3, 60}), block("box", vec{1.5, 0, 0}, vec{1, 3, 60}), block("box", vec{0, 3, 0}, vec{4, 0.3, 60})}
	corner     = []string{wallBehind(0.4), block("box", vec{0.9, 0, 0}, vec{1, 12, 40})}
	narrowDoor = []string{block("box", vec{-5.6, 0, -3}, vec{10, 4, 0.3}), block("box", vec{5.6, 0, -3}, vec{10, 4, 0.3}), block("box", vec{0, 2.1, -3}, vec{1.2, 1.9, 0.3})}
	flight     = []string{block("stairs", vec{0, 0, -30}, vec{4, 6, 10}), block("box", vec{0, 0, -39}, vec{4, 6, 8})}
)

func TestAgileKeepsThePlayerInViewAndComesToRest(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		pieces       []string
		before, play string
	}{
		"backing into a wall":     {[]string{wallBehind(3)}, "", "down s; wait 2; up s"},
		"running into a wall":     {[]string{wallBehind(8)}, "", "down s; down shift; wait 2; up s"},
		"turning in a corridor":   {corridor, "", "mouse 2000 0; wait 3"},
		"turning in a corner":     {corner, "", "mouse -300 0; wait 1"},
		"going through a door":    {narrowDoor, "", "down w; wait 2.5; up w"},
		"turning after the door":  {narrowDoor, "", "down w; wait 0.9; up w; down d; wait 1; up d"},
		"going down stairs":       {flight, "teleport 0 6 -37; mouse 1200 0; wait 1", "down w; wait 3.6; up w"},
		"looking up from a floor": {nil, "", "mouse 0 -300; wait 1"},
	} {
		for _, hz := range firstIfShort(frameRates) {
			r := agileOn(t, hz, c.pieces...)
			r.Play(c.before)
			r.watchGently(name)
			r.Play(c.play + "; wait 4")
			rest := r.view()
			r.Play("wait 1")
			if moved := r.view().Position.Sub(rest.Position).Len(); moved > 1e-6 {
				t.Errorf("%s at %g Hz: it still moves, by %g m", name, hz, moved)
			}
		}
	}
}

func TestAgileIsBackOnTheChosenDirectionWithinASecondOfOpenGround(t *testing.T) {
	for _, hz := range frameRates {
		r := agileOn(t, hz, wallBehind(0.4))
		r.Play("wait 1")
		r.expect(r.drift() > 10, "the view has turned for the wall")
		r.Play("down w; wait 0.5; wait 1") // it is out of the wall's reach after half a second
		r.near("the drift", r.drift(), 0, 1e-4)
		r.Play("up w; wait 2")
		r.near("the arm", r.arm(), 6, 1e-9)
		r.near("the eye's x", r.view().Position[0], 0, 1e-3)
	}
}

func TestLookInputAlwaysTurnsTheAgileViewItsOwnWayAndWalkingIsAsUnderTracking(t *testing.T) {
	level := floorWith(t, append(narrowDoor, corner...)...)
	agile, tracking := start(t, sim.Options{Level: level, Profile: "agile"}), start(t, sim.Options{Level: level})
	last := 0.0
	for _, r := range []*rig{agile, tracking} {
		r.Play(click)
		r.AfterTick = func() {
			yaw := r.view().Angles().Yaw
			r.expect(r == tracking || math.Remainder(yaw-last, 360)*components.Frame.Of(r.World()).Input.Mouse[0] < 0, "the view turns with the mouse")
			last = yaw
		}
		last = r.view().Angles().Yaw
		r.Play("mouse 300 0; wait 1; down w; mouse -900 0; wait 1; up w; down s; mouse 40 0; wait 1; mouse 1500 0; wait 2; up s; down d; mouse -700 0; wait 2")
	}
	agile.expect(agile.feet() == tracking.feet(), "both walks end on one spot")
}

func post(kind string, x, z, width float64) string {
	if kind == "box" {
		return block("box", vec{x, 0, z}, vec{width, 4, width}, "yaw = 20")
	}
	return fmt.Sprintf("[[%s]]\nat = [%v, 0, %v]\nradius = %v\nheight = 4", kind, x, z, width/2)
}

func TestASlimPostPassesWithoutMovingTheArm(t *testing.T) {
	t.Parallel()
	for _, hz := range firstIfShort(frameRates) {
		open, unhindered := agileOn(t, hz), make([]vec, int(2.5*hz))
		for tick := range unhindered {
			open.Play("down d; tick")
			unhindered[tick] = open.view().Position
		}
		for _, kind := range []string{"cylinder", "box", "capsule"} {
			for _, c := range []struct{ z, width float64 }{{1.5, 0.1}, {0.7, 0.2}, {3, 0.22}, {4.5, 0.05}, {4.8, 0.2}} {
				r := agileOn(t, hz, post(kind, 4, c.z, c.width)+"\nrepeat = { count = 3, step = [2, 0, 0] }")
				for _, want := range unhindered {
					r.Play("down d; tick")
					// Only one that would hide the whole player makes the eye step aside, by less than its own width.
					hidesAll := c.width*6/(6-c.z) > 0.4
					if off := r.view().Position.Sub(want).Len(); off > 1e-6 && !hidesAll || off > c.width || math.Abs(r.arm()-6) > 0.02 {
						t.Fatalf("a %s %+v at %g Hz moved the eye by %.2f m, with the player at %.2f", kind, c, hz, off, r.feet())
					}
				}
			}
		}
	}
}

func TestAWidePillarOrAThinWallEndOnDoesNotPass(t *testing.T) {
	for _, piece := range []string{post("cylinder", 4, 3, 0.6), block("box", vec{4, 0, 3}, vec{0.6, 4, 0.02}), block("box", vec{4, 0, 4}, vec{0.1, 4, 3})} {
		r := agileOn(t, 60, piece)
		r.AfterTick = func() { r.expect(r.sees(r.chest()), "the chest is in sight past "+piece) }
		r.Play("down d; wait 2")
	}
}

func TestAPostOrRailThatStaysInTheWayIsSteppedRound(t *testing.T) {
	for _, hz := range frameRates {
		for _, piece := range []string{post("cylinder", 0, 1.5, 0.2), post("box", 0.03, 0.6, 0.15), block("box", vec{0, 1.74, 2}, vec{20, 0.1, 0.1})} {
			r, hidden := agileOn(t, hz, piece), 0.0
			r.AfterTick = func() {
				hidden += 1 / hz
				if r.sees(r.chest()) {
					hidden = 0
				}
				r.expect(hidden <= 0.3 && r.arm() > 5.5, "the chest is soon in sight, at full length, past "+piece)
			}
			r.Play("wait 2")
			rest := r.view().Position
			r.Play("wait 1")
			r.expect(r.view().Position == rest, "the eye is at rest")
		}
	}
}

func TestAimingSwitchesTheDetourOffWithoutAJump(t *testing.T) {
	r := agileOn(t, 60, wallBehind(0.6))
	r.Play("wait 1")
	last, most := r.view(), 0.3
	r.AfterTick = func() {
		r.expect(r.view().Position.Sub(last.Position).Len() < most && r.view().Forward().Dot(last.Forward()) > math.Cos(0.1), fmt.Sprintf("the view moves smoothly, not by %.2f m", r.view().Position.Sub(last.Position).Len()))
		last = r.view()
	}
	r.Play("down mouse_right; wait 1")
	r.expect(r.view().Position[1] < 1.7 && r.distance() < 1.2, "the aiming arm is straight, and short")
	r.Play("up mouse_right; wait 1")
	r.expect(r.distance() > 1.2 && r.inFrame(), "the detour is back")
	most = 0.5 // guarded needs more room round the eye, and takes it at once
	for _, profile := range []string{"agile", "guarded", "agile"} {
		r.must(r.SwitchProfile(profile))
		r.Play("wait 1")
	}
}
