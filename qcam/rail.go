package qcam

import (
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// MaxRailPoints is how many points a [Rail] may have.
const MaxRailPoints = 1000

// railSamples is how many pieces each span is measured in.
const railSamples = 48

// Rail is a smooth curve through points, in the caller's Space. It is a centripetal Catmull-Rom
// spline, which neither loops nor overshoots where they are unevenly spaced. Nothing changes it once it is made.
type Rail struct {
	spans  []railSpan
	marks  []float64 // the length up to each sample
	closed bool
	facing []Angles // at each point; nil for none
}

// railSpan is the cubic between two points, with the tangent at each.
type railSpan struct{ from, to, leaving, arriving mgl64.Vec3 }

func (s *railSpan) at(share float64) mgl64.Vec3 {
	rest := 1 - share
	return lerpVec(s.from, s.to, share*share*(1+2*rest)).Add(s.leaving.Mul(rest * rest * share)).Sub(s.arriving.Mul(share * share * rest))
}

// NewRail makes a rail through every point, in order. A closed one joins the last to the first.
func NewRail(points []mgl64.Vec3, closed bool) (*Rail, error) {
	if err := checkRail(points, closed); err != nil {
		return nil, err
	}
	n := len(points)
	point := func(i int) mgl64.Vec3 {
		switch {
		case closed || i >= 0 && i < n:
			return points[(i+n)%n]
		case i < 0: // an open end goes straight on
			return points[0].Mul(2).Sub(points[1])
		}
		return points[n-1].Mul(2).Sub(points[n-2])
	}
	r := &Rail{closed: closed, marks: []float64{0}}
	for i := 0; i < n-1 || closed && i < n; i++ {
		from, to := point(i), point(i+1)
		span := railSpan{from, to, railTangent(point(i-1), from, to), railTangent(point(i+2), to, from).Mul(-1)}
		for k := range railSamples {
			r.marks = append(r.marks, r.Length()+distance(span.at(float64(k)/railSamples), span.at(float64(k+1)/railSamples)))
		}
		r.spans = append(r.spans, span)
	}
	return r, nil
}

// railTangent returns the tangent at a point, for the span from there to the next.
func railTangent(before, at, next mgl64.Vec3) mgl64.Vec3 {
	in, out := math.Sqrt(distance(before, at)), math.Sqrt(distance(at, next))
	return at.Sub(before).Mul(out / in).Add(next.Sub(at).Mul(in / out)).Mul(out / (in + out))
}

func checkRail(points []mgl64.Vec3, closed bool) error {
	const nearest, farthest = 1e-6, 1e12
	if len(points) < 2 || len(points) > MaxRailPoints || closed && len(points) < 3 {
		return fmt.Errorf("a rail needs 2 to %d points, and a closed one 3; this has %d", MaxRailPoints, len(points))
	}
	for i, point := range points {
		next := (i + 1) % len(points)
		if !(point.Len() < farthest) {
			return fmt.Errorf("point %d of the rail is not finite, or too far away", i+1)
		}
		if (closed || next > 0) && distance(point, points[next]) < nearest {
			return fmt.Errorf("points %d and %d of the rail are the same; remove one", i+1, next+1)
		}
	}
	return nil
}

// Length returns the distance from end to end, or once round.
func (r *Rail) Length() float64 { return r.marks[len(r.marks)-1] }

// At returns the point at a distance along the rail. A closed one goes round again, and an open one stops at its ends.
func (r *Rail) At(along float64) mgl64.Vec3 {
	along = r.within(orZero(along))
	after, _ := slices.BinarySearch(r.marks, along)
	i := min(max(after, 1), len(r.marks)-1) - 1
	share := orZero((along - r.marks[i]) / (r.marks[i+1] - r.marks[i]))
	return r.spans[i/railSamples].at((float64(i%railSamples) + share) / railSamples)
}

func (r *Rail) within(along float64) float64 {
	if r.closed {
		return along - r.Length()*math.Floor(along/r.Length())
	}
	return clamp(along, 0, r.Length())
}

// nearest returns where on the whole rail a point is about nearest.
func (r *Rail) nearest(point mgl64.Vec3) (along float64) {
	least := math.Inf(1)
	for i, mark := range r.marks[:len(r.marks)-1] {
		if d := distance(r.spans[i/railSamples].at(float64(i%railSamples)/railSamples), point); d < least {
			along, least = mark, d
		}
	}
	return along
}
