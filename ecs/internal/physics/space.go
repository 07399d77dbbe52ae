// Package physics is the bridge to cp, which simulates pushed props on the
// ground plane. cp's x and y are the world's X and Z, and every shape carries
// a range of heights so that different floors do not meet.
package physics

import (
	"cmp"
	"math"
	"slices"
	"sync"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/jakecoffman/cp/v2"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/qcam"
)

// passedThrough are the layers that props pass through. Characters push them with forces instead.
const passedThrough = components.LayerPlayer | components.LayerWalkThrough

const propType cp.CollisionType = 1

// creating serialises cp.NewBody and cp.NewSpace, which share a global counter.
var creating sync.Mutex

const (
	heightSlack = 0.04 // metres by which two things may overlap in height and still pass
	restSteps   = 10   // steps without motion after which the space stops stepping
)

// heights is the range of Y that a shape fills.
type heights struct{ low, high float64 }

func (h *heights) meets(other *heights) bool {
	return h.low < other.high-heightSlack && other.low < h.high-heightSlack
}

// Space is the cp side of one world. Its ids are the entities' numbers.
type Space struct {
	space       *cp.Space
	props       map[uint64]*prop
	order       []*prop // maps iterate at random, and a replay must not
	obstacles   map[uint64]*obstacle
	mirrored    []*obstacle
	waiting     []*prop // new, or on a crowded spot
	leaving     []*prop // removed since the last step
	crowd       Crowd
	centres     map[mgl64.Vec3]bool // of the props in cp, while others are admitted
	lowestFirst []*prop
	near        []neighbour           // of the prop that is settling
	jumped      map[uint64]mgl64.Vec3 // how far each mirror went that was dropped in this step
	idle        int                   // steps since anything moved
	hits        []qcam.Hit
}

var resource = components.NewResource("Physics", Space{})

// Of returns a world's space, which forgets each entity as it is removed.
func Of(w donburi.World) *Space {
	s := resource.Of(w)
	if s.space != nil {
		return s
	}
	s.open()
	s.props, s.jumped, s.centres = map[uint64]*prop{}, map[uint64]mgl64.Vec3{}, map[mgl64.Vec3]bool{}
	w.OnRemove(func(_ donburi.World, entity donburi.Entity) { s.Remove(uint64(entity)) })
	return s
}

// Count returns how many bodies, shapes and joints cp holds.
func (s *Space) Count() (count int) {
	s.dropRemoved()
	s.space.EachBody(func(*cp.Body) { count++ })
	s.space.EachShape(func(*cp.Shape) { count++ })
	s.space.EachConstraint(func(*cp.Constraint) { count++ })
	return count
}

// Step advances every prop by dt seconds.
func (s *Space) Step(w donburi.World, dt float64) {
	s.idle++
	s.dropRemoved()
	s.admit()
	s.followObstacles(w, dt)
	// A prop settles after the one that it rests on, so that a stack rises as one.
	s.lowestFirst = append(s.lowestFirst[:0], s.order...)
	slices.SortStableFunc(s.lowestFirst, func(a, b *prop) int { return cmp.Compare(math.Round(a.low/heightSlack), math.Round(b.low/heightSlack)) })
	for _, p := range s.lowestFirst {
		if s.settle(w, p, dt) {
			s.idle = 0
			p.refilter()
		}
		p.from = p.body.Position()
	}
	clear(s.lowestFirst)
	if s.idle >= restSteps {
		return
	}
	s.space.Step(dt)
	world := components.Collision.Of(w)
	for _, p := range s.order {
		s.keepToItsSide(world, p)
		s.release(p)
	}
}

func flat(v mgl64.Vec3) cp.Vector { return cp.Vector{X: v[0], Y: v[2]} }

// angleOf is the cp angle of a pose: seen from above, cp's plane is mirrored.
func angleOf(pose qcam.Pose) float64 { return -mgl64.DegToRad(pose.Angles().Yaw) }
