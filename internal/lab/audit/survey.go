package audit

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/qcam/collide"
)

// Metres.
const (
	armReach     = 8   // within which geometry matters to a camera
	tileSize     = 4   // of the squares for which that is decided
	backdropEdge = 500 // a triangle with a longer edge is sky or horizon
	siteSpacing  = 3
)

// survey knows where a level has geometry that a camera can meet.
type survey struct {
	obstacles []obstacle
	byOwner   map[uint64]*obstacle
	low       float64         // metres above the feet, under which nothing counts
	known     map[[3]int]bool // by tile and height
}

func newSurvey(obstacles []obstacle, low float64) survey {
	s := survey{obstacles: obstacles, low: low, byOwner: map[uint64]*obstacle{}, known: map[[3]int]bool{}}
	for i := range obstacles {
		s.byOwner[uint64(obstacles[i].entity)] = &obstacles[i]
	}
	return s
}

// tilted reports whether a triangle is a wall, or a slope that a camera can back into.
func tilted(t collide.Triangle) bool {
	const gentle = 0.966 // the cosine of 15°
	a, b := t[1].Sub(t[0]), t[2].Sub(t[0])
	normal := a.Cross(b)
	return math.Abs(normal[1]) < gentle*normal.Len() && max(a.Len(), b.Len(), a.Sub(b).Len()) < backdropEdge
}

// near reports whether something tilted rises within an arm's reach of feet.
func (s *survey) near(feet mgl64.Vec3) bool {
	const layer = 0.25 // metres of height that share an answer
	key := [3]int{int(math.Floor(feet[0] / tileSize)), int(math.Round(feet[1] / layer)), int(math.Floor(feet[2] / tileSize))}
	found, known := s.known[key]
	if known {
		return found
	}
	low := mgl64.Vec3{float64(key[0])*tileSize - armReach, float64(key[1])*layer + s.low, float64(key[2])*tileSize - armReach}
	high := low.Add(mgl64.Vec3{tileSize + 2*armReach, armReach, tileSize + 2*armReach})
	for i := 0; i < len(s.obstacles) && !found; i++ {
		found = s.obstacles[i].tiltsIn(low, high)
	}
	s.known[key] = found
	return found
}

func (o *obstacle) inWorld(t *collide.Triangle) collide.Triangle {
	pose := o.shapePose()
	return collide.Triangle{pose.ToWorld(t[0]), pose.ToWorld(t[1]), pose.ToWorld(t[2])}
}

// tiltsIn reports whether a tilted triangle reaches into a box.
func (o *obstacle) tiltsIn(low, high mgl64.Vec3) bool {
	middle, radius := low.Add(high).Mul(0.5), high.Sub(low).Len()/2
	if o.pose.Position.Sub(middle).Len() > radius+o.reach {
		return false
	}
	local, half := o.shapePose().ToLocal(middle), mgl64.Vec3{radius, radius, radius}
	from, to := local.Sub(half), local.Add(half)
	return o.soup.any(&from, &to, func(t *collide.Triangle) bool {
		placed := o.inWorld(t)
		if !tilted(placed) {
			return false
		}
		var first, second [12]mgl64.Vec3
		polygon := append(first[:0], placed[:]...)
		for _, axis := range [3]mgl64.Vec3{{0, 1, 0}, {1, 0, 0}, {0, 0, 1}} {
			polygon = keepSide(first[:0], keepSide(second[:0], polygon, low, axis), high, axis.Mul(-1))
		}
		return len(polygon) > 0
	})
}

// sites returns points at which there may be floor: on level faces, and on both sides of the foot of each wall.
func (s *survey) sites() (sites []mgl64.Vec3) {
	taken := map[[3]int]bool{}
	offer := func(p mgl64.Vec3) {
		key := [3]int{int(math.Floor(p[0] / siteSpacing)), int(math.Floor(p[1])), int(math.Floor(p[2] / siteSpacing))}
		if !taken[key] {
			taken[key], sites = true, append(sites, p)
		}
	}
	for i := range s.obstacles {
		o := &s.obstacles[i]
		o.soup.sample(siteSpacing, func(local *collide.Triangle) {
			t := o.inWorld(local)
			middle, normal := t[0].Add(t[1]).Add(t[2]).Mul(1.0/3), t[1].Sub(t[0]).Cross(t[2].Sub(t[0]))
			if !tilted(t) {
				offer(middle)
				return
			}
			out := mgl64.Vec3{normal[0], 0, normal[2]}.Normalize()
			middle[1] = min(t[0][1], t[1][1], t[2][1])
			offer(middle.Add(out))
			offer(middle.Sub(out))
		})
	}
	return sites
}

// sample visits every triangle, except that one stands for all in a box of under size metres.
func (s *soup) sample(size float64, visit func(*collide.Triangle)) {
	if s.left == nil {
		for i := range s.triangles {
			visit(&s.triangles[i])
		}
		return
	}
	if s.high.Sub(s.low).Len() >= size {
		s.right.sample(size, visit)
	}
	s.left.sample(size, visit)
}
