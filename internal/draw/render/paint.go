package render

import (
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/internal/files/model"
	"github.com/quell-go/quell/qcam"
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

func (b *brush) load(draw *model.Draw, normals [][3]float32, toNormal *mgl32.Mat3) {
	if b.draw == draw {
		return
	}
	m, look := draw.Material, b.item.look
	b.draw, b.plain, b.normals = draw, draw.Plain(), normals
	b.style = style{material: m, opacity: float32(b.item.opacity) * m.Opacity, grid: look.Grid && m.Texture == nil && draw.Colors == nil, glow: look.Glow || m.Unlit}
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

// emitPainted emits the polygon in hand, which is what clipping left of a model's triangle.
func (p *projector) emitPainted(b *brush, corners *[3]point, vertices [3]uint32, curved bool) {
	if b.plain && (!curved || b.style.glow) {
		p.emitFlat()
		return
	}
	var at [3]pigment
	for k, vertex := range vertices {
		at[k] = pigment{2: p.flat.ColorR, 3: p.flat.ColorG, 4: p.flat.ColorB, 5: flatLit}
		if b.draw.UVs != nil {
			at[k][0], at[k][1] = b.draw.UVs[vertex][0], b.draw.UVs[vertex][1]
		}
		if b.draw.Colors != nil {
			c := b.draw.Colors[vertex]
			at[k].tint(float32(c.R)/255, float32(c.G)/255, float32(c.B)/255)
		}
	}
	if curved && !b.style.glow {
		p.lightSmoothly(b, &at, vertices)
	}
	if texture := b.draw.Material.Texture; texture != nil {
		bringNearZero(&at, texture.Wrap)
	}
	for i, corner := range p.corners {
		own := &at[min(i, 2)]
		if p.clipped {
			mixed := mixAt(&at, corners, corner)
			own = &mixed
		}
		near, v := float32(-1/corner.z), &p.draft.vertices[i] // the shader divides by it again, which corrects for perspective
		v.SrcX, v.SrcY, v.ColorR, v.ColorG, v.ColorB, v.ColorA = own[0]*near, own[1]*near, own[2]*near, own[3]*near, own[4]*near, own[5]*near
	}
	if b.draw.Material.Alpha == model.Blended {
		p.emit(nil, b.style)
	} else {
		p.emit(p.into, b.style)
	}
}

// isCurved reports whether a triangle's corners have normals, and not all the same.
func isCurved(normals [][3]float32, vertices [3]uint32) bool {
	return normals != nil && (normals[vertices[0]] != normals[vertices[1]] || normals[vertices[0]] != normals[vertices[2]])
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

// mixAt interpolates a triangle's pigments at a point of it.
func mixAt(at *[3]pigment, corners *[3]point, where point) (mixed pigment) {
	u, v, offset := corners[1].sub(corners[0]), corners[2].sub(corners[0]), where.sub(corners[0])
	n := u.cross(v)
	second, third := float32(offset.cross(v).dot(n)/n.dot(n)), float32(u.cross(offset).dot(n)/n.dot(n))
	for k := range mixed {
		mixed[k] = at[0][k] + (at[1][k]-at[0][k])*second + (at[2][k]-at[0][k])*third
	}
	return mixed
}

// lighting is the directions of light.kage, in view space.
type lighting struct{ up, side, sun point }

func lightingFor(view qcam.View) lighting {
	turned := func(v mgl64.Vec3) point {
		v = view.Rotation.Conjugate().Rotate(v)
		return point{v[0], v[1], v[2]}
	}
	return lighting{turned(mgl64.Vec3{0, 1, 0}), turned(mgl64.Vec3{-0.035, 0, 0.05}), turned(toSun)}
}

// lightSmoothly lights each corner by its own normal, as light.kage does a face. A vertex has no room for
// a normal, so its colour takes the ambient light, over that of a wall, and its last number the sun.
func (p *projector) lightSmoothly(b *brush, at *[3]pigment, vertices [3]uint32) {
	var normals [3]point
	facing := 0.0
	for k, vertex := range vertices {
		n := &b.normals[vertex]
		own := point{float64(n[0]), float64(n[1]), float64(n[2])}
		normals[k] = point{b.toNormal[0].dot(own), b.toNormal[1].dot(own), b.toNormal[2].dot(own)}
		facing += normals[k].dot(p.normal)
		if length := normals[k].dot(normals[k]); !(length > 0 && length < math.MaxFloat32) {
			return
		}
	}
	for k, n := range normals {
		n = n.times(math.Copysign(1/math.Sqrt(n.dot(n)), facing)) // the back of a face is lit too
		up, extra := float32(n.dot(p.lighting.up)), float32(n.dot(p.lighting.side)+0.11*(math.Abs(n.z)-0.7))
		green := 1 + (0.085*up+extra)*(1/0.602)
		at[k].tint(1+(0.045*up+extra)*(1/0.592), green, 1+(0.14*up+extra)*(1/0.667))
		at[k][5] = float32(math.Sqrt(max(n.dot(p.lighting.sun), 0))) / green
	}
}
