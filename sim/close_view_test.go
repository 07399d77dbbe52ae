package sim_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/quell-go/quell/ecs/components"
)

var rates = []float64{30, 60, 144}

// doorway is a wall across z = −6, with a door in front of the start.
func doorway(width, height float64) []string {
	return []string{
		block("box", vec{-width/2 - 10, 0, -6}, vec{20, 6, 0.3}), block("box", vec{width/2 + 10, 0, -6}, vec{20, 6, 0.3}),
		block("box", vec{0, height, -6}, vec{width, 6 - height, 0.3}),
	}
}

func TestASideOffsetPassesThroughADoorWithNoPop(t *testing.T) {
	t.Parallel()
	for i, keys := range []string{"", "down x", "down shift", "down x; down shift", "down mouse_right", "down x; down mouse_right; down shift"} {
		for j, width := range firstIfShort([]float64{1, 1.2, 1.5, 1.8, 2.6}) {
			for k, offset := range firstIfShort([]float64{0.6, 1, 1.6}) {
				for l, yaw := range []float64{0, 12, -20} {
					r := withProfile(t, "shoulder", doorway(width, []float64{2.1, 3}[(j+l)%2])...)
					r.Hz = rates[(i+j+k+l)%3]
					part(r, components.Shoulder).Config.Offset = offset
					part(r, components.Orbit).State.Yaw = yaw
					r.Playf("teleport %v 0 0; %s; wait 0.6", 6*math.Tan(yaw*math.Pi/180), keys)
					before, last, fastest := r.view().Pivot.Sub(r.feet()), r.view(), 0.0
					r.AfterTick = func() {
						fastest = max(fastest, math.Abs(r.arm()-last.ArmLength())*r.Hz, math.Abs(r.view().Pivot[0]-last.Pivot[0])*r.Hz)
						last = r.view()
					}
					r.Play("down w; wait 2.6; up w; wait 1.5")
					name := fmt.Sprintf("%q, door %v, offset %v, yaw %v, %v Hz", keys, width, offset, yaw, r.Hz)
					r.expect(r.feet()[2] < -10, name+": the player is through")
					r.near(name+": the fastest change in m/s", fastest, 0, 30)
					r.near(name+": the offset that is not back", r.view().Pivot.Sub(r.feet()).Sub(before).Len(), 0, 0.01)
				}
			}
		}
	}
}

func TestLagDoesNotSpoilACloseView(t *testing.T) {
	for i, keys := range []string{"down d", "down a", "down s", "down w; down d", "down d; down space", "teleport 0 30 0"} {
		for j, view := range [][2]string{{"guarded", "down mouse_right"}, {"shoulder", "down mouse_right; down x"}, {"shoulder", ""}, {"shoulder", "down x"}} {
			r := withProfile(t, view[0])
			r.Hz = rates[(i+j)%3]
			r.Play("set shake_scale 0;" + lookLevel + view[1] + "; wait 1")
			nearest, outermost := math.Inf(1), 0.0
			r.AfterTick = func() {
				chest := r.feet().Add(vec{0, 1.2, 0})
				at, _ := r.view().Project(chest)
				nearest, outermost = min(nearest, math.Abs(r.view().ToLocal(chest)[0])), max(outermost, math.Abs(at[0]), math.Abs(at[1]))
			}
			r.Play("down shift;" + keys + "; wait 2")
			r.expect(nearest > 0.44 && outermost < 1, fmt.Sprintf("%v, %s: the line of view is clear (%.2f m) and the chest in frame (%.2f)", view, keys, nearest, outermost))
		}
	}
}

func TestAimingAndSwappingKeepThePointAtTheCentre(t *testing.T) {
	t.Parallel()
	for i, depth := range firstIfShort([]float64{2, 4, 10, 60}) {
		for j, look := range []string{"mouse 0 -100", "mouse 150 -140", "mouse -80 0"} {
			for _, profile := range []string{"guarded", "shoulder"} {
				r := withProfile(t, profile, block("box", vec{0, 0, -depth - 0.5}, vec{200, 40, 1}))
				r.Hz = rates[(i+j)%3]
				centre := func() vec { // on the wall or the floor
					eye, way := r.view().Position, r.view().Forward()
					distance := (-depth - eye[2]) / way[2]
					if way[1] < 0 {
						distance = min(distance, -eye[1]/way[1])
					}
					return eye.Add(way.Mul(distance))
				}
				r.Play(click + look + "; wait 1")
				chosen, point := r.view().Forward(), centre()
				r.AfterTick = func() { r.near(profile+": the point's move", centre().Sub(point).Len(), 0, 0.05) }
				r.Play("down mouse_right; wait 1; down x; wait 1; up x; tick")
				r.AfterTick = nil
				r.Play("mouse 30 40; wait 0.2; wait 0.2")
				point = centre()
				r.Play("down x; wait 1; mouse -30 -40; wait 0.2")
				r.Play("mouse 30 40; wait 0.2")
				r.near(profile+": the move of a second point", centre().Sub(point).Len(), 0, 0.05)
				r.Play("mouse -30 -40; wait 0.2; up mouse_right; wait 1")
				r.near("the turn that is left after aiming", r.view().Forward().Sub(chosen).Len(), 0, 1e-9)
			}
		}
	}
}

func TestThePivotMovesWithWhatCarriesThePlayer(t *testing.T) {
	for i, by := range []string{"[30, 0, 0]", "[-20, 0, 40]", "[0, 20, 0]", "[10, 15, 0]"} {
		r := withProfile(t, "guarded", block("box", vec{0, 2, 0}, vec{4, 0.3, 4}, "move = { by = "+by+", seconds = 10, pause = 0 }"))
		r.Hz = rates[i%3]
		r.Play("teleport 0 2.3 0; wait 4.4")
		r.near(by+": the pivot's lag", r.view().Pivot.Sub(r.feet()).Sub(vec{0, 1.4, 0}).Len(), 0, 0.02)
		start, before := r.view().Pivot, r.feet()
		r.Play("wait 0.5")
		velocity, time := r.feet().Sub(before).Mul(2), 0.5
		r.expect(velocity.Len() > 2.5, "the platform is moving")
		r.AfterTick = func() {
			time += 1 / r.Hz
			r.near(by+": the pivot's way from the platform's", r.view().Pivot.Sub(start.Add(velocity.Mul(time))).Len(), 0, 0.1)
		}
		r.Play("down space; wait 0.9")
	}
}
