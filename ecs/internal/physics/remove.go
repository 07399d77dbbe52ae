package physics

import (
	"slices"

	"github.com/jakecoffman/cp/v2"
)

// manyRemovals is the number of props from which a new cp space is cheaper: cp searches all of its bodies to remove each.
const manyRemovals = 500

// Remove takes out a prop or an obstacle, with its shapes and joints.
func (s *Space) Remove(id uint64) {
	if p := s.props[id]; p != nil {
		delete(s.props, id)
		p.gone, s.leaving = true, append(s.leaving, p)
	}
	if o := s.obstacles[id]; o != nil {
		s.removeObstacle(o)
	}
}

// dropRemoved takes the removed props out of the lists and out of cp, all at once.
func (s *Space) dropRemoved() {
	if len(s.leaving) == 0 {
		return
	}
	gone := func(p *prop) bool { return p.gone }
	s.order, s.waiting = slices.DeleteFunc(s.order, gone), slices.DeleteFunc(s.waiting, gone)
	entered := slices.DeleteFunc(s.leaving, func(p *prop) bool { return !p.entered })
	s.leaving = nil
	if len(entered) > manyRemovals {
		s.rebuild()
		return
	}
	for _, p := range entered {
		for _, joint := range p.joints {
			s.space.RemoveConstraint(joint)
		}
		s.space.RemoveShape(p.shape) // RemoveBody would leave it behind
		s.space.RemoveBody(p.body)
	}
}

// rebuild moves every prop to a new cp space. Scenery is mirrored again as the props meet it.
func (s *Space) rebuild() {
	s.open()
	for _, p := range slices.Concat(s.order, s.waiting) {
		old := p.body
		s.build(p, old.Mass(), old.Position(), old.Angle())
		p.body.SetVelocityVector(old.Velocity())
		p.body.SetAngularVelocity(old.AngularVelocity())
	}
	staying := s.order
	s.order = nil
	for _, p := range staying {
		s.enter(p)
	}
}

// open starts an empty cp space.
func (s *Space) open() {
	creating.Lock()
	s.space = cp.NewSpace()
	creating.Unlock()
	s.space.SetCollisionSlop(0.005) // the default leaves 10 cm of overlap
	// Begin would not fire again when two heights come to meet.
	s.space.NewWildcardCollisionHandler(propType).PreSolveFunc = collides
	s.obstacles, s.mirrored = map[uint64]*obstacle{}, nil
}
