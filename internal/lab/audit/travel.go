package audit

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

const (
	maxSites  = 20_000 // that are tried; a level with more has them thinned evenly
	maxTravel = 50_000 // metres walked across open ground, in all
)

// sites returns places to stand that are in bounds, in every part of the level, reached or not.
func (e *explorer) sites() (places []mgl64.Vec3) {
	points := slices.DeleteFunc(e.survey.sites(), func(p mgl64.Vec3) bool { return !e.bounds.holds(p) })
	height := e.reached.cellHeight
	for i := 0; i < len(points); i += 1 + len(points)/maxSites {
		if e.walker.StandBelow(e.reached.beside(points[i], 0, 0).Add(mgl64.Vec3{0, height, 0}), 3*height) && e.bounds.holds(e.walker.Feet) {
			places = append(places, e.walker.Feet)
		}
	}
	return places
}

// travel walks straight across wide open ground, from where the flood stopped to geometry that lies farther off.
func (e *explorer) travel(sites []mgl64.Vec3) {
	if e.openDone == len(e.open) {
		return
	}
	shore, tried := slices.Clone(e.open[e.openDone:]), map[[3]int]bool{}
	home := e.reached.feet[0]
	sites = slices.Clone(sites)
	slices.SortStableFunc(sites, func(a, b mgl64.Vec3) int { return cmp.Compare(a.Sub(home).LenSqr(), b.Sub(home).LenSqr()) })
	left := float64(maxTravel)
	for _, site := range sites {
		tile := [3]int{int(math.Floor(site[0] / armReach)), int(math.Floor(site[1] / armReach)), int(math.Floor(site[2] / armReach))}
		if tried[tile] || len(e.built) >= maxCells || e.reached.find(site) >= 0 || !e.matters(site) {
			continue
		}
		tried[tile] = true
		from := slices.MinFunc(shore, func(a, b int) int {
			return cmp.Compare(e.reached.feet[a].Sub(site).LenSqr(), e.reached.feet[b].Sub(site).LenSqr())
		})
		if way := e.reached.feet[from].Sub(site).Len(); way > left {
			e.gaveUp = true
			continue
		}
		known := len(e.open)
		e.standIn(from)
		left -= e.head(site)
		e.flood()
		for i := known; i < len(e.open); i += 8 { // a few are enough to set out from
			shore = append(shore, e.open[i])
		}
	}
}

// head walks toward a site until it is stopped or finds new ground near geometry. It returns the metres walked.
func (e *explorer) head(site mgl64.Vec3) (walked float64) {
	for {
		way := site.Sub(e.walker.Feet)
		way[1] = 0
		if way.Len() < tileSize {
			return walked
		}
		walked += tileSize
		arrived := e.walker.WalkTo(e.walker.Feet.Add(way.Mul(tileSize / way.Len())))
		if e.matters(e.walker.Feet) && e.settle() || !arrived {
			return walked
		}
	}
}

// enterBounds starts afresh inside bounds to which no way was found, since the user asked for that place.
func (e *explorer) enterBounds(sites []mgl64.Vec3) {
	const probes = 8 // along each side
	b := e.bounds
	if b == nil || slices.ContainsFunc(e.reached.feet, b.holds) {
		return
	}
	if indoors := slices.DeleteFunc(slices.Clone(sites), func(p mgl64.Vec3) bool { return !e.enclosed(p) }); len(indoors) > 0 {
		sites = indoors
	}
	size := b.High.Sub(b.Low)
	for i := 0; i < probes*probes && len(sites) == 0; i++ {
		top := b.Low.Add(mgl64.Vec3{size[0] * (float64(i%probes) + 0.5) / probes, size[1] + 0.1, size[2] * (float64(i/probes) + 0.5) / probes})
		if e.walker.StandBelow(top, size[1]+0.2) {
			sites = append(sites, e.walker.Feet)
		}
	}
	e.open, e.openDone = nil, 0
	for _, site := range sites {
		if e.walker.StandBelow(site.Add(mgl64.Vec3{0, 0.1, 0}), 0.5) && e.settle() {
			e.flood()
		}
	}
}
