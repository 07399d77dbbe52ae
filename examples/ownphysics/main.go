// Ownphysics puts qcam on another physics engine: here, a list of balls.
package main

import (
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/qcam"
)

type ball struct {
	centre mgl64.Vec3
	radius float64
	layers qcam.Layers
	id     uint64
	sensor bool
}

// physics implements qcam.World.
type physics []ball

// contact describes a ball's surface as seen from a point.
func (b ball) contact(from mgl64.Vec3, distance float64) qcam.Hit {
	normal := mgl64.Vec3{0, 1, 0}
	if from != b.centre {
		normal = from.Sub(b.centre).Normalize()
	}
	return qcam.Hit{Distance: distance, Point: b.centre.Add(normal.Mul(b.radius)), Normal: normal, StartedInside: distance <= 0, Owner: b.id}
}

func (p physics) SweepSphere(s qcam.Sweep, filter qcam.Filter) (hit qcam.Hit, found bool) {
	for _, b := range p {
		to, reach := b.centre.Sub(s.Origin), b.radius+s.Radius
		along := to.Dot(s.Direction)
		half := math.Sqrt(reach*reach - to.LenSqr() + along*along) // NaN if the line passes by
		if distance := max(along-half, 0); along+half >= 0 && distance <= s.Length && filter.Admits(b.layers, b.id, b.sensor) {
			hit, found, s.Length = b.contact(s.At(distance), distance), true, distance
		}
	}
	return hit, found
}

func (p physics) Closest(point mgl64.Vec3, reach float64, filter qcam.Filter) (hit qcam.Hit, found bool) {
	for _, b := range p {
		if distance := point.Sub(b.centre).Len() - b.radius; distance <= reach && filter.Admits(b.layers, b.id, b.sensor) {
			hit, found, reach = b.contact(point, distance), true, distance
		}
	}
	return hit, found
}

func main() {
	const player = 1
	world := physics{{centre: mgl64.Vec3{0, 1, 0}, radius: 0.5, id: player}, {centre: mgl64.Vec3{0, 2, 5}, radius: 2, id: 2}}
	scenery := qcam.Scenery{World: world, Filter: qcam.Filter{Ignore: []uint64{player}}}
	camera := qcam.NewGuardedCamera()
	fmt.Printf("the boulder shortens the arm to %.1f m\n", camera.Update(qcam.CameraInput{Aspect: 2}, scenery, 1.0/60).ArmLength())
}
