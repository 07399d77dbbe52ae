package sim_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/quell-go/quell/sim"
)

// reversals plays a script, and counts how often the arm changes direction. It also returns the shortest arm.
func (r *rig) reversals(script string) (count int, shortest float64) {
	const noticed = 0.005 // metres
	last, direction := r.arm(), 0.0
	shortest = last
	r.AfterTick = func() {
		change := r.arm() - last
		if math.Abs(change) < noticed {
			return
		}
		if change*direction < 0 {
			count++
		}
		last, direction, shortest = r.arm(), change, min(shortest, r.arm())
	}
	r.Play(script)
	r.AfterTick = nil
	return count, shortest
}

func TestTheArmDoesNotFollowStepsOrRibs(t *testing.T) {
	t.Parallel()
	const floor = "[[box]]\nat = [0, -1, 0]\nsize = [200, 1, 200]\n"
	flight := func(rise, run float64, steps int) string {
		return fmt.Sprintf("[[stairs]]\nat = [0, 0, %v]\nsize = [4, %v, %v]\nsteps = %d\nyaw = 180\n[[box]]\nat = [0, 0, %v]\nsize = [4, %[2]v, 30]\n", run/2, rise, run, steps, run+15)
	}
	ribs := func(at, size string, spacing float64) string {
		return fmt.Sprintf("[[box]]\nat = [%s, -40]\nsize = [%s, 0.15]\nrepeat = { count = %d, step = [0, 0, %v] }\n", at, size, int(80/spacing), spacing)
	}
	for _, c := range []struct {
		name, level, place string
		slant, metres      float64 // the stick's share to the side; how far to go, negative for backward
	}{
		{"down", flight(6, 10, 30), "teleport 0 6 12", 0, 17},
		{"down steep", flight(8, 8, 32), "teleport 0 8 10", 0, 16},
		{"down long steps", flight(6, 14, 20), "teleport 0 6 16", 0, 21},
		{"down, looking level", flight(6, 16, 40), "teleport 0 6 18; mouse 0 -100", 0, 23},
		{"down, looking down", flight(8, 10, 40), "teleport 0 8 12; mouse 0 70", 0, 17},
		{"up backward", flight(6, 10, 30), "teleport 0 0 -6", 0, -19},
		{"ribbed ceiling", ribs("0, 2.5", "8, 0.4", 0.6), "teleport 0 0 0", 0, 14},
		{"ribbed ceiling, backward", ribs("0, 2.6", "8, 0.4", 1), "teleport 0 0 0", 0, -14},
		{"ribbed wall", ribs("2.2, 0", "0.4, 5", 0.8), "teleport 0 0 0; mouse -200 0", 0.5, 14},
	} {
		level := writeFile(t, "level.toml", "spawn = [-20, 0, 0]\n"+floor+c.level)
		met := false
		for _, hz := range firstIfShort([]float64{30, 60, 144}) {
			for _, pace := range []struct {
				tilt, speed float64
				run         string
			}{{0.45, 1.6, "up"}, {1, 4.7, "up"}, {1, 7.5, "down"}} {
				r := start(t, sim.Options{Level: level, Profile: "guarded"})
				r.Hz = hz
				r.Playf("down mouse_left; tick; tick; %s; tick; wait 2", c.place)
				tilt := math.Copysign(pace.tilt, c.metres)
				count, shortest := r.reversals(fmt.Sprintf("%s shift; stick left %v %v; wait %v",
					pace.run, tilt*c.slant, -tilt*math.Sqrt(1-c.slant*c.slant), math.Abs(c.metres)/pace.speed))
				met = met || shortest < 5.9
				if count > 2 {
					t.Errorf("%s, %v Hz, %v m/s: %d changes of direction, and a shortest arm of %.2f m", c.name, hz, pace.speed, count, shortest)
				}
			}
		}
		if !met && c.name != "down long steps" { // which the arm clears: only the jolt of each step could move it
			t.Errorf("%s: the arm met nothing", c.name)
		}
	}
}
