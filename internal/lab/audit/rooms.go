package audit

import (
	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
)

const roomWidth = 30 // metres within which the walls of a room or a street are looked for

// meets reports whether something still lies in a direction from the chest of one who stands at feet.
func (e *explorer) meets(feet, direction mgl64.Vec3, length float64) bool {
	w := &e.walker
	chest := feet.Add(mgl64.Vec3{0, w.Config.Height * 2 / 3, 0})
	_, found := w.World.SweepSphere(qcam.Sweep{Origin: chest, Direction: direction, Length: length, Radius: w.Config.Radius * 0.9}, w.Filter)
	return found
}

func (e *explorer) roofed(feet mgl64.Vec3) bool { return e.meets(feet, mgl64.Vec3{0, 1, 0}, armReach) }

// enclosed tells rooms and streets from roofs, the tops of walls, and the land outside a level's walls.
func (e *explorer) enclosed(feet mgl64.Vec3) bool {
	walls := e.wallsRound(feet)
	return walls >= 6 || walls >= 5 && e.roofed(feet)
}

// indoors tells, among enclosed places, rooms from streets and ledges.
func (e *explorer) indoors(feet mgl64.Vec3) bool { return e.roofed(feet) || e.wallsRound(feet) == 8 }

// wallsRound returns in how many of eight directions there is a wall.
func (e *explorer) wallsRound(feet mgl64.Vec3) (walls int) {
	for i := range 8 {
		count(&walls, e.meets(feet, qcam.Angles{Yaw: 45 * float64(i)}.Forward(), roomWidth))
	}
	return walls
}

// behindFaces reports whether feet are where a model is not meant to be seen from:
// on top of a ceiling, or inside a building that is only an outside.
func (e *explorer) behindFaces(feet mgl64.Vec3) bool {
	const farthest = 100 // metres across a building
	from := feet.Add(mgl64.Vec3{0, e.walker.Config.Height / 2, 0})
	if e.seesBack(from, mgl64.Vec3{0, -1, 0}, e.walker.Config.Height) {
		return true
	}
	for _, way := range [...]mgl64.Vec3{{0, 1, 0}, {1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}} {
		if !e.seesBack(from, way, farthest) {
			return false
		}
	}
	return true
}

// seesBack reports whether the first thing in a direction is the back of a model's face.
func (e *explorer) seesBack(from, way mgl64.Vec3, length float64) bool {
	const margin = 0.02 // metres
	hit, found := e.walker.World.SweepSphere(qcam.Sweep{Origin: from, Direction: way, Length: length, Radius: margin / 4}, e.walker.Filter)
	o := e.survey.byOwner[hit.Owner]
	if !found || o == nil || o.collider.Shape.Mesh() == nil {
		return false
	}
	point, half := o.shapePose().ToLocal(hit.Point), mgl64.Vec3{margin, margin, margin}
	low, high := point.Sub(half), point.Add(half)
	before := hit.Point.Sub(way.Mul(margin)).Add(mgl64.Vec3{1e-5, 2e-5, 3e-5}) // off any edge that two triangles share
	return !o.soup.any(&low, &high, func(local *collide.Triangle) bool {
		t := o.inWorld(local)
		return t[1].Sub(t[0]).Cross(t[2].Sub(t[0])).Dot(way) < 0 && crosses(&t, before, way.Mul(2*margin))
	})
}

// woundWell reports whether the places that were reached lie in front of their faces, so that winding can be trusted.
func (e *explorer) woundWell() bool {
	backs, tried := 0, 0
	for cell := 0; cell < len(e.reached.feet); cell += 1 + len(e.reached.feet)/200 {
		tried++
		count(&backs, e.behindFaces(e.reached.feet[cell]))
	}
	return backs*4 < tried
}
