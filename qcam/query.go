package qcam

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// World is all that a camera asks of a physics engine. Package collide
// implements it. Wherever a World is taken, nil means empty space.
type World interface {
	// SweepSphere returns the first contact of a moving sphere with a collider
	// that the filter admits. A sphere that starts touching or overlapping one
	// hits it at distance 0 with StartedInside set, whichever way it moves.
	SweepSphere(sweep Sweep, filter Filter) (Hit, bool)

	// Closest returns the point of an admitted collider that is nearest to
	// point, if one lies within reach metres. From inside a solid the distance
	// is 0 or less and StartedInside is set.
	Closest(point mgl64.Vec3, reach float64, filter Filter) (Hit, bool)
}

// Sweep is a sphere moving in a straight line.
type Sweep struct {
	Origin    mgl64.Vec3
	Direction mgl64.Vec3 // unit length
	Length    float64    // metres that the centre travels
	Radius    float64    // metres
}

// SweepBetween returns the sweep of a sphere whose centre goes from one point to another.
func SweepBetween(from, to mgl64.Vec3, radius float64) Sweep {
	direction, length := split(to.Sub(from))
	return Sweep{Origin: from, Direction: direction, Length: length, Radius: radius}
}

// At returns the sphere's centre after it has travelled distance metres.
func (s Sweep) At(distance float64) mgl64.Vec3 { return s.Origin.Add(s.Direction.Mul(distance)) }

// Hit is a contact with a collider.
type Hit struct {
	Distance      float64    // metres that a sweep's centre travelled, or to the surface for other queries
	Point         mgl64.Vec3 // on the collider's surface
	Normal        mgl64.Vec3 // unit length, out of the collider
	StartedInside bool       // the query began touching or overlapping
	Owner         uint64     // the caller's name for what the collider belongs to
}

// Layers is a set of up to 32 layers, one a bit. The game decides their meaning.
type Layers uint32

// Filter chooses the colliders that a query sees. The zero Filter admits
// everything but sensors.
type Filter struct {
	Include Layers   // if not empty, a collider needs at least one of these
	Exclude Layers   // a collider with any of these is passed through, whatever else it has
	Ignore  []uint64 // owners to pass through
	Sensors bool     // see sensors too
}

// Admits reports whether a collider with these properties is seen.
func (f *Filter) Admits(layers Layers, owner uint64, sensor bool) bool {
	return layers&f.Exclude == 0 && (f.Include == 0 || layers&f.Include != 0) &&
		(f.Sensors || !sensor) && !slices.Contains(f.Ignore, owner)
}

// Scenery is a world as one camera sees it. The zero Scenery is empty space.
type Scenery struct {
	World  World
	Filter Filter
}

// Sweep is [World.SweepSphere] through the filter.
func (s Scenery) Sweep(sweep Sweep) (Hit, bool) {
	if s.World == nil {
		return Hit{}, false
	}
	return s.World.SweepSphere(sweep, s.Filter)
}

// reach returns how far the sphere gets.
func (s Scenery) reach(sweep Sweep) float64 {
	if hit, ok := s.Sweep(sweep); ok {
		return clamp(orZero(hit.Distance), 0, sweep.Length)
	}
	return sweep.Length
}
