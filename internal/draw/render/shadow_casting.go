package render

import (
	"image"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/internal/draw/raster"
	"github.com/quell-go/quell/internal/files/model"
	"github.com/quell-go/quell/qcam/collide"
)

const slopeBias, maxBias = 0.6, 0.15 * 65535 / shadowDepth // the second is 15 cm

// draw adds a caster to an area of the buffer, whose texels are at shift from there in the map.
func (s *shadowMap) draw(c *caster, area image.Rectangle, shift image.Point) {
	toMap := c.toMap
	toMap[0][3], toMap[1][3] = toMap[0][3]-float64(shift.X), toMap[1][3]-float64(shift.Y)
	triangle := func(p, q, r *mgl64.Vec3, mask raster.Mask) {
		s.buffer.Masked(toMap.apply(p).vec(), toMap.apply(q).vec(), toMap.apply(r).vec(), area, slopeBias, maxBias, mask)
	}
	it := &c.item
	if it.posed != nil {
		s.drawPosed(it.posed, &toMap, area)
	}
	if mesh := c.shape.Mesh(); mesh != nil {
		column := [4]mgl64.Vec4{
			toMap.pullBack(mgl64.Vec4{1, 0, 0, -float64(area.Min.X)}), toMap.pullBack(mgl64.Vec4{-1, 0, 0, float64(area.Max.X)}),
			toMap.pullBack(mgl64.Vec4{0, 1, 0, -float64(area.Min.Y)}), toMap.pullBack(mgl64.Vec4{0, -1, 0, float64(area.Max.Y)}),
		}
		mesh.Cull(column[:], func(index int, t *collide.Triangle) {
			var mask raster.Mask
			if it.part != nil {
				source := it.part.Sources[index]
				if draw := &it.model.Draws[source.Draw]; draw.Material.Alpha != model.Opaque {
					mask = s.stencil.of(draw, draw.Corners(int(source.Triangle)))
				}
			}
			triangle(&t[0], &t[1], &t[2], mask)
		})
	}
	for i, face := range c.faces {
		if c.planes[i].Vec3().Dot(c.toMap[2].Vec3()) < 0 { // it faces the sun
			for k := 2; k < len(face); k++ {
				triangle(&face[0], &face[k-1], &face[k], nil)
			}
		}
	}
}

func (s *shadowMap) drawPosed(p *posedModel, toMap *affine, area image.Rectangle) {
	for i := range p.casting.Draws {
		if p.hidden[i] {
			continue
		}
		draw, positions := &p.casting.Draws[i], p.pose.Draws[i].Positions
		away := p.pose.Draws[i].Handedness * s.axes.Det() // the sign of the area of a face that is turned from the sun
		s.placed = s.placed[:0]
		for k := range positions {
			s.placed = append(s.placed, toMap.apply(&positions[k]).vec())
		}
		for at := 0; at < len(draw.Indices); at += 3 {
			vertices := [3]uint32(draw.Indices[at:])
			a, b, c := &s.placed[vertices[0]], &s.placed[vertices[1]], &s.placed[vertices[2]]
			if at >= p.casting.closed[i] || away*((b[0]-a[0])*(c[1]-a[1])-(b[1]-a[1])*(c[0]-a[0])) <= 0 {
				s.buffer.Masked(*a, *b, *c, area, slopeBias, maxBias, s.stencil.of(draw, vertices))
			}
		}
	}
}

// stencil lets the sun through a triangle where its material is clear.
type stencil struct {
	material *model.Material
	uvs      [3][2]float32
	mask     raster.Mask // covers, bound once
}

// of returns the mask of a triangle, which is good until the next call, or nil if it is opaque.
func (s *stencil) of(draw *model.Draw, vertices [3]uint32) raster.Mask {
	if draw.Material.Alpha == model.Opaque {
		return nil
	}
	s.material, s.uvs = draw.Material, [3][2]float32{}
	for k := 0; k < 3 && draw.UVs != nil; k++ {
		s.uvs[k] = draw.UVs[vertices[k]]
	}
	if s.mask == nil {
		s.mask = s.covers
	}
	return s.mask
}

// dither is the alpha from which each texel of a square of four is in shade. The shader's filter evens them out.
var dither = [2][2]float32{{0.125, 0.625}, {0.875, 0.375}}

func (s *stencil) covers(x, y int, second, third float64) bool {
	alpha := s.material.Opacity
	if texture := s.material.Texture; texture != nil {
		at := func(k int) float64 {
			return float64(s.uvs[0][k]) + float64(s.uvs[1][k]-s.uvs[0][k])*second + float64(s.uvs[2][k]-s.uvs[0][k])*third
		}
		alpha *= texture.AlphaAt(at(0), at(1))
	}
	if s.material.Alpha == model.CutOut {
		return alpha >= s.material.Cutoff
	}
	return alpha > dither[y&1][x&1]
}
