package qcam

import "github.com/go-gl/mathgl/mgl64"

// maxListed is how many things a camera lists in one query, and so fades at once.
const maxListed = 32

// listing finds every owner that a query meets, nearest first. A [World] gives
// only the first, so it asks again and passes through those that it has found.
type listing struct {
	hits [maxListed]Hit

	ignored [4 * maxListed]uint64 // the filter's own, and then those found; more than this allocates

	occluders [2*maxListed + 1]Occluder // room for the avoidance stage's two lists and its blocker
}

func (l *listing) all(filter Filter, first func(Filter) (Hit, bool)) []Hit {
	own, found := filter.Ignore, l.hits[:0]
	for len(found) < maxListed {
		hit, ok := first(filter)
		if !ok {
			break
		}
		if len(found) == 0 {
			filter.Ignore = append(l.ignored[:0], own...)
		}
		found, filter.Ignore = append(found, hit), append(filter.Ignore, hit.Owner)
	}
	return found
}

// swept lists what a sweep meets. The result lasts until the next call.
func (l *listing) swept(s Scenery, sweep Sweep) []Hit {
	return l.all(s.Filter, func(filter Filter) (Hit, bool) { return Scenery{s.World, filter}.Sweep(sweep) })
}

// near lists what lies within reach of a point. The result lasts until the next call.
func (l *listing) near(s Scenery, point mgl64.Vec3, reach float64) []Hit {
	if s.World == nil {
		return nil
	}
	return l.all(s.Filter, func(filter Filter) (Hit, bool) { return s.World.Closest(point, reach, filter) })
}

// fading returns the scenery of what may fade, whether or not it blocks.
func (x *Context) fading() Scenery {
	layers := x.Input.Level.FadeLayers | x.Input.Level.FadeOnlyLayers
	if layers == 0 {
		return Scenery{}
	}
	return Scenery{x.Scenery.World, Filter{Include: layers, Ignore: x.Scenery.Filter.Ignore}}
}
