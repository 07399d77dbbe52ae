package scenes

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/bodies/solid"
	"github.com/quell-go/quell/internal/bodies/walk"
	"github.com/quell-go/quell/internal/files/model"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
)

const (
	startTries  = 2000 // spots sampled at most
	startTrials = 80   // of those, how many that have room are walked from
	trialWalk   = 4    // metres in each direction
	startWork   = 3000 // colliders walked among, summed over the trials, after which the best so far is taken

	tooManyToFlood = 30  // colliders at one spot, among which measuring its reach would take seconds
	tooManyToWalk  = 750 // likewise, for the trial walks
)

// candidate is a place with room to stand.
type candidate struct {
	feet          mgl64.Vec3
	score, detail float64
	crowded       bool // by tooManyToFlood
}

// findStart tries floors, and takes the one that is large, joined to others, and among the level's detail.
func findStart(solids []collide.Collider, detail model.Detail, config components.CharacterConfig) (feet mgl64.Vec3, found bool) {
	const finalists = 8 // whose reach is measured, which is slow
	solids = thinned(solids)
	walker := walkerAmong(solids, config)
	candidates := findCandidates(solids, detail, walker)
	if len(candidates) == 0 {
		return feet, false
	}
	richest := slices.MaxFunc(candidates, func(a, b candidate) int { return cmp.Compare(a.detail, b.detail) }).detail
	for i := range candidates {
		candidates[i].score += forDetail * math.Sqrt(candidates[i].detail/max(richest, 1))
	}
	bestFirst := func(a, b candidate) int { return cmp.Compare(b.score, a.score) }
	slices.SortStableFunc(candidates, bestFirst)
	best, walked := candidate{score: math.Inf(-1)}, 0
	for _, c := range candidates {
		if c.score+forReach <= best.score || walked == finalists {
			break
		}
		if !c.crowded {
			c.score += forReach * shareReached(walker, c.feet)
		}
		if c.score > best.score {
			best = c
		}
		walked++
	}
	return best.feet, true
}

// findCandidates samples floors by area and, in turn, under the detail, which a wide backdrop would otherwise outweigh.
func findCandidates(solids []collide.Collider, detail model.Detail, walker *walk.Walker) (candidates []candidate) {
	floors, tried, work := findFloors(solids), map[mgl64.Vec3]bool{}, 0.0
	for try := 1; len(floors) > 0 && try <= startTries && len(candidates) < startTrials && work < startWork; try++ {
		// Multiples of the golden ratio spread evenly, however many are taken.
		_, share := math.Modf(float64(try) * math.Phi)
		i, j := pickPatch(floors, share)
		ground := floors[i].pose.ToWorld(floors[i].patches[j].middle)
		if try%2 == 0 && len(detail) > 0 {
			ground = groundBeside(walker, detail[int(share*float64(len(detail)))], 2400*share)
		}
		if tried[ground] {
			continue
		}
		tried[ground] = true
		fits := walker.StandAt(ground)
		crowding := float64(len(walker.Touching(0.5)))
		if !fits {
			work += crowding / 100 // a trial makes many more queries
			continue
		}
		work += crowding
		c := candidate{feet: walker.Feet, detail: detailAround(detail, walker.Feet), crowded: crowding >= tooManyToFlood}
		if isSealedIn(solids, c.feet) {
			c.score += forSealedIn
		}
		if crowding < tooManyToWalk {
			c.score += rateStart(walker, c.feet)
		}
		candidates = append(candidates, c)
	}
	return candidates
}

// groundBeside returns what lies under a point a few paces from a triangle.
func groundBeside(walker *walk.Walker, t collide.Triangle, yaw float64) mgl64.Vec3 {
	from := t[0].Add(qcam.Angles{Yaw: yaw}.Forward().Mul(2.5)).Add(mgl64.Vec3{0, 0.5, 0})
	hit, _ := walker.World.SweepSphere(qcam.Sweep{Origin: from, Direction: mgl64.Vec3{0, -1, 0}, Length: 30, Radius: 0.01}, qcam.Filter{})
	return hit.Point
}

func walkerAmong(solids []collide.Collider, config components.CharacterConfig) *walk.Walker {
	world := &collide.World{}
	for _, collider := range solids {
		_, _ = world.Add(collider) // one that is refused here is missing from the game too, with a warning
	}
	return &walk.Walker{World: world, Config: config, State: &components.CharacterState{}}
}

// settleStart sets where the player starts: at a free place near start, or on a floor that it finds.
func (c *compiler) settleStart(solids []collide.Collider, detail model.Detail, start *mgl64.Vec3) {
	walker := walkerAmong(solids, c.scene.config())
	if start != nil {
		walker.Feet = *start
	} else if feet, found := findStart(solids, detail, walker.Config); found {
		walker.Feet = feet
	} else {
		low, high := c.scene.about.Low, c.scene.about.High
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
