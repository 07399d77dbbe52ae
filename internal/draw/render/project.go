package render

import (
	"cmp"
	"image/color"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
)

// far is the distance, in metres, beyond which nothing is drawn. Fog has hidden it long before.
const far = 1000

// batch is the triangles of one draw call.
type batch struct {
	vertices []ebiten.Vertex
	indices  []uint32
}

func (b *batch) fan(first, count int) {
	for i := first + 2; i < first+count; i++ {
		b.indices = append(b.indices, uint32(first), uint32(i-1), uint32(i))
	}
}

// veil is a see-through polygon, waiting to be put in order.
type veil struct {
	first, count int
	distance     float64 // squared, to its middle
}

// projector culls, transforms and clips a world's polygons into screen triangles.
type projector struct {
	solid, faded batch
	veils        []veil

	view                    qcam.View
	toView                  mgl64.Mat4
	focal, centreX, centreY float64 // pixels
	planes                  [6]mgl64.Vec4
	slopeX, slopeY          float64
	style                   ebiten.Vertex // of the polygon in hand
	corners, spare          []point
}

func (p *projector) project(items []item, view qcam.View, width, height int) {
	p.solid, p.faded = batch{p.solid.vertices[:0], p.solid.indices[:0]}, batch{p.faded.vertices[:0], p.faded.indices[:0]}
	p.veils, p.view, p.toView = p.veils[:0], view, view.ViewMatrix()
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
	slices.SortStableFunc(p.veils, func(a, b veil) int { return cmp.Compare(b.distance, a.distance) })
	for _, v := range p.veils {
		p.faded.fan(v.first, v.count)
	}
}

func (p *projector) item(it *item) {
	toView := affineOf(p.toView.Mul4(matrixOf(it.pose)))
	var planes [6]mgl64.Vec4
	for i := range planes {
		if planes[i] = toView.pullBack(p.planes[i]); planes[i].Dot(it.centre.Vec4(1)) < -it.reach(planes[i]) {
			return
		}
	}
	p.style = ebiten.Vertex{ColorA: float32(it.opacity), SrcX: flag(it.look.Grid), SrcY: flag(it.look.Glow)}
	p.paint(it.look.Color)
	if mesh := it.look.Shape.Mesh(); mesh != nil {
		colors := it.look.Colors
		mesh.Cull(planes[:], func(index int, t *collide.Triangle) {
			if index < len(colors) {
				p.paint(colors[index])
			}
			p.corners = append(p.corners[:0], toView.apply(&t[0]), toView.apply(&t[1]), toView.apply(&t[2]))
			p.polygon()
		})
		return
	}
	eye := it.pose.ToLocal(p.view.Position).Vec4(-1)
	for i, face := range it.faces {
		if it.planes[i].Dot(eye) <= 0 { // it faces away
			continue
		}
		p.corners = p.corners[:0]
		for k := range face {
			p.corners = append(p.corners, toView.apply(&face[k]))
		}
		p.polygon()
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
	p.style.ColorR, p.style.ColorG, p.style.ColorB = float32(c.R)*unit, float32(c.G)*unit, float32(c.B)*unit
}

// polygon emits p.corners, which are in view space.
func (p *projector) polygon() {
	a, b, c := p.corners[0], p.corners[1], p.corners[2]
	if !p.clip() {
		return
	}
	into := &p.solid
	if p.style.ColorA < 0.996 {
		into = &p.faded
	}
	var screen [16][2]float32 // a face's corners, and one more for each plane
	var middle point
	nearest := 0.0
	for i, corner := range p.corners {
		near := -1 / corner.z
		screen[i] = [2]float32{float32(p.centreX + corner.x*near*p.focal), float32(p.centreY - corner.y*near*p.focal)}
		if near > nearest {
			nearest = near
		}
		middle = point{middle.x + corner.x, middle.y + corner.y, middle.z + corner.z}
	}
	count := len(p.corners)
	u, v := point{b.x - a.x, b.y - a.y, b.z - a.z}, point{c.x - a.x, c.y - a.y, c.z - a.z}
	n := point{u.y*v.z - u.z*v.y, u.z*v.x - u.x*v.z, u.x*v.y - u.y*v.x}
	distance := n.x*a.x + n.y*a.y + n.z*a.z
	if missesPixels(screen[:count]) || distance*distance <= 1e-14*(n.x*n.x+n.y*n.y+n.z*n.z) { // or is seen edge on
		return
	}

	// Over the polygon, 1/w is Custom0·x + Custom1·y + Custom2, from the centre of the screen.
	perPixel := 1 / (distance * p.focal)
	p.style.Custom0, p.style.Custom1 = float32(n.x*perPixel), float32(-n.y*perPixel)
	p.style.Custom2, p.style.Custom3 = float32(-n.z*p.focal*perPixel), float32(nearest)
	first := len(into.vertices)
	for i := range count {
		into.vertices = append(into.vertices, p.style)
		vertex := &into.vertices[first+i]
		vertex.DstX, vertex.DstY = screen[i][0], screen[i][1]
	}
	if into == &p.solid {
		into.fan(first, count)
	} else {
		p.veils = append(p.veils, veil{first, count, middle.vec().LenSqr() / float64(count*count)})
	}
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
