package model

import (
	"fmt"
	"image/color"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/qcam/collide"
)

// MaxPosedVertices limits the vertices of a model that is posed, and those that skins and morphs move in a level.
const MaxPosedVertices = 10_000_000

// CheckPosable reports whether a model is small enough to be posed whole.
func (m *Model) CheckPosable() error {
	total := 0
	for _, draw := range m.Draws {
		total += len(draw.Positions)
	}
	if total > MaxPosedVertices {
		return fmt.Errorf("%s: has %d vertices, and the limit for posing is %d", m.Name, total, MaxPosedVertices)
	}
	return nil
}

// flatten puts the rest pose's triangles into the parts. parts gives each draw's.
func (m *Model) flatten(parts []int, progress Progress) error {
	counts := make([]int, len(m.Parts))
	for i, draw := range m.Draws {
		counts[parts[i]] += len(draw.Indices) / 3
	}
	for i, count := range counts {
		part := &m.Parts[i]
		part.Triangles, part.Colors, part.Sources = make([]collide.Triangle, 0, count), make([]color.RGBA, 0, count), make([]Source, 0, count)
	}
	rest, deformed := NewPose(m), 0
	rest.placeNodes(nil)
	for i := range m.Draws {
		draw := &m.Draws[i]
		matrix := rest.matrixOf(draw)
		vertices := Posed{draw.Positions, draw.Normals, handednessOf(matrix)}
		if draw.Skin != nil || draw.Targets != nil {
			deformed += len(draw.Positions) * (1 + len(draw.Targets)/8)
			if deformed > MaxPosedVertices {
				return fmt.Errorf("its skins and morph targets move more than the limit of %d vertices", MaxPosedVertices)
			}
			vertices, matrix = Posed{}, mgl64.Ident4()
			rest.Deform(draw, &vertices)
		}
		if draw.Skin == nil && collapsed(rest.matrixOf(draw)) {
			continue
		}
		draw.RestNormals, draw.ToNormal = vertices.Normals, toNormal(matrix)
		draw.Mirrored, draw.OneSided = vertices.Handedness < 0, draw.Material.OneSided && vertices.Handedness != 0
		m.Parts[parts[i]].open(m.objectName(draw.Node))
		if err := m.Parts[parts[i]].addDraw(draw, i, vertices.Positions, matrix); err != nil {
			return err
		}
		progress(float64(i+1) / float64(len(m.Draws)))
	}
	return nil
}

// Corners returns the vertices of a draw's triangle, in the order that its part has them.
func (d *Draw) Corners(triangle int) [3]uint32 {
	corners := [3]uint32(d.Indices[3*triangle:])
	if d.Mirrored { // so that floors still face up
		corners[1], corners[2] = corners[2], corners[1]
	}
	return corners
}

func (p *Part) addDraw(draw *Draw, index int, positions []mgl64.Vec3, matrix mgl64.Mat4) error {
	for i := range len(draw.Indices) / 3 {
		var triangle collide.Triangle
		for k, corner := range draw.Corners(i) {
			triangle[k] = matrix.Mul4x1(positions[corner].Vec4(1)).Vec3()
			if !inRange(triangle[k]) {
				return fmt.Errorf("a mesh's position %d comes to %v; it must be finite (no NaN) and within ±%g", corner, triangle[k], MaxCoordinate)
			}
		}
		p.add(triangle, draw.Material.Color, Source{int32(index), int32(i)})
	}
	return nil
}
