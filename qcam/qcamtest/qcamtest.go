// Package qcamtest checks that an adapter to another physics engine answers as
// [qcam.World] promises. The guard's promises hold only if it does.
package qcamtest

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/qcam"
)

// Ball is a solid sphere for the world under test to hold.
type Ball struct {
	Centre mgl64.Vec3
	Radius float64
	Layers qcam.Layers
	Owner  uint64
	Sensor bool
}

// tolerance, in metres, allows for an engine that works in float32. The guard's default margin covers it.
const tolerance = 5e-4

// CheckWorld builds seeded worlds of balls through build, and compares thousands
// of queries with exact answers: distances, points, normals, owners, queries
// that start inside, and every kind of filter. It returns the first difference.
func CheckWorld(build func(balls []Ball) qcam.World) error {
	dice := rand.New(rand.NewPCG(1, 1))
	point := func() mgl64.Vec3 { return mgl64.Vec3{8*dice.Float64() - 4, 8*dice.Float64() - 4, 8*dice.Float64() - 4} }
	filters := []qcam.Filter{{}, {}, {Sensors: true}, {Exclude: 2}, {Include: 1}, {Include: 1, Exclude: 2}, {Ignore: []uint64{1, 3}}}
	for round := range 60 {
		balls := make([]Ball, round%7)
		for i := range balls {
			balls[i] = Ball{point(), 0.3 + 1.5*dice.Float64(), qcam.Layers(1 + dice.IntN(3)), uint64(i + 1), dice.IntN(5) == 0}
		}
		world := build(append([]Ball(nil), balls...))
		for range 80 {
			filter, sweep := filters[dice.IntN(len(filters))], qcam.SweepBetween(point(), point(), 0.02+0.5*dice.Float64())
			var seen []Ball
			for _, ball := range balls {
				if filter.Admits(ball.Layers, ball.Owner, ball.Sensor) {
					seen = append(seen, ball)
				}
			}
			hit, ok := world.SweepSphere(sweep, filter)
			if err := checkSweep(seen, sweep, hit, ok); err != nil {
				return fmt.Errorf("SweepSphere(%+v, %+v) = %+v, %v: %w; the balls are %+v", sweep, filter, hit, ok, err, balls)
			}
			reach := 3 * dice.Float64()
			hit, ok = world.Closest(sweep.Origin, reach, filter)
			if err := checkClosest(seen, sweep.Origin, reach, hit, ok); err != nil {
				return fmt.Errorf("Closest(%v, %v, %+v) = %+v, %v: %w; the balls are %+v", sweep.Origin, reach, filter, hit, ok, err, balls)
			}
		}
	}
	return nil
}

// firstContact is the exact distance for a sphere that is larger by slack, or infinity.
func firstContact(balls []Ball, sweep qcam.Sweep, slack float64) float64 {
	first := math.Inf(1)
	for _, ball := range balls {
		to, reach := ball.Centre.Sub(sweep.Origin), ball.Radius+sweep.Radius+slack
		along := to.Dot(sweep.Direction)
		if half := math.Sqrt(reach*reach - to.LenSqr() + along*along); along+half >= 0 && along-half <= sweep.Length {
			first = min(first, max(along-half, 0))
		}
	}
	return first
}

func checkSweep(balls []Ball, sweep qcam.Sweep, hit qcam.Hit, ok bool) error {
	early, late := firstContact(balls, sweep, tolerance), firstContact(balls, sweep, -tolerance)
	switch {
	case !ok && !math.IsInf(late, 1):
		return fmt.Errorf("it missed a contact after %v m", late)
	case !ok:
		return nil
	case !(hit.Distance >= early && hit.Distance <= late):
		return fmt.Errorf("the centre travels %v m (+Inf is a miss) among the balls that the filter admits", late)
	case late == 0 && !hit.StartedInside || early > 0 && hit.StartedInside:
		return errors.New("StartedInside must say whether the sphere began in contact")
	case hit.StartedInside:
		return nil
	}
	return checkSurface(balls, hit, sweep.At(hit.Distance), sweep.Radius)
}

func checkClosest(balls []Ball, point mgl64.Vec3, reach float64, hit qcam.Hit, ok bool) error {
	nearest := math.Inf(1)
	for _, ball := range balls {
		nearest = min(nearest, point.Sub(ball.Centre).Len()-ball.Radius)
	}
	switch {
	case math.Abs(nearest-reach) < tolerance || math.Abs(nearest) < tolerance:
		return nil // either answer is right
	case ok != (nearest <= reach), ok && !(math.Abs(max(hit.Distance, 0)-max(nearest, 0)) <= tolerance):
		return fmt.Errorf("the nearest admitted surface is %v m away", nearest)
	case ok && hit.StartedInside != (nearest < 0):
		return errors.New("StartedInside must say whether the point is in a solid")
	case !ok || hit.StartedInside:
		return nil
	}
	return checkSurface(balls, hit, point, hit.Distance)
}

// checkSurface requires that the hit lies on its owner, with from gap metres along its normal.
func checkSurface(balls []Ball, hit qcam.Hit, from mgl64.Vec3, gap float64) error {
	for _, ball := range balls {
		if ball.Owner != hit.Owner {
			continue
		}
		normal := from.Sub(ball.Centre).Normalize()
		if !(normal.Sub(hit.Normal).Len() < 0.02 && from.Sub(normal.Mul(gap)).Sub(hit.Point).Len() < 0.02) {
			return fmt.Errorf("the point must be on the owner's surface, and the normal there %v", normal)
		}
		return nil
	}
	return errors.New("the owner must be that of the ball that was hit")
}
