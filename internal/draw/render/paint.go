package render

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/quell-go/quell/internal/files/model"
)

// brush is what one of a model's draws needs, to give its triangles their textures and smooth light.
type brush struct {
	item   *item
	toView *affine

	draw     *model.Draw
	plain    bool
	style    style
	normals  [][3]float32
	toNormal [3]point // rows, into view space
}

func (b *brush) sharedStyle() style {
	s := b.style
	s.shared = true
	return s
}

func (b *brush) load(draw *model.Draw, normals [][3]float32, toNormal *mgl32.Mat3) {
	if b.draw == draw {
		return
	}
	m, look := draw.Material, b.item.look
	b.draw, b.plain, b.normals = draw, draw.Plain(), normals
	b.style = style{material: m, opacity: float32(b.item.opacity) * m.Opacity, grid: b.item.grid && m.Texture == nil && draw.Colors == nil, glow: look.Glow || m.Unlit}
	b.style.tint = b.item.tint
	if m.Alpha == model.CutOut {
		b.style.opacity = float32(b.item.opacity) // the material's own only counts toward the cutoff
	}
	for i := 0; i < 3 && normals != nil; i++ {
		row := toNormal.Transpose().Mul3x1(mgl32.Vec3{float32(b.toView[i][0]), float32(b.toView[i][1]), float32(b.toView[i][2])})
		b.toNormal[i] = point{float64(row[0]), float64(row[1]), float64(row[2])}
	}
}

// colorOf is the colour of a draw outside a level, which has its own for those that give none.
func colorOf(draw *model.Draw) color.RGBA {
	switch {
	case draw.Material.Color.A != 0:
		return draw.Material.Color
	case draw.Colors != nil:
		return color.RGBA{255, 255, 255, 255}
	}
	return color.RGBA{205, 200, 192, 255}
}

// pigment is what varies over a painted triangle: u and v, red, green and blue, and the share of the sun.
type pigment [6]float32

// flatLit stands for a share of the sun where the shader is to light the face by its plane.
const flatLit = -1

// emitPainted emits the current polygon, which is what clipping left of a model's triangle, or lies in its plane.
// keys number the triangle's corners in p.placed, and vertices in its draw.
func (p *projector) emitPainted(b *brush, keys *[3]uint32, vertices [3]uint32, curved bool) {
	if b.plain && (!curved || b.style.glow) {
		p.emitFlat()
		return
	}
	var at [3]pigment
	for k, vertex := range vertices {
		b.dip(&at[k], vertex, &p.flat)
	}
	if curved && !b.style.glow {
		p.lightSmoothly(b, &at, vertices)
	}
	if texture := b.draw.Material.Texture; texture != nil {
		bringNearZero(&at, texture.Wrap)
	}
	spots, wash := [3]*spot(p.spots), &p.draft.wash
	if p.reshaped {
		spots = widestOnScreen(p.spots)
		ramp := rampOver(p.placed[keys[0]].point, p.placed[keys[1]].point, p.placed[keys[2]].point)
		at = [3]pigment{ramp.mix(&at, spots[0].point), ramp.mix(&at, spots[1].point), ramp.mix(&at, spots[2].point)}
	}
	second, third := ebiten.Vertex{Custom2: wash.origin.Custom2}, ebiten.Vertex{Custom2: wash.origin.Custom2}
	at[0].putIn(&wash.origin, spots[0])
	at[1].putIn(&second, spots[1])
	at[2].putIn(&third, spots[2])
	wash.slopeTo(&second, &third)
	if b.draw.Material.Alpha == model.Blended {
		p.emit(nil, b.style)
	} else {
		p.emit(p.into, b.style)
	}
}

// widestOnScreen returns the largest triangle in a fan of some corners.
func widestOnScreen(spots []*spot) (widest [3]*spot) {
	most := float32(-1)
	for i := 2; i < len(spots); i++ {
		if area := abs(twiceArea([][2]float32{spots[0].screen, spots[i-1].screen, spots[i].screen})); !(area <= most) {
			widest, most = [3]*spot{spots[0], spots[i-1], spots[i]}, area
		}
	}
	return widest
}

// dip gives a pigment the texture coordinates and the colour of a vertex, unlit.
func (b *brush) dip(own *pigment, vertex uint32, flat *ebiten.Vertex) {
	own[0], own[1], own[2], own[3], own[4], own[5] = 0, 0, flat.ColorR, flat.ColorG, flat.ColorB, flatLit
	if b.draw.UVs != nil {
		own[0], own[1] = b.draw.UVs[vertex][0], b.draw.UVs[vertex][1]
	}
	if b.draw.Colors != nil {
		c := b.draw.Colors[vertex]
		own.tint(float32(c.R)/255, float32(c.G)/255, float32(c.B)/255)
	}
}

// putIn multiplies by 1/w. The shader divides by it again, which corrects for perspective.
func (c *pigment) putIn(v *ebiten.Vertex, at *spot) {
	perW := at.perW
	v.DstX, v.DstY = at.screen[0], at.screen[1]
	v.SrcX, v.SrcY, v.ColorR, v.ColorG, v.ColorB, v.ColorA = c[0]*perW, c[1]*perW, c[2]*perW, c[3]*perW, c[4]*perW, c[5]*perW
}

// isCurved reports whether a triangle's corners have normals, that differ enough to be seen.
func isCurved(normals [][3]float32, vertices [3]uint32) bool {
	const least = 0.005 // radians; exporters' rounding leaves less than this on a flat face
	if normals == nil {
		return false
	}
	first := mgl32.Vec3(normals[vertices[0]])
	return max(first.Sub(normals[vertices[1]]).LenSqr(), first.Sub(normals[vertices[2]]).LenSqr()) > least*least*first.LenSqr()
}

// holed reports whether anything shows through a material, which may be nil.
func holed(m *model.Material) bool { return m != nil && m.Alpha != model.Opaque }

func (c *pigment) tint(r, g, b float32) { c[2], c[3], c[4] = c[2]*r, c[3]*g, c[4]*b }

// bringNearZero takes whole periods off the texture coordinates, since their error in the shader grows with their size.
func bringNearZero(at *[3]pigment, wraps [2]model.Wrap) {
	for k, wrap := range wraps {
		if periods := float32(int32(at[0][k]/2)) * 2; periods != 0 && wrap != model.Clamp {
			at[0][k], at[1][k], at[2][k] = at[0][k]-periods, at[1][k]-periods, at[2][k]-periods
		}
	}
}

// ramp gives the shares of a triangle's second and third corners, at a point in its plane.
type ramp struct{ origin, second, third point }

func rampOver(a, b, c point) ramp {
	u, v := b.sub(a), c.sub(a)
	n := u.cross(v)
	n = n.times(1 / n.dot(n))
	return ramp{a, v.cross(n), n.cross(u)}
}

func (r *ramp) mix(at *[3]pigment, where point) (mixed pigment) {
	offset := where.sub(r.origin)
	second, third := float32(offset.dot(r.second)), float32(offset.dot(r.third))
	for k := range mixed {
		mixed[k] = at[0][k] + (at[1][k]-at[0][k])*second + (at[2][k]-at[0][k])*third
	}
	return mixed
}
