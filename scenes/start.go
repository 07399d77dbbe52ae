package scenes

import (
	"math"
	"sort"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/solid"
	"github.com/quell-go/quell/internal/walk"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
)

const (
	startTries  = 2000 // spots sampled at most
	startTrials = 80   // of those, how many that have room are walked from
	trialWalk   = 4    // metres in each direction
)

// floorPatch is a level triangle: its middle, and the floor area up to and including it.
type floorPatch struct {
	middle    mgl64.Vec3
	areaSoFar float64
	facesUp   bool
}

// findStart samples floors by area, walks a short way in eight directions from
// each, and takes the roomiest. It prefers a floor with walls in sight to a bare roof.
func findStart(solids []collide.Collider) (feet mgl64.Vec3, found bool) {
	var world collide.World
	var patches []floorPatch
	for _, collider := range solids {
		if _, err := world.Add(collider); err == nil {
			patches = appendFloors(patches, collider)
		}
	}
	if len(patches) == 0 {
		return feet, false
	}
	walker := walk.Walker{World: &world, Config: components.DefaultCharacterConfig()}
	best, tried := math.Inf(-1), map[int]bool{}
	for try, trials := 1, 0; try <= startTries && trials < startTrials; try++ {
		// Multiples of the golden ratio spread evenly, however many are taken.
		_, share := math.Modf(float64(try) * math.Phi)
		area := share * patches[len(patches)-1].areaSoFar
		i := sort.Search(len(patches)-1, func(i int) bool { return patches[i].areaSoFar >= area })
		if tried[i] {
			continue
		}
		tried[i] = true
		if !walker.StandAt(patches[i].middle) {
			continue
		}
		trials++
		spot := walker.Feet
		if score := rateStart(&walker, spot, patches[i].facesUp) - rateInside(solids, spot); score > best {
			best, feet, found = score, spot, true
		}
	}
	return feet, found
}

// eachTriangle visits a collider's triangles in the world. planes cull a mesh's, in its own frame.
func eachTriangle(c collide.Collider, planes []mgl64.Vec4, visit func(collide.Triangle)) {
	place := func(_ int, t *collide.Triangle) {
		visit(collide.Triangle{c.Pose.ToWorld(t[0]), c.Pose.ToWorld(t[1]), c.Pose.ToWorld(t[2])})
	}
	if mesh := c.Shape.Mesh(); mesh != nil {
		mesh.Cull(planes, place)
	}
	if c.Shape.Kind() == collide.KindBox {
		for _, t := range solid.Triangles(solid.Of(c.Shape, 0)) {
			place(0, &t)
		}
	}
}

func appendFloors(patches []floorPatch, c collide.Collider) []floorPatch {
	eachTriangle(c, nil, func(t collide.Triangle) {
		normal := t[1].Sub(t[0]).Cross(t[2].Sub(t[0]))
		area := normal.Len() / 2
		if !(math.Abs(normal[1]) > 1.6*area) { // steeper than about 37°
			return
		}
		if normal[1] < 0 {
			area /= 10 // a ceiling, unless the file is wound the other way
		}
		// The middle of the longest edge is the middle of a quad, so lean a little that way.
		for range 2 {
			if longest := t[1].Sub(t[0]).Len(); longest < t[2].Sub(t[1]).Len() || longest < t[0].Sub(t[2]).Len() {
				t = collide.Triangle{t[1], t[2], t[0]}
			}
		}
		for _, weights := range [][3]float64{{0.45, 0.45, 0.1}, {0.2, 0.2, 0.6}, {0.65, 0.2, 0.15}, {0.2, 0.65, 0.15}}[:1+3*int(min(area/8, 1))] {
			patch := floorPatch{t[0].Mul(weights[0]).Add(t[1].Mul(weights[1])).Add(t[2].Mul(weights[2])), area, normal[1] > 0}
			if len(patches) > 0 {
				patch.areaSoFar += patches[len(patches)-1].areaSoFar
			}
			patches = append(patches, patch)
		}
	})
	return patches
}

// rateStart scores a spot, mostly by the metres that can be walked from it.
func rateStart(walker *walk.Walker, feet mgl64.Vec3, facesUp bool) (score float64) {
	chest := feet.Add(mgl64.Vec3{0, 1.4, 0})
	for i := range 8 {
		way := qcam.Angles{Yaw: 45 * float64(i)}.Forward()
		walker.StandAt(feet)
		if walker.WalkTo(feet.Add(way.Mul(trialWalk))); walker.State.Grounded {
			score += walker.Feet.Sub(feet).Dot(way)
		}
		if _, walled := walker.World.SweepSphere(qcam.Sweep{Origin: chest, Direction: way, Length: 60, Radius: 0.1}, qcam.Filter{}); walled {
			score += 3
		}
	}
	if facesUp {
		score += 30
	}
	return score
}

// rateInside penalises a spot that is sealed inside a hollow block, where the
// nearest thing overhead is the back of a face.
func rateInside(solids []collide.Collider, feet mgl64.Vec3) (penalty float64) {
	nearest := math.Inf(1)
	for _, c := range solids {
		if low, high := c.Shape.Bounds(c.Pose); feet[0] < low[0] || feet[0] > high[0] || feet[2] < low[2] || feet[2] > high[2] {
			continue
		}
		var column []mgl64.Vec4
		for _, side := range []mgl64.Vec3{{1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}} {
			normal := c.Pose.Rotation.Conjugate().Rotate(side)
			column = append(column, normal.Vec4(0.01-normal.Dot(c.Pose.ToLocal(feet))))
		}
		eachTriangle(c, column, func(t collide.Triangle) {
			normal := t[1].Sub(t[0]).Cross(t[2].Sub(t[0]))
			for i := range t {
				if t[(i+1)%3].Sub(t[i]).Cross(feet.Sub(t[i]))[1]*normal[1] < 0 {
					return
				}
			}
			if height := t[0].Sub(feet).Dot(normal) / normal[1]; height > 1 && height < nearest {
				if nearest, penalty = height, 0; normal[1] > 0 {
					penalty = 28
				}
			}
		})
	}
	return penalty
}
