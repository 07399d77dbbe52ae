package render

import (
	"cmp"
	"image/color"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/draw/cover"
	"github.com/quell-go/quell/internal/draw/detail"
	"github.com/quell-go/quell/qcam"
)

// far is the distance, in metres, beyond which nothing is drawn. Fog has hidden it long before.
const far = 1000

// leastCover is the share of the screen's height below which a round shape hides too little to repay noting its faces.
const leastCover = 0.3

// projector culls, transforms and clips a world's polygons into screen triangles.
type projector struct {
	solid       layer
	translucent translucent

	mostError float64 // pixels
	day       daylight

	covered cover.Buffer
	list    polygons
	cells   cells
	queue   []queued
	cutaway cutaway

	view             qcam.View
	toView           mgl64.Mat4
	centreX, centreY float64 // pixels
	planes           [6]mgl64.Vec4
	slopeX, slopeY   float64 // half the picture, in metres for each unit of w
	lens

	// Of the current item and polygon.
	into           *layer        // nil if it is see-through
	flat           ebiten.Vertex // its colour and flags
	tint           components.TintData
	corners, spare []point
	normal         point // not of unit length, and toward the eye
	clipped        bool
	covers         bool // it hides enough to be noted in covered
	cutting        bool // it, or its current cluster, may be cut
	draft          *polygon
	placed         []point // a posed model's vertices, in view space
	lighting       lighting
	shared         sharing
	backs          []*detail.Face
	cuts           [4][]ebiten.Vertex
}

// queued is an item in the view.
type queued struct {
	*item
	nearest float64 // metres ahead
}

func (p *projector) project(items []item, view qcam.View, width, height int) {
	p.solid.reset()
	p.translucent.reset()
	p.covered.Reset(width, height)
	p.list.reset()
	p.cells.reset(width, height)
	p.view, p.toView, p.lighting = view, view.ViewMatrix(), lightingFor(view, p.day.toSun)
	p.centreX, p.centreY = float64(width)/2, float64(height)/2
	p.lens = lensFor(view, p.centreY)
	p.slopeX, p.slopeY = p.centreX/p.focal, p.centreY/p.focal
	p.planes = [6]mgl64.Vec4{
		{0, 0, -1, -p.nearest},
		{1, 0, -p.slopeX * p.w1, p.slopeX * p.w0}, {-1, 0, -p.slopeX * p.w1, p.slopeX * p.w0},
		{0, 1, -p.slopeY * p.w1, p.slopeY * p.w0}, {0, -1, -p.slopeY * p.w1, p.slopeY * p.w0},
		{0, 0, 1, far},
	}
	p.cutaway.begin(p.toView)
	p.queue = p.queue[:0]
	for i := range items {
		it := &items[i]
		toView, planes := p.frameOf(it)
		it.order = i
		if it.opacity > 0.004 && inFrustum(&planes, it.centre, it.half) {
			p.queue = append(p.queue, queued{it, -toView.apply(&it.centre).z - reach(toView[2], it.half)})
		}
	}
	slices.SortFunc(p.queue, func(a, b queued) int { return cmp.Compare(a.nearest, b.nearest) })
	for _, next := range p.queue {
		p.item(next.item)
	}
	p.deliver()
	p.translucent.order()
}

// frameOf returns the map from an item's own points into the view, and the view's planes among those points.
func (p *projector) frameOf(it *item) (toView affine, planes [6]mgl64.Vec4) {
	toView = affineOf(p.toView.Mul4(it.matrix()))
	for i := range planes {
		planes[i] = toView.pullBack(p.planes[i])
	}
	return toView, planes
}

func (p *projector) item(it *item) {
	toView, planes := p.frameOf(it)
	nearest, seen := p.sees(&toView, &planes, it.centre, it.half)
	if !seen {
		return
	}
	p.list.begin(it.order, 0)
	p.cutting = p.cutaway.touches(it, &toView, it.centre, it.half)
	p.covers = len(it.faces) <= 6 || it.half.Len()*p.focal > leastCover*p.centreY*p.w(nearest)
	p.flat = ebiten.Vertex{ColorA: float32(it.opacity), SrcX: flag(it.grid), SrcY: flag(it.look.Glow)}
	p.paint(it.look.Color)
	p.tint = it.tint
	switch {
	case it.opacity >= 0.996:
		p.into, p.flat.ColorA = &p.solid, 1
	case it.faded != donburi.Null && it.look.Transparency <= 0 || it.posed != nil:
		p.into = p.translucent.ghostOf(cmp.Or(it.faded, it.entity), p.remoteness(toView.apply(&it.centre)))
	default:
		p.into = nil
	}
	switch {
	case it.posed != nil:
		p.posedModel(it, &toView)
	case it.look.Shape.Mesh() != nil:
		p.mesh(it, &toView, &planes)
	default:
		p.faces(it, &toView)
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

// remoteness orders see-through things: the square of the distance from the eye or, as the rays grow parallel, of the depth alone.
func (p *projector) remoteness(at point) float64 {
	at = point{at.x * (1 - p.lens.flat), at.y * (1 - p.lens.flat), at.z + p.nearest - p.view.Near}
	return at.dot(at)
}
