package render

import (
	"cmp"
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
)

// far is the distance, in metres, beyond which nothing is drawn. Fog has hidden it long before.
const far = 1000

// projector culls, transforms and clips a world's polygons into screen triangles.
type projector struct {
	solid layer
	veils veils

	view                    qcam.View
	toView                  mgl64.Mat4
	focal, centreX, centreY float64 // pixels
	planes                  [6]mgl64.Vec4
	slopeX, slopeY          float64

	// Of the item and the polygon in hand.
	into           *layer        // nil if it is see-through
	flat           ebiten.Vertex // its colour and flags
	corners, spare []point
	normal         point // not of unit length, and toward the eye
	clipped        bool
	projected      [16]ebiten.Vertex // a face's corners, and one more for each plane
	placed         []point           // a posed model's vertices, in view space
	lighting       lighting
}

func (p *projector) project(items []item, view qcam.View, width, height int) {
	p.solid.reset()
	p.veils.reset()
	p.view, p.toView, p.lighting = view, view.ViewMatrix(), lightingFor(view)
	p.centreX, p.centreY = float64(width)/2, float64(height)/2
	p.focal = p.centreY / math.Tan(mgl64.DegToRad(view.FOV)/2)
	p.slopeX, p.slopeY = p.centreX/p.focal, p.centreY/p.focal
	p.planes = [6]mgl64.Vec4{
		{0, 0, -1, -view.Near}, {1, 0, -p.slopeX, 0}, {-1, 0, -p.slopeX, 0}, {0, 1, -p.slopeY, 0}, {0, -1, -p.slopeY, 0}, {0, 0, 1, far},
	}
	for i := range items {
		if items[i].opacity > 0.004 {
			p.item(&items[i])
		}
	}
	p.veils.order()
}

func (p *projector) item(it *item) {
	toView := affineOf(p.toView.Mul4(it.matrix()))
	var planes [6]mgl64.Vec4
	for i := range planes {
		if planes[i] = toView.pullBack(p.planes[i]); planes[i].Dot(it.centre.Vec4(1)) < -it.reach(planes[i]) {
			return
		}
	}
	p.flat = ebiten.Vertex{ColorA: float32(it.opacity), SrcX: flag(it.look.Grid), SrcY: flag(it.look.Glow)}
	p.paint(it.look.Color)
	switch {
	case it.opacity >= 0.996:
		p.into, p.flat.ColorA = &p.solid, 1
	case it.faded != donburi.Null && it.look.Transparency <= 0 || it.posed != nil:
		p.into = p.veils.ghostOf(cmp.Or(it.faded, it.entity), toView.apply(&it.centre).vec().LenSqr())
	default:
		p.into = nil
	}
	switch {
	case it.posed != nil:
		p.posedModel(it, &toView)
	case it.look.Shape.Mesh() != nil:
		p.mesh(it, &toView, planes[:])
	default:
		p.faces(it, &toView)
	}
}

func (p *projector) mesh(it *item, toView *affine, planes []mgl64.Vec4) {
	colors, brush := it.look.Colors, brush{item: it, toView: toView}
	it.look.Shape.Mesh().Cull(planes, func(index int, t *collide.Triangle) {
		corners := [3]point{toView.apply(&t[0]), toView.apply(&t[1]), toView.apply(&t[2])}
		if p.corners = append(p.corners[:0], corners[:]...); !p.polygon() {
			return
		}
		if index < len(colors) {
			p.paint(colors[index])
		}
		if it.part == nil {
			p.emitFlat()
			return
		}
		source := it.part.Sources[index]
		draw := &it.model.Draws[source.Draw]
		brush.load(draw, draw.RestNormals, &draw.ToNormal)
		p.emitPainted(&brush, &corners, draw.Corners(int(source.Triangle)))
	})
}

func (p *projector) posedModel(it *item, toView *affine) {
	brush, unturned := brush{item: it, toView: toView}, mgl32.Ident3()
	for i := range it.model.Draws {
		draw, posed := &it.model.Draws[i], &it.posed.Draws[i]
		brush.load(draw, posed.Normals, &unturned)
		p.paint(colorOf(draw))
		p.placed = p.placed[:0]
		for k := range posed.Positions {
			p.placed = append(p.placed, toView.apply(&posed.Positions[k]))
		}
		for at := 0; at < len(draw.Indices); at += 3 {
			vertices := [3]uint32(draw.Indices[at:])
			corners := [3]point{p.placed[vertices[0]], p.placed[vertices[1]], p.placed[vertices[2]]}
			if p.corners = append(p.corners[:0], corners[:]...); p.polygon() {
				p.emitPainted(&brush, &corners, vertices)
			}
		}
	}
}

func (p *projector) faces(it *item, toView *affine) {
	eye := it.pose.ToLocal(p.view.Position).Vec4(-1)
	for i, face := range it.faces {
		if it.planes[i].Dot(eye) <= 0 { // it faces away
			continue
		}
		p.corners = p.corners[:0]
		for k := range face {
			p.corners = append(p.corners, toView.apply(&face[k]))
		}
		if p.polygon() {
			p.emitFlat()
		}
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

// polygon clips p.corners, which are in view space, and places them in p.projected. It reports whether any pixel is covered.
func (p *projector) polygon() bool {
	a, b, c := p.corners[0], p.corners[1], p.corners[2]
	if !p.clip() {
		return false
	}
	var screen [len(p.projected)][2]float32
	nearest := 0.0
	for i, corner := range p.corners {
		near := -1 / corner.z
		screen[i] = [2]float32{float32(p.centreX + corner.x*near*p.focal), float32(p.centreY - corner.y*near*p.focal)}
		if near > nearest {
			nearest = near
		}
	}
	n := b.sub(a).cross(c.sub(a))
	distance := n.dot(a)
	if missesPixels(screen[:len(p.corners)]) || distance*distance <= 1e-14*n.dot(n) { // or is seen edge on
		return false
	}
	p.normal = n.times(-distance)
	// Over the polygon, 1/w is Custom0·x + Custom1·y + Custom2, from the centre of the screen.
	perPixel := 1 / (distance * p.focal)
	for i := range p.corners {
		v := &p.projected[i]
		v.DstX, v.DstY = screen[i][0], screen[i][1]
		v.Custom0, v.Custom1, v.Custom2, v.Custom3 = float32(n.x*perPixel), float32(-n.y*perPixel), float32(-n.z*p.focal*perPixel), float32(nearest)
	}
	return true
}

func (p *projector) emitFlat() {
	for i := range p.corners {
		v, f := &p.projected[i], &p.flat
		v.SrcX, v.SrcY, v.ColorR, v.ColorG, v.ColorB, v.ColorA = f.SrcX, f.SrcY, f.ColorR, f.ColorG, f.ColorB, f.ColorA
	}
	p.emit(p.into, style{})
}

// emit puts the projected polygon in a layer or, with none, among the veils.
func (p *projector) emit(into *layer, s style) {
	polygon := p.projected[:len(p.corners)]
	if into != nil {
		into.batchOf(s).add(polygon)
		return
	}
	var sum point
	for _, corner := range p.corners {
		sum = sum.sub(corner)
	}
	p.veils.add(polygon, s, sum.dot(sum)/float64(len(polygon)*len(polygon)))
}

// missesPixels reports whether a polygon lies between two rows or two columns of pixel centres.
func missesPixels(screen [][2]float32) bool {
	const snap = 0.13 // pixels: drivers move vertices onto a finer grid, by up to this
	for k := range 2 {
		cell, between := int32(screen[0][k]+0.5), true
		for i := range screen {
			between = between && int32(screen[i][k]+0.5-snap) == cell && int32(screen[i][k]+0.5+snap) == cell
		}
		if between {
			return true
		}
	}
	return false
}
