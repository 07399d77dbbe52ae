package directing

import (
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/qcam"
)

// Collisions flies each shot, and says where its lens meets the scenery. There the guard pushes it off its path.
func (l *Library) Collisions(scenery qcam.Scenery) (found []string) {
	const stride, mostSteps, mostListed = 0.1, 20_000, 5 // metres; for each shot
	for _, name := range l.Names[:l.Shots] {
		take, listed := l.Find(name).Takes[0], 0
		if take.BestOf != nil { // each of its shots is flown under its own name
			continue
		}
		lens := qcam.View{Shot: qcam.Shot{FOV: take.FOV}, Aspect: 16.0 / 9, Near: qcam.DefaultOrbitConfig().Near}.LensRadius()
		at, length := func(float64) mgl64.Vec3 { return take.Eye }, 0.0
		if take.Rail != nil {
			at, length = take.Rail.At, take.Rail.Length()
		}
		step, clearSince := max(stride, length/mostSteps), math.Inf(-1)
		for along := 0.0; along <= length && listed < mostListed; along += step {
			_, touches := scenery.World.Closest(at(along), lens, scenery.Filter)
			_, crosses := scenery.Sweep(qcam.SweepBetween(at(along), at(min(along+step, length)), lens))
			if !touches && !crosses {
				continue
			}
			if along-clearSince > 1 { // or it is the same wall
				found = append(found, fmt.Sprintf("the shot %q meets a wall at %s, %.1f m along its way", name, written(at(along)), along))
				listed++
			}
			clearSince = along
		}
	}
	return found
}

func written(point mgl64.Vec3) string {
	return fmt.Sprintf("[%.2f, %.2f, %.2f]", point[0], point[1], point[2])
}
