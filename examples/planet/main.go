// Planet walks all round a small planet, with a camera whose up changes on every tick.
package main

import (
	"fmt"
	"log"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/qcam"
)

const (
	dt    = 1.0 / 60 // seconds
	speed = 4        // m/s
)

// walker is a character on a planet, and its camera.
type walker struct {
	planet *planet
	feet   mgl64.Vec3
	camera qcam.Camera
}

func newWalker(p *planet) *walker {
	return &walker{planet: p, feet: mgl64.Vec3{0, planetRadius, 0}, camera: qcam.NewGuardedCamera()}
}

// tick takes the walking stick and the mouse, and returns the view to draw.
func (w *walker) tick(stick, mouse mgl64.Vec2) qcam.Guarded {
	in := qcam.CameraInput{Feet: w.feet, Up: w.feet.Normalize(), Mouse: mouse, Aspect: 16.0 / 9}
	way := w.camera.Steer(stick, in, dt).Move
	w.feet = w.planet.stand(w.feet.Add(way.Mul(speed * dt)))

	in.Feet, in.Up = w.feet, w.feet.Normalize()
	return w.camera.Update(in, qcam.Scenery{World: &w.planet.world}, dt)
}

func main() {
	p, err := newPlanet()
	if err != nil {
		log.Fatal(err)
	}
	w := newWalker(p)
	for seconds := 4; seconds <= 20; seconds += 4 {
		var view qcam.Guarded
		for range 4 * 60 {
			view = w.tick(mgl64.Vec2{0, 1}, mgl64.Vec2{}) // straight ahead
		}
		fmt.Printf("after %d s: feet %4.1f, the screen's up %4.1f\n", seconds, w.feet, view.Up())
	}
}
