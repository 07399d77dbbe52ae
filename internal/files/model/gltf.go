package model

import (
	"errors"
	"fmt"
	"image/color"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/qcam/collide"
)

// The primitive modes that make triangles; points and lines come before them.
const (
	modeTriangles = 4
	modeStrip     = 5
	modeFan       = 6
)

type gltfReader struct {
	*source
	doc       *document
	blob      []byte
	model     Model
	buffers   map[int][]byte
	accessors map[int]*accessor
	meshes    map[int]*gltfMesh
	loaded    int64 // bytes of external buffers
	sparse    int   // values in sparse accessors
}

type gltfMesh struct {
	surfaces  []surface
	triangles int
}

// surface is a primitive that has triangles.
type surface struct {
	positions, indices *accessor
	mode, triangles    int
	shade              color.RGBA
}

func readGLTF(in *source) (*Model, error) {
	r := gltfReader{source: in, buffers: map[int][]byte{}, accessors: map[int]*accessor{}, meshes: map[int]*gltfMesh{}}
	r.model.Parts = []Part{{}}
	if err := r.read(); err != nil {
		return nil, fmt.Errorf("%s: %w", in.name, err)
	}
	return &r.model, nil
}

func (r *gltfReader) read() error {
	text, blob, err := splitGLB(r.data)
	if err != nil {
		return err
	}
	r.blob = blob
	if r.doc, err = parseDocument(text); err != nil {
		return err
	}
	placed, err := r.place()
	if err != nil {
		return err
	}
	placed = slices.DeleteFunc(placed, func(p placement) bool { return r.doc.Nodes[p.node].Mesh == nil })
	total, err := r.reserve(placed)
	if err != nil {
		return err
	}
	done := 0
	for _, p := range placed {
		mesh := r.meshes[*r.doc.Nodes[p.node].Mesh]
		copies, _ := r.instances(p.node) // reserve has checked them
		for i := 0; i < copies.count && mesh.triangles > 0; i++ {
			if err := mesh.emit(&r.model.Parts[p.part], p.matrix.Mul4(copies.matrix(i))); err != nil {
				return fmt.Errorf("node %d, mesh %d: %w", p.node, *r.doc.Nodes[p.node].Mesh, err)
			}
			done += mesh.triangles
			r.progress(float64(done) / float64(total))
		}
	}
	return nil
}

// reserve counts every triangle before it makes room for any.
func (r *gltfReader) reserve(placed []placement) (total int, err error) {
	counts := make([]int, len(r.model.Parts))
	for _, p := range placed {
		mesh, err := r.mesh(*r.doc.Nodes[p.node].Mesh)
		copies, copiesErr := r.instances(p.node)
		if err = errors.Join(err, copiesErr); err != nil {
			return 0, fmt.Errorf("node %d: %w", p.node, err)
		}
		if mesh.triangles > 0 && copies.count > (MaxTriangles-total)/mesh.triangles {
			return 0, fmt.Errorf("has %w, after instancing", errTooMany)
		}
		counts[p.part] += copies.count * mesh.triangles
		total += copies.count * mesh.triangles
	}
	if total == 0 {
		return 0, errors.New("its scene has no triangles (points and lines do not count)")
	}
	for i, count := range counts {
		r.model.Parts[i].Triangles, r.model.Parts[i].Colors = make([]collide.Triangle, 0, count), make([]color.RGBA, 0, count)
	}
	return total, nil
}

func (r *gltfReader) mesh(index int) (*gltfMesh, error) {
	if err := within("mesh", index, len(r.doc.Meshes)); err != nil || r.meshes[index] != nil {
		return r.meshes[index], err
	}
	mesh := &gltfMesh{}
	for i, primitive := range r.doc.Meshes[index].Primitives {
		s, err := r.surface(primitive)
		if err != nil {
			return nil, fmt.Errorf("mesh %d, primitive %d: %w", index, i, err)
		}
		if s.triangles > 0 {
			mesh.surfaces, mesh.triangles = append(mesh.surfaces, s), mesh.triangles+s.triangles
		}
	}
	r.meshes[index] = mesh
	return mesh, nil
}

func (r *gltfReader) surface(p gltfPrimitive) (s surface, err error) {
	if s.mode = modeTriangles; p.Mode != nil {
		s.mode = *p.Mode
	}
	position, ok := p.Attributes["POSITION"]
	if s.mode < 0 || s.mode > modeFan {
		return s, fmt.Errorf("mode %d is out of range: glTF has 0 to 6", s.mode)
	} else if s.mode < modeTriangles || !ok {
		return s, nil
	}
	if s.positions, err = r.accessor(position, "VEC3"); err != nil {
		return s, err
	}
	corners := s.positions.count
	if p.Indices != nil {
		if s.indices, err = r.accessor(*p.Indices, "SCALAR"); err != nil {
			return s, err
		}
		corners = s.indices.count
	}
	if s.triangles = corners - 2; s.mode == modeTriangles {
		s.triangles = corners / 3
	}
	if p.Material == nil {
		return s, nil
	}
	if err = within("material", *p.Material, len(r.doc.Materials)); err == nil {
		// Pure white is the default, and stands for a texture, which is not read.
		if rgb := r.doc.Materials[*p.Material].PBRMetallicRoughness.BaseColorFactor; len(rgb) >= 3 && min(rgb[0], rgb[1], rgb[2]) < 1 {
			s.shade = fromLinear(rgb[0], rgb[1], rgb[2])
		}
	}
	return s, err
}

func (m *gltfMesh) emit(part *Part, matrix mgl64.Mat4) (err error) {
	mirrored := matrix.Mat3().Det() < 0
	for _, s := range m.surfaces {
		for i := range s.triangles {
			corners := [3]int{3 * i, 3*i + 1, 3*i + 2}
			switch s.mode {
			case modeStrip:
				corners = [3]int{i, i + 1 + i%2, i + 2 - i%2}
			case modeFan:
				corners = [3]int{i + 1, i + 2, 0}
			}
			if mirrored { // so that floors still face up
				corners[1], corners[2] = corners[2], corners[1]
			}
			var triangle collide.Triangle
			for k, corner := range corners {
				if triangle[k], err = s.corner(corner, &matrix); err != nil {
					return err
				}
			}
			part.add(triangle, s.shade)
		}
	}
	return nil
}

func (s *surface) corner(i int, matrix *mgl64.Mat4) (mgl64.Vec3, error) {
	if s.indices != nil {
		index := s.indices.at(i, 0)
		if !(index >= 0 && index < float64(s.positions.count)) {
			return mgl64.Vec3{}, fmt.Errorf("vertex index %.0f is out of range: there are %d positions", index, s.positions.count)
		}
		i = int(index)
	}
	point := matrix.Mul4x1(mgl64.Vec4{s.positions.at(i, 0), s.positions.at(i, 1), s.positions.at(i, 2), 1}).Vec3()
	if !inRange(point) {
		return point, fmt.Errorf("position %d comes to %v; it must be finite (no NaN) and within ±%g", i, point, MaxCoordinate)
	}
	return point, nil
}
