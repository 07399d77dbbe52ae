package collide

import (
	"math"
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/qcam"
)

// The reference knows only the distance from a point to a convex piece. That
// distance is convex along any line, so searching finds sweeps and segment
// distances without any of the package's closed forms.

type piece func(mgl64.Vec3) float64

func segmentDistance(p, a, b mgl64.Vec3) float64 {
	t := 0.0
	if e := b.Sub(a); e.LenSqr() > 0 {
		t = mgl64.Clamp(p.Sub(a).Dot(e)/e.LenSqr(), 0, 1)
	}
	return p.Sub(a.Add(b.Sub(a).Mul(t))).Len()
}

func triangleDistance(p mgl64.Vec3, t Triangle) float64 {
	best := min(segmentDistance(p, t[0], t[1]), segmentDistance(p, t[1], t[2]), segmentDistance(p, t[2], t[0]))
	u, v, w := t[1].Sub(t[0]), t[2].Sub(t[0]), p.Sub(t[0])
	if det := u.Dot(u)*v.Dot(v) - u.Dot(v)*u.Dot(v); det > 1e-13 {
		s, r := (w.Dot(u)*v.Dot(v)-w.Dot(v)*u.Dot(v))/det, (w.Dot(v)*u.Dot(u)-w.Dot(u)*u.Dot(v))/det
		if s >= 0 && r >= 0 && s+r <= 1 {
			best = min(best, w.Sub(u.Mul(s)).Sub(v.Mul(r)).Len())
		}
	}
	return best
}

func piecesOf(c Collider) []piece {
	half := c.Shape.half.array()
	switch c.Shape.kind {
	case KindBox:
		return []piece{func(p mgl64.Vec3) float64 {
			p = c.Pose.ToLocal(p)
			for k := range p {
				p[k] = max(math.Abs(p[k])-half[k], 0)
			}
			return p.Len()
		}}
	case KindMesh:
		var pieces []piece
		for _, t := range c.Shape.mesh.triangles {
			pieces = append(pieces, func(p mgl64.Vec3) float64 { return triangleDistance(c.Pose.ToLocal(p), t) })
		}
		return pieces
	default:
		top := mgl64.Vec3{0, half[1] - half[0], 0}
		return []piece{func(p mgl64.Vec3) float64 {
			return max(segmentDistance(c.Pose.ToLocal(p), top.Mul(-1), top)-half[0], 0)
		}}
	}
}

// lowest returns where along a sweep the piece is nearest, and how near.
func (f piece) lowest(s qcam.Sweep) (at, distance float64) {
	low, high := 0.0, s.Length
	for range 60 {
		a, b := low+(high-low)/3, high-(high-low)/3
		if f(s.At(a)) <= f(s.At(b)) {
			high = b
		} else {
			low = a
		}
	}
	return high, f(s.At(high))
}

func bruteSweep(pieces []piece, s qcam.Sweep, radius float64) float64 {
	first := math.Inf(1)
	for _, f := range pieces {
		start := f(s.Origin)
		if start <= radius {
			return 0
		}
		if start-radius > min(s.Length, first) {
			continue
		}
		high, distance := f.lowest(s)
		if distance > radius {
			continue
		}
		low := 0.0
		for range 45 {
			if middle := (low + high) / 2; f(s.At(middle)) <= radius {
				high = middle
			} else {
				low = middle
			}
		}
		first = min(first, high)
	}
	return first
}

func bruteDistance(pieces []piece, p mgl64.Vec3) float64 {
	best := math.Inf(1)
	for _, f := range pieces {
		best = min(best, f(p))
	}
	return best
}

// dice makes seeded geometry, a share of it on whole numbers and axes, where
// ties and zeros live.
type dice struct{ *rand.Rand }

func newDice(seed uint64) dice { return dice{rand.New(rand.NewPCG(seed, 1))} }

func (d dice) between(low, high float64) float64 { return low + d.Float64()*(high-low) }

func (d dice) point(reach float64) mgl64.Vec3 {
	p := mgl64.Vec3{d.between(-reach, reach), d.between(-reach, reach), d.between(-reach, reach)}
	if d.IntN(4) == 0 {
		return mgl64.Vec3{math.Round(p[0]), math.Round(p[1]), math.Round(p[2])}
	}
	return p
}

func (d dice) direction() mgl64.Vec3 {
	for {
		if v := d.point(1); v.Len() > 0.1 {
			return v.Normalize()
		}
	}
}

func (d dice) pose(centre mgl64.Vec3, reach float64) qcam.Pose {
	pose := qcam.Pose{Position: centre.Add(d.point(reach))}
	if d.IntN(3) > 0 {
		pose.Rotation = mgl64.QuatRotate(d.between(0, 7), d.direction())
	}
	return pose
}

func (d dice) triangles(count int, reach float64) []Triangle {
	triangles := make([]Triangle, count)
	for i := range triangles {
		a := d.point(reach)
		b, c := a.Add(d.point(1.5)), a.Add(d.point(1.5))
		switch d.IntN(12) {
		case 0: // a line
			c = a.Add(b.Sub(a).Mul(0.3))
		case 1: // a sliver
			c = a.Add(b.Sub(a).Mul(0.6)).Add(d.direction().Mul(1e-7))
		case 2: // a point
			b, c = a, a
		}
		triangles[i] = Triangle{a, b, c}
	}
	return triangles
}

func mustMesh(triangles []Triangle) *Mesh {
	mesh, err := NewMesh(triangles)
	if err != nil {
		panic(err)
	}
	return mesh
}

func (d dice) shape() Shape {
	switch d.IntN(4) {
	case 0:
		return Box(mgl64.Vec3{d.between(0, 3), d.between(0.1, 3), d.between(0.1, 3)})
	case 1:
		return Sphere(d.between(0.1, 1.5))
	case 2:
		return Capsule(d.between(0.1, 1), d.between(0.5, 4))
	}
	return mustMesh(d.triangles(1+d.IntN(40), 3)).Shape()
}

func (d dice) sweep(centre mgl64.Vec3, reach float64) qcam.Sweep {
	return qcam.Sweep{Origin: centre.Add(d.point(reach)), Direction: d.direction(), Length: d.between(0, 12), Radius: d.between(0.01, 0.8)}
}

// world makes colliders round centre, then moves some and removes others.
func (d dice) world(centre mgl64.Vec3) (*World, []Collider) {
	world := &World{}
	var kept []Collider
	for owner := range uint64(1 + d.IntN(12)) {
		c := Collider{Shape: d.shape(), Pose: d.pose(centre, 5), Owner: owner}
		id, err := world.Add(c)
		for err == nil && d.IntN(2) == 0 {
			c.Pose = d.pose(c.Pose.Position, 0.4)
			err = world.Move(id, c.Pose)
		}
		if err != nil {
			panic(err)
		}
		if d.IntN(5) == 0 {
			world.Remove(id)
		} else {
			kept = append(kept, c)
		}
	}
	return world, kept
}
