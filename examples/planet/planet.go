package main

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
)

const (
	planetRadius = 10  // metres, about the origin
	bodyRadius   = 0.4 // metres
	cairns       = 24
)

type ball struct {
	centre mgl64.Vec3
	radius float64
}

// planet is a ball with cairns on it, each of two boulders.
type planet struct {
	balls []ball // the ground comes first
	world collide.World
}

func newPlanet() (*planet, error) {
	p := &planet{balls: []ball{{radius: planetRadius}}}
	for i := range cairns { // a golden spiral spreads them evenly
		up := mgl64.SphericalToCartesian(1, math.Acos(1-(2*float64(i)+1)/cairns), 2.4*float64(i))
		p.balls = append(p.balls, ball{up.Mul(planetRadius + 1), 1.2}, ball{up.Mul(planetRadius + 4), 2})
	}
	for _, b := range p.balls {
		if _, err := p.world.Add(collide.Collider{Shape: collide.Sphere(b.radius), Pose: qcam.Pose{Position: b.centre}}); err != nil {
			return nil, err
		}
	}
	return p, nil
}

// stand moves feet out of the boulders, and on to the ground.
func (p *planet) stand(feet mgl64.Vec3) mgl64.Vec3 {
	waist := feet.Normalize().Mul(planetRadius + 1)
	for _, b := range p.balls[1:] {
		away := waist.Sub(b.centre)
		if away.Len() < b.radius+bodyRadius {
			waist = b.centre.Add(away.Normalize().Mul(b.radius + bodyRadius))
		}
	}
	return waist.Normalize().Mul(planetRadius)
}
