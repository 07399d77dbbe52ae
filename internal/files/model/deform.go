package model

import (
	"cmp"

	"github.com/go-gl/mathgl/mgl64"
)

// affine is the top three rows of a matrix, row by row.
type affine [12]float64

func affineOf(m mgl64.Mat4) affine {
	return affine{m[0], m[4], m[8], m[12], m[1], m[5], m[9], m[13], m[2], m[6], m[10], m[14]}
}

// Deform writes the vertices of one of the model's draws, or of a subset of it: morphed, and then skinned or placed.
func (p *Pose) Deform(draw *Draw, into *Posed) {
	into.Positions = append(into.Positions[:0], draw.Positions...)
	into.Normals = append(into.Normals[:0], draw.Normals...)
	for i, target := range draw.Targets {
		if weights := p.nodes[draw.Node].weights; i < len(weights) && weights[i] != 0 {
			into.morph(target, weights[i])
		}
	}
	if draw.Skin != nil {
		p.usePalette(draw.Skin)
		into.skin(draw.Primitive, p.palette)
		into.Handedness = p.handedness
		return
	}
	matrix := p.matrixOf(draw)
	into.Handedness = handednessOf(matrix)
	rows, turn := affineOf(matrix), toNormal(matrix)
	for i := range into.Positions {
		v := &into.Positions[i]
		v[0], v[1], v[2] = rows.apply(v[0], v[1], v[2], 1)
	}
	for i, normal := range into.Normals {
		into.Normals[i] = turn.Mul3x1(normal)
	}
}

func handednessOf(m mgl64.Mat4) float64 { return float64(cmp.Compare(m.Mat3().Det(), 0)) }

func (m *affine) apply(x, y, z, w float64) (float64, float64, float64) {
	return m[0]*x + m[1]*y + m[2]*z + m[3]*w, m[4]*x + m[5]*y + m[6]*z + m[7]*w, m[8]*x + m[9]*y + m[10]*z + m[11]*w
}

func (v *Posed) morph(target Target, weight float64) {
	for i, offset := range target.Positions {
		for k := range 3 {
			v.Positions[i][k] += weight * float64(offset[k])
		}
	}
	for i := range min(len(target.Normals), len(v.Normals)) {
		for k := range 3 {
			v.Normals[i][k] += float32(weight) * target.Normals[i][k]
		}
	}
}

// usePalette works out a skin's joints. The skinned node's own transform takes no part, as glTF says.
func (p *Pose) usePalette(skin *Skin) {
	if p.paletteOf == skin {
		return
	}
	p.palette, p.paletteOf = p.palette[:0], skin
	least, most := 0.0, 0.0
	for i, joint := range skin.Joints {
		matrix := skin.InverseBinds[i]
		if joint >= 0 {
			matrix = p.matrices[joint].Mul4(matrix)
		}
		p.palette = append(p.palette, affineOf(matrix))
		own := handednessOf(matrix)
		least, most = min(least, own), max(most, own)
	}
	p.handedness = least + most
}

func (v *Posed) skin(primitive *Primitive, palette []affine) {
	var mixed affine
	for i := range v.Positions {
		joints, weights := &primitive.Joints[i], &primitive.Weights[i]
		m := &palette[joints[0]]
		if weights[0] != 1 {
			a, b := m, &palette[joints[1]]
			p, q := float64(weights[0]), float64(weights[1])
			if weights[2] == 0 && weights[3] == 0 {
				for k := range mixed {
					mixed[k] = a[k]*p + b[k]*q
				}
			} else {
				c, d, r, s := &palette[joints[2]], &palette[joints[3]], float64(weights[2]), float64(weights[3])
				for k := range mixed {
					mixed[k] = a[k]*p + b[k]*q + c[k]*r + d[k]*s
				}
			}
			m = &mixed
		}
		at := &v.Positions[i]
		at[0], at[1], at[2] = m.apply(at[0], at[1], at[2], 1)
		if i < len(v.Normals) {
			n := &v.Normals[i]
			x, y, z := m.apply(float64(n[0]), float64(n[1]), float64(n[2]), 0)
			n[0], n[1], n[2] = float32(x), float32(y), float32(z)
		}
	}
}
