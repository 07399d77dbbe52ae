package scenes

import (
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/play/walk"
	"github.com/quell-go/quell/internal/solid"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
)

const (
	startTries  = 2000 // spots sampled at most
	startTrials = 80   // of those, how many that have room are walked from
	trialWalk   = 4    // metres in each direction
	startWork   = 3000 // colliders walked among, summed over the trials, after which the best so far is taken
)

// findStart samples floors by area, walks a short way in eight directions from
// each, and takes the roomiest. It prefers a floor with walls in sight to a bare roof.
func findStart(solids []collide.Collider) (feet mgl64.Vec3, found bool) {
	solids = thinned(solids)
	floors := findFloors(solids)
	if len(floors) == 0 {
		return feet, false
	}
	walker := walkerAmong(solids)
	best, tried, work := math.Inf(-1), map[[2]int]bool{}, 0.0
	for try, trials := 1, 0; try <= startTries && trials < startTrials && work < startWork; try++ {
		// Multiples of the golden ratio spread evenly, however many are taken.
		_, share := math.Modf(float64(try) * math.Phi)
		i, j := pickPatch(floors, share)
		if tried[[2]int{i, j}] {
			continue
		}
		tried[[2]int{i, j}] = true
		patch := floors[i].patches[j]
		fits := walker.StandAt(floors[i].pose.ToWorld(patch.middle))
		crowding := float64(len(walker.Touching(0.5)))
		if !fits {
			work += crowding / 100 // a trial makes many more queries
			continue
		}
		trials, work = trials+1, work+crowding
		spot := walker.Feet
		score := -rateInside(solids, spot)
		if crowding < startWork/4 { // a walk among more would take seconds
			score += rateStart(walker, spot, patch.facesUp)
		}
		if score > best {
			best, feet, found = score, spot, true
		}
	}
	return feet, found
}

func walkerAmong(solids []collide.Collider) *walk.Walker {
	world := &collide.World{}
	for _, collider := range solids {
		_, _ = world.Add(collider) // one that is refused here is missing from the game too, with a warning
	}
	return &walk.Walker{World: world, Config: components.DefaultCharacterConfig(), State: &components.CharacterState{}}
}

// settleStart sets where the player starts: at a free place near start, or on a floor that it finds.
func (c *compiler) settleStart(solids []collide.Collider, start *mgl64.Vec3) {
	walker := walkerAmong(solids)
	if start != nil {
		walker.Feet = *start
	} else if feet, found := findStart(solids); found {
		walker.Feet = feet
	} else {
		low, high := c.scene.stage.Low, c.scene.stage.High
		walker.Feet = mgl64.Vec3{(low[0] + high[0]) / 2, high[1], (low[2] + high[2]) / 2}
		c.scene.Notes = append(c.scene.Notes, c.source.Name+": found no floor with room to stand, so the player starts above the level; set -spawn X,Y,Z")
	}
	if walker.Free() && start != nil {
		c.scene.Notes = append(c.scene.Notes, fmt.Sprintf("%s: the spawn %s is inside a solid, so the player starts at the nearest free place, %s",
			c.source.Name, coordinates(*start), coordinates(walker.Feet)))
	}
	c.scene.Start = walker.Feet
}

// coordinates writes a point to the centimetre, as -spawn takes it.
func coordinates(point mgl64.Vec3) string {
	rounded := func(k int) float64 { return math.Round(point[k]*100)/100 + 0 } // adding 0 turns −0 into 0
	return fmt.Sprintf("%.10g,%.10g,%.10g", rounded(0), rounded(1), rounded(2))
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
