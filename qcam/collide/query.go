package collide

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/qcam"
)

// farthest caps a query's numbers, in metres, so that float32 never overflows.
// A longer sweep or reach is cut to it; a query that starts beyond it finds nothing.
const farthest = 1e3 * MaxCoordinate

// path is a checked sweep.
type path struct {
	origin, direction vec
	length, radius    float64
}

// set reports false for a sweep that means nothing.
func (p *path) set(s *qcam.Sweep) bool {
	origin, direction := vec{s.Origin[0], s.Origin[1], s.Origin[2]}, vec{s.Direction[0], s.Direction[1], s.Direction[2]}
	length, radius := s.Length, s.Radius
	if length > farthest {
		length = farthest
	}
	if squared := direction.dot(direction); !(math.Abs(squared-1) < 1e-12) {
		switch {
		case squared < 1e-24:
			direction, length = vec{y: 1}, min(length, 0)
		case squared < math.MaxFloat64:
			direction = direction.scale(1 / math.Sqrt(squared))
		default:
			return false
		}
	}
	p.origin, p.direction, p.length, p.radius = origin, direction, length, radius
	return length >= 0 && radius >= 0 && origin.size()+radius <= farthest
}

// search visits the admitted colliders whose boxes the probe enters.
func (w *World) search(p *probe, filter *qcam.Filter, visit func(*placed)) {
	if w == nil {
		return
	}
	admit := func(slot int32) {
		if c := &w.slots[slot]; filter.Admits(c.Layers, c.Owner, c.Sensor) {
			visit(c)
		}
	}
	w.still.search(w.still.root, p, admit)
	w.moving.search(w.moving.root, p, admit)
}

// SweepSphere returns the first contact of a moving sphere. One that starts
// touching or overlapping hits at distance 0 with StartedInside set, and its
// point and normal show the shortest way out of that collider. A sweep with NaN,
// a negative length or a negative radius hits nothing.
func (w *World) SweepSphere(sweep qcam.Sweep, filter qcam.Filter) (hit qcam.Hit, found bool) {
	var way path
	if !way.set(&sweep) {
		return hit, false
	}
	first, distance, triangle := w.firstAlong(&way, &filter)
	if first == nil {
		return hit, false
	}
	first.describe(&hit, &way, distance, triangle)
	return hit, true
}

func (w *World) firstAlong(way *path, filter *qcam.Filter) (first *placed, distance float64, triangle int32) {
	if w != nil && len(w.slots) == 1 && len(w.free) == 0 { // a level alone does its own culling
		if only := &w.slots[0]; filter.Admits(only.Layers, only.Owner, only.Sensor) {
			distance, triangle = only.sweep(way, way.length)
			if distance <= way.length {
				return only, distance, triangle
			}
		}
		return nil, 0, 0
	}
	var p probe
	p.aim(way.origin, way.direction, way.length, way.radius)
	w.search(&p, filter, func(c *placed) {
		if own, touched := c.sweep(way, p.length); own <= p.length {
			first, triangle, p.length = c, touched, own
		}
	})
	return first, p.length, triangle
}

// SweepAll appends to hits the first contact with each collider along a sweep,
// nearest first, and returns the extended slice.
func (w *World) SweepAll(hits []qcam.Hit, sweep qcam.Sweep, filter qcam.Filter) []qcam.Hit {
	var way path
	if !way.set(&sweep) {
		return hits
	}
	start := len(hits)
	var p probe
	p.aim(way.origin, way.direction, way.length, way.radius)
	w.search(&p, &filter, func(c *placed) {
		if distance, triangle := c.sweep(&way, way.length); distance <= way.length {
			hits = append(hits, qcam.Hit{})
			c.describe(&hits[len(hits)-1], &way, distance, triangle)
		}
	})
	slices.SortFunc(hits[start:], nearestFirst)
	return hits
}

// Closest returns the nearest point of any collider within reach metres, which
// may be infinite. Inside a solid, the distance is minus the depth.
func (w *World) Closest(point mgl64.Vec3, reach float64, filter qcam.Filter) (hit qcam.Hit, found bool) {
	at := toVec(point)
	if !(reach >= 0 && at.size() <= farthest) {
		return hit, false
	}
	var p probe
	p.aim(at, vec{y: 1}, 0, min(reach, farthest))
	w.search(&p, &filter, func(c *placed) {
		if next := c.nearest(at, at, p.radius); next.Distance <= p.radius && (!found || next.Distance < hit.Distance) {
			hit, found, p.radius = next, true, max(next.Distance, 0)
		}
	})
	return hit, found
}

// Overlaps appends to hits each collider that touches the capsule round the
// segment ab, nearest first, and returns the extended slice. Pass one point
// twice for a sphere. A hit's distance is from the segment to the surface, so
// the depth of the overlap is the radius less that.
func (w *World) Overlaps(hits []qcam.Hit, a, b mgl64.Vec3, radius float64, filter qcam.Filter) []qcam.Hit {
	var way path
	if sweep := qcam.SweepBetween(a, b, radius); !way.set(&sweep) {
		return hits
	}
	start := len(hits)
	var p probe
	p.aim(way.origin, way.direction, way.length, radius)
	w.search(&p, &filter, func(c *placed) {
		if hit := c.nearest(toVec(a), toVec(b), radius); hit.Distance <= radius {
			hits = append(hits, hit)
		}
	})
	slices.SortFunc(hits[start:], nearestFirst)
	return hits
}

func nearestFirst(a, b qcam.Hit) int {
	if a.Distance != b.Distance {
		return cmp.Compare(a.Distance, b.Distance)
	}
	return cmp.Compare(a.Owner, b.Owner)
}

func (c *placed) local(point vec) vec {
	return c.frame.turnIn(point.sub(c.frame.origin)).scale(c.inverse)
}

func (c *placed) sweep(way *path, limit float64) (distance float64, triangle int32) {
	distance, triangle = c.Shape.sweep(c.local(way.origin), c.frame.turnIn(way.direction), limit*c.inverse, way.radius*c.inverse)
	return distance * c.scale, triangle
}

func (c *placed) nearest(a, b vec, reach float64) qcam.Hit {
	found := c.Shape.nearest(c.local(a), c.local(b), reach*c.inverse)
	hit := qcam.Hit{Distance: found.distance * c.scale, StartedInside: found.distance <= 0}
	c.locate(&hit, &found)
	return hit
}

// describe works out the point and normal, once the winning contact is known.
func (c *placed) describe(hit *qcam.Hit, way *path, distance float64, triangle int32) {
	centre := c.local(way.origin.add(way.direction.scale(distance)))
	var found contact
	if c.Shape.kind == KindMesh && distance > 0 {
		found = c.Shape.mesh.triangles[triangle].touchedBy(centre, c.frame.turnIn(way.direction), way.radius*c.inverse)
	} else {
		found = c.Shape.nearest(centre, centre, miss)
	}
	hit.Distance, hit.StartedInside = distance, distance == 0
	c.locate(hit, &found)
}

func (c *placed) locate(hit *qcam.Hit, found *contact) {
	point, normal := c.frame.turnOut(found.point.scale(c.scale)).add(c.frame.origin), c.frame.turnOut(found.normal)
	hit.Point[0], hit.Point[1], hit.Point[2] = point.x, point.y, point.z // copying whole arrays stalls the processor
	hit.Normal[0], hit.Normal[1], hit.Normal[2] = normal.x, normal.y, normal.z
	hit.Owner = c.Owner
}
