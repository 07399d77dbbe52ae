package render

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/quell-go/quell/internal/draw/cover"
)

// denseFaces is more than a block or a brick has. Those go one by one, since many together make a wall.
const denseFaces = 500

// sharing sends a small, dense and curved thing with one vertex for all the faces that meet there.
// Its faces are cut only at the sides of the band, are not tested, hide nothing from the CPU, and have no planes of their own.
type sharing struct {
	normals [][3]float32
	slots   []slot
	turn    uint32

	// Of the vertices sent on this turn.
	bounds cover.Bounds
	least  float32
}

// slot says where in its batch a vertex was put, on some turn.
type slot struct{ turn, index uint32 }

// begin starts a turn, with the vertices that have been placed, of which none has been sent.
func (s *sharing) begin(count int, normals [][3]float32) {
	s.normals, s.slots = normals, slices.Grow(s.slots[:0], count)[:count]
	s.turn, s.bounds, s.least = s.turn+1, cover.NoBounds(), math.MaxFloat32
}

// mayShare reports whether a box is small enough in the view, and so far from the lens that it needs no clipping.
func (p *projector) mayShare(toView *affine, centre, half mgl64.Vec3) bool {
	const most = 1.2 // across it, in heights of the screen
	ahead := -toView.apply(&centre).z
	radius := half.Len() * toView[2].Vec3().Len()
	return p.into != nil && ahead-reach(&toView[2], &half) > 2*p.view.Near && radius*p.focal < most*p.centreY*p.w(ahead)
}

// emitShared adds a triangle. keys number its vertices in this turn's lists, and vertices in its draw.
// normal is out of the side that is lit, in view space.
func (p *projector) emitShared(b *brush, into *batch, keys, vertices *[3]uint32, normal point) {
	var indices [3]uint32
	for k, key := range keys {
		known := &p.shared.slots[key]
		if known.turn != p.shared.turn {
			known.turn, known.index = p.shared.turn, uint32(len(into.vertices))
			into.vertices = append(into.vertices, ebiten.Vertex{})
			p.placeShared(b, &into.vertices[known.index], key, vertices[k], normal)
		}
		indices[k] = known.index
	}
	if (p.placed[keys[0]].outside|p.placed[keys[1]].outside|p.placed[keys[2]].outside)&(leftOfBand|rightOfBand) == 0 {
		into.indices = append(into.indices, indices[0], indices[1], indices[2])
		return
	}
	c, paint := &p.cuts, wash{origin: into.vertices[indices[0]]}
	paint.slopeTo(&into.vertices[indices[1]], &into.vertices[indices[2]])
	c[0] = append(c[0][:0], p.placed[keys[0]].screen, p.placed[keys[1]].screen, p.placed[keys[2]].screen)
	c[1], c[2] = cut(c[1][:0], c[2][:0], c[0], 0, float32(p.left))
	c[0], c[1] = cut(c[0][:0], c[1][:0], c[2], 0, float32(p.right))
	into.add(c[0], &paint)
}

func (p *projector) placeShared(b *brush, v *ebiten.Vertex, key, vertex uint32, normal point) {
	var own pigment
	b.dip(&own, vertex, &p.flat)
	if n, sound := b.turned(&p.shared.normals[key]); sound && !b.style.glow {
		p.lighting.light(&own, n, n.dot(normal))
	}
	at := &p.placed[key]
	v.Custom2, v.Custom3 = at.near, float32(p.ceiling)
	own.putIn(v, at)
	p.shared.bounds, p.shared.least = p.shared.bounds.With(v.DstX, v.DstY), min(p.shared.least, at.near)
}

// noteShared tells the cells of what has been sent, as a rectangle at its farthest depth, so that a wall before it writes its own.
func (p *projector) noteShared() {
	s := &p.shared
	if b := s.bounds; b.Left <= b.Right {
		corners := [4][2]float32{{b.Left, b.Top}, {b.Right, b.Top}, {b.Right, b.Bottom}, {b.Left, b.Bottom}}
		own := p.list.draft(len(corners))
		copy(own.Corners, corners[:])
		own.Bounds, own.X, own.Y, own.Z, own.Least, own.Most = b, 0, 0, float64(s.least), s.least, s.least
		p.list.begin(standIns, 0)
		p.list.keep(own)
		p.cells.addLoose(own)
	}
}
