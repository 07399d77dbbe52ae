package render

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/draw/cover"
	"github.com/quell-go/quell/internal/draw/detail"
)

// far is the distance, in metres, beyond which nothing is drawn. Fog has hidden it long before.
const far = 1000

// leastCover is the share of the screen's height below which a round shape hides too little to repay noting its faces.
const leastCover = 0.3

// solidFrom is the opacity from which a thing is drawn as solid.
const solidFrom = 0.996

// projector culls, transforms and clips a world's polygons into the screen triangles of one band.
// Nothing that it makes reaches into another.
type projector struct {
	left, right int // pixels
	solid       layer
	translucent translucent

	covered cover.Buffer
	list    polygons
	cells   cells
	cutaway cutaway

	viewing
	bounds     [6]mgl64.Vec4 // the view's planes, with the band's sides in place of its own
	sideSlopes [2]float64

	// Of the current item and polygon.
	into     *layer        // nil if it is see-through
	flat     ebiten.Vertex // its colour and flags
	tint     components.TintData
	spots    []*spot // its corners
	whole    []point // those before it was clipped
	normal   point   // not of unit length, and toward the eye
	reshaped bool    // its corners are not its face's
	clipped  bool
	covers   bool // it hides enough to be noted in covered
	cutting  bool // it, or its current cluster, may be cut
	draft    *polygon

	// Scratch space.
	corners                        []point
	spare                          [2][]point
	placed, ownSpots, clippedSpots []spot
	shared                         sharing
	backs                          []*detail.Face
	cuts                           [4][][2]float32
}

func (p *projector) project(f *frame) {
	height := int(2 * f.centreY)
	p.viewing = f.viewing
	p.solid.reset()
	p.translucent.reset()
	p.covered.Reset(p.left, p.right, height)
	p.list.reset()
	p.cells.reset(p.left, p.right, height)
	p.cutaway.begin(&f.volumes, f.view)
	p.sideSlopes = [2]float64{(float64(p.left) - p.centreX) / p.focal, (float64(p.right) - p.centreX) / p.focal}
	p.bounds = p.planes
	p.bounds[1], p.bounds[2] = p.rightOf(p.sideSlopes[0]), p.rightOf(p.sideSlopes[1]).Mul(-1)
	bounds := unitPlanes(p.bounds)
	for i := range f.queue {
		if next := &f.queue[i]; reachesInto(&bounds, next.middle, next.radius) {
			p.item(next, &bounds)
		}
	}
	p.deliver()
	p.translucent.order()
}

func (p *projector) item(it *queued, bounds *[6]mgl64.Vec4) {
	var planes [6]mgl64.Vec4 // among the item's own points
	for i := range planes {
		planes[i] = it.toView.pullBack(bounds[i])
	}
	nearest, seen := p.sees(&it.toView, &planes, it.centre, it.half)
	if !seen {
		return
	}
	p.list.begin(it.order, 0)
	p.cutting = p.cutaway.touches(it.item, &it.toView, it.centre, it.half)
	p.covers = len(it.faces) <= 6 || it.half.Len()*p.focal > leastCover*p.centreY*p.w(nearest)
	p.flat = ebiten.Vertex{ColorA: float32(it.opacity), SrcX: flag(it.grid), SrcY: flag(it.look.Glow)}
	p.paint(it.look.Color)
	p.tint = it.tint
	switch {
	case it.opacity >= solidFrom:
		p.into, p.flat.ColorA = &p.solid, 1
	case it.ghost != donburi.Null:
		p.into = p.translucent.ghostOf(it.ghost, it.remoteness)
	default:
		p.into = nil
	}
	switch {
	case it.posed != nil:
		p.posedModel(it)
	case it.look.Shape.Mesh() != nil:
		p.mesh(it, &planes)
	default:
		p.faces(it.item, &it.toView)
	}
}

func (p *projector) faces(it *item, toView *affine) {
	eye := it.pose.ToLocal(p.apex).Vec4(-1)
	for i, face := range it.faces {
		if it.planes[i].Dot(eye) <= 0 { // it faces away
			continue
		}
		p.corners = p.corners[:0]
		for k := range face {
			p.corners = append(p.corners, toView.apply(&face[k]))
		}
		p.ownSpots = p.take(p.corners, p.ownSpots)
		if p.cutting {
			p.eachPiece(noVolume, p.emitFlat)
		} else if p.polygon() {
			p.emitFlat()
		}
	}
	if p.cutting && p.into == &p.solid {
		p.capFaces(it, toView)
	}
}

func flag(on bool) float32 {
	if on {
		return 1
	}
	return 0
}

func (p *projector) paint(c color.RGBA) {
	const unit = 1.0 / 255
	p.flat.ColorR, p.flat.ColorG, p.flat.ColorB = float32(c.R)*unit, float32(c.G)*unit, float32(c.B)*unit
}
