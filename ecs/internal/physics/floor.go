package physics

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/qcam/collide"
)

// floor returns the highest thing under a prop, no more than fall metres down, and its height above the prop's base.
func (s *Space) floor(p *prop, fall float64) (height float64, support *neighbour) {
	f := p.footprint()
	height = math.Inf(-1)
	for i := range s.near {
		n := &s.near[i]
		rise := max(n.rise, 0)
		in := window{low: max(-fall, height), high: min(climb, p.size[1]/2) + rise, steepHigh: heightSlack + rise}
		if p.pinned && n.Owner == p.support {
			in.high = collide.MaxCoordinate // it has gone on rising into the prop
		} else if slices.Contains(p.crushers, n.Owner) {
			continue
		}
		if (p.perched && n.Owner == p.support) || p.support == 0 { // cp lets it slide into these slopes
			in.steepHigh = max(in.steepHigh, p.size[1]/2+rise)
		}
		if !p.settled {
			in.high = max(in.high, p.sunkInto(n)+climb)
			in.steepHigh = max(in.steepHigh, in.high-climb+heightSlack)
		}
		top := f.top(n.Shape, n.Pose, in)
		if top <= height {
			continue
		}
		// The inside of a closed mesh that has come down on the prop is no floor.
		if n.moves && n.Owner != p.support && p.settled && n.encloses(f.base.Position.Add(mgl64.Vec3{0, top + 0.01, 0})) {
			continue
		}
		height, support = top, n
	}
	return height, support
}

// sunkInto returns how far up a neighbour's surface may lie, for a prop that
// starts with that surface over the middle of its base. Otherwise it returns 0.
func (p *prop) sunkInto(n *neighbour) float64 {
	f, reach := p.footprint(), p.size[1]+heightSlack
	f.half = [3]float64{1e-3, 0, 1e-3}
	if n.isProp {
		reach = p.size[1] / 2 // deeper than that, cp parts them sideways
	} else if n.Shape.Mesh().Solid() && n.encloses(f.base.Position.Add(mgl64.Vec3{0, heightSlack, 0})) {
		reach = collide.MaxCoordinate // cp cannot push it out by a side
	} else if n.Shape.Kind() != collide.KindMesh {
		// It goes up if that is no farther than out by a side.
		low, high := n.Shape.Bounds(f.base.Relative(n.Pose))
		if low[1] <= 0 {
			reach = max(reach, min(-low[0], high[0], -low[2], high[2]))
		}
	}
	depth := f.top(n.Shape, n.Pose, window{low: 1e-6, high: reach, steepHigh: reach})
	if !(depth > 0) {
		return 0
	}
	// On a slope, a corner lies deeper than the middle. A wider look gives the gradient.
	const wider, steepest = 0.01, 10 // metres; metres a metre
	f.half = [3]float64{1e-3 + wider, 0, 1e-3 + wider}
	limit := depth + steepest*wider
	gradient := (max(f.top(n.Shape, n.Pose, window{low: 1e-6, high: limit, steepHigh: limit}), depth) - depth) / wider
	return depth + gradient*max(p.size[0], p.size[2])/2
}

// headroom returns how much of a rise the ceiling allows. Props above are lifted instead.
func (s *Space) headroom(p *prop, rise float64) float64 {
	f := p.footprint()
	f.base.Position[1] = p.high
	f.base.Rotation = f.base.Rotation.Mul(mgl64.Quat{V: mgl64.Vec3{1, 0, 0}})
	for i := range s.near {
		if n := &s.near[i]; !n.isProp && n.Owner != p.support && n.rise <= 0 {
			rise = min(rise, max(-f.top(n.Shape, n.Pose, window{low: -rise, high: heightSlack, steepHigh: heightSlack}), 0))
		}
	}
	return rise
}

func (p *prop) onGentleFace(support *neighbour, height float64) bool {
	f := p.footprint()
	return f.top(support.Shape, support.Pose, window{low: height - 1e-6, high: height + 1e-6, steepHigh: math.Inf(-1)}) > math.Inf(-1)
}

// passesOver reports whether a steep triangle is under a prop, although their
// ranges of heights meet: the side of the ramp that it stands on, or a slope that it drops onto.
func (p *prop) passesOver(face *collide.Triangle, o *obstacle) bool {
	falling := p.support == 0
	if !falling && p.support != o.id {
		return false
	}
	f := p.footprint()
	local, anyHeight := f.base.Relative(o.pose), window{high: math.Inf(1), steepHigh: math.Inf(1)}
	placed := collide.Triangle{local.ToWorld(face[0]), local.ToWorld(face[1]), local.ToWorld(face[2])}
	if normal := placed[1].Sub(placed[0]).Cross(placed[2].Sub(placed[0])); math.Abs(normal[1]) > wallNormal*normal.Len() {
		return (falling || p.perched) && f.triangleTop(&placed, anyHeight, false) < p.size[1]/2
	}
	f.half[0], f.half[2] = p.size[0]/2+edgeInset, p.size[2]/2+edgeInset
	top := f.triangleTop(&placed, anyHeight, false)
	return top > math.Inf(-1) && top < climb
}
