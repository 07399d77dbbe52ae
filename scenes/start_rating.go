package scenes

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/bodies/walk"
	"github.com/quell-go/quell/internal/files/model"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
)

// The points of a place to start. Each metre that can be walked from it is one more.
const (
	forReach      = 50  // at most, for a large floor that is joined to it
	forDetail     = 35  // at most, for being among the level's triangles
	forViewBehind = 16  // at most, for room for the camera's arm
	forViewAhead  = 6   // at most
	forWall       = 3   // for each direction with a wall in sight
	forDrop       = -6  // for each direction that ends in a fall, as on top of a wall
	forSealedIn   = -28 // inside a hollow block
	forRoof       = -30
)

// rateStart scores a spot, mostly by the metres that can be walked from it.
func rateStart(walker *walk.Walker, feet mgl64.Vec3) (score float64) {
	chest := feet.Add(mgl64.Vec3{0, qcam.ChestHeight, 0})
	for i := range 8 {
		way := qcam.Angles{Yaw: 45 * float64(i)}.Forward()
		walker.StandAt(feet)
		walker.WalkTo(feet.Add(way.Mul(trialWalk)))
		if walker.State.Grounded && walker.Feet[1] > feet[1]-trialWalk/2 {
			score += walker.Feet.Sub(feet).Dot(way)
		} else {
			score += forDrop
		}
		if _, walled := walker.World.SweepSphere(qcam.Sweep{Origin: chest, Direction: way, Length: 60, Radius: 0.1}, qcam.Filter{}); walled {
			score += forWall
		}
	}
	if isRoof(walker, feet) {
		score += forRoof
	}
	return score + forViewBehind*clearShare(walker, chest, qcam.Angles{Yaw: 180, Pitch: 15}) + forViewAhead*clearShare(walker, chest, qcam.Angles{})
}

// clearShare returns how much of an arm's length is free one way. The first view needs that behind the player, and ahead.
func clearShare(walker *walk.Walker, from mgl64.Vec3, way qcam.Angles) float64 {
	const arm = 6 // metres
	if hit, blocked := walker.World.SweepSphere(qcam.Sweep{Origin: from, Direction: way.Forward(), Length: arm, Radius: 0.3}, qcam.Filter{}); blocked {
		return hit.Distance / arm
	}
	return 1
}

// isSealedIn reports whether the nearest thing over a spot is the back of a face, as inside a hollow block.
func isSealedIn(solids []collide.Collider, feet mgl64.Vec3) (sealed bool) {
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
				nearest, sealed = height, normal[1] > 0
			}
		})
	}
	return sealed
}

// isRoof reports whether a spot has the sky above it, and a storey below.
func isRoof(walker *walk.Walker, feet mgl64.Vec3) bool {
	const far, slab = 200, 1.2 // metres; a roof is no thicker than slab
	up := mgl64.Vec3{0, 1, 0}
	if _, covered := walker.World.SweepSphere(qcam.Sweep{Origin: feet.Add(up), Direction: up, Length: far, Radius: 0.01}, qcam.Filter{}); covered {
		return false
	}
	floor, found := walker.World.SweepSphere(qcam.Sweep{Origin: feet.Sub(up.Mul(slab)), Direction: up.Mul(-1), Length: far, Radius: 0.01}, qcam.Filter{})
	return found && floor.Distance > walker.Config.Height-slab
}

// detailAround weighs the sampled triangles that stand on the floor round a spot.
func detailAround(detail model.Detail, feet mgl64.Vec3) (weight float64) {
	const reach, lowest, highest = 8, 0.05, 4 // metres
	for i := range detail {
		offset := detail[i][0].Add(detail[i][1]).Add(detail[i][2]).Mul(1.0 / 3).Sub(feet)
		normal := detail[i][1].Sub(detail[i][0]).Cross(detail[i][2].Sub(detail[i][0]))
		if offset[1] > lowest && offset[1] < highest && math.Abs(normal[1]) < 0.7*normal.Len() { // a hillside is no detail
			weight += math.Exp(-(offset[0]*offset[0] + offset[2]*offset[2]) / (2 * reach * reach))
		}
	}
	return weight
}

// shareReached floods the floor from a spot, without dropping off anything, and returns how much of a large one it found.
func shareReached(walker *walk.Walker, feet mgl64.Vec3) float64 {
	const large, pace = 300, 1 // cells; metres across one
	seen, reached := map[[2]int]bool{{}: true}, []mgl64.Vec3{feet}
	for i := 0; i < len(reached) && len(reached) < large; i++ {
		for _, way := range [...]mgl64.Vec3{{pace, 0, 0}, {-pace, 0, 0}, {0, 0, pace}, {0, 0, -pace}} {
			goal := reached[i].Add(way)
			cell := [2]int{int(math.Round((goal[0] - feet[0]) / pace)), int(math.Round((goal[2] - feet[2]) / pace))}
			if seen[cell] {
				continue
			}
			*walker.State, walker.Feet = components.CharacterState{Grounded: true, GroundHeight: reached[i][1]}, reached[i]
			if walker.WalkTo(goal) && math.Abs(walker.Feet[1]-reached[i][1]) < 0.8*pace {
				seen[cell], reached = true, append(reached, walker.Feet)
			}
		}
	}
	return min(float64(len(reached))/large, 1)
}

// sampleDetail takes evenly spaced triangles from the level's meshes and boxes.
func sampleDetail(solids []collide.Collider) (detail model.Detail) {
	const mostVisited = 2_000_000 // triangles; of more copies than that, some stand for the rest
	total := 0
	for _, c := range solids {
		total += 12
		if mesh := c.Shape.Mesh(); mesh != nil {
			total += mesh.Len()
		}
	}
	skip := min(total/mostVisited+1, len(solids))
	step, count := total/skip/model.DetailSamples+1, 0
	for i := 0; i < len(solids); i += skip {
		eachTriangle(solids[i], nil, func(t collide.Triangle) {
			if count%step == 0 {
				detail = append(detail, t)
			}
			count++
		})
	}
	return detail
}
