package physics

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/jakecoffman/cp/v2"
)

// crowdLimit is how many bodies on one spot are simulated at once.
const crowdLimit = 3

// Crowd counts the bodies on each spot. The cost of bodies that overlap grows
// with the square of their number, so those past a limit wait for room.
type Crowd struct{ counts map[[4]float64]int }

// Clear forgets every body.
func (c *Crowd) Clear() { clear(c.counts) }

// Join counts a body that reaches radius metres from its centre, and reports whether its spot had room.
func (c *Crowd) Join(centre mgl64.Vec3, radius float64) bool {
	if c.counts == nil {
		c.counts = map[[4]float64]int{}
	}
	_, exponent := math.Frexp(radius)
	side := math.Ldexp(1, exponent) // from one radius to two, so that bodies of like size share a grid
	spot := [4]float64{math.Floor(centre[0] / side), math.Floor(centre[1] / side), math.Floor(centre[2] / side), side}
	count := c.counts[spot]
	if count < crowdLimit {
		c.counts[spot] = count + 1
	}
	return count < crowdLimit
}

// admit brings waiting props into cp, as far as their spots have room.
func (s *Space) admit() {
	if len(s.waiting) == 0 {
		return
	}
	s.crowd.Clear()
	clear(s.centres)
	for _, p := range s.order {
		s.crowd.Join(p.middle(), p.inradius())
		s.centres[p.middle()] = true
	}
	left := s.waiting[:0]
	for _, p := range s.waiting {
		if s.crowd.Join(p.middle(), p.inradius()) {
			s.unalign(p)
			s.enter(p)
		} else {
			left = append(left, p)
		}
	}
	clear(s.waiting[len(left):])
	s.waiting = left
}

// unalign moves a crate a little if another has entered on its very centre: cp finds no way to part those.
func (s *Space) unalign(p *prop) {
	const nudge, goldenAngle = 0.02, 2.39996 // of the inradius; radians
	if centre := p.middle(); p.joints == nil && s.centres[centre] {
		p.body.SetPosition(flat(centre).Add(cp.ForAngle(goldenAngle * float64(len(s.order))).Mult(nudge * p.inradius())))
	}
	s.centres[p.middle()] = true
}
