package model

import (
	"cmp"
	"fmt"
	"image/color"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl64"
)

// The primitive modes that make triangles; points and lines come before them.
const (
	modeTriangles = 4
	modeStrip     = 5
	modeFan       = 6
)

// corners is the order in which a primitive uses its vertices.
type corners struct {
	indices                   *accessor // nil for all of them in turn
	mode, triangles, vertices int
}

func (r *gltfReader) corners(p *gltfPrimitive) (c corners, err error) {
	c.mode = modeTriangles
	if p.Mode != nil {
		c.mode = *p.Mode
	}
	position, ok := p.Attributes["POSITION"]
	if c.mode < 0 || c.mode > modeFan {
		return c, fmt.Errorf("mode %d is out of range: glTF has 0 to 6", c.mode)
	} else if c.mode < modeTriangles || !ok {
		r.model.report("passed over points and lines")
		return c, nil
	}
	positions, err := r.accessor(position, "VEC3")
	if err != nil {
		return c, err
	}
	count := positions.count
	if p.Indices != nil {
		if c.indices, err = r.accessor(*p.Indices, "SCALAR"); err != nil {
			return c, err
		}
		count = c.indices.count
	}
	c.vertices, c.triangles = positions.count, max(count-2, 0)
	if c.mode == modeTriangles {
		c.triangles = count / 3
	}
	return c, nil
}

// list returns three vertex indices for each triangle.
func (c *corners) list() ([]uint32, error) {
	list := make([]uint32, 0, 3*c.triangles)
	for i := range c.triangles {
		places := [3]int{3 * i, 3*i + 1, 3*i + 2}
		switch c.mode {
		case modeStrip:
			places = [3]int{i, i + 1 + i%2, i + 2 - i%2}
		case modeFan:
			places = [3]int{i + 1, i + 2, 0}
		}
		for _, place := range places {
			index := float64(place)
			if c.indices != nil {
				index = c.indices.at(place, 0)
			}
			if !(index >= 0 && index < float64(c.vertices)) {
				return nil, fmt.Errorf("vertex index %.0f is out of range: there are %d positions", index, c.vertices)
			}
			list = append(list, uint32(index))
		}
	}
	return list, nil
}

func (r *gltfReader) countTriangles(mesh int) (count int, err error) {
	for i := range r.doc.Meshes[mesh].Primitives {
		c, err := r.corners(&r.doc.Meshes[mesh].Primitives[i])
		if err != nil {
			return 0, fmt.Errorf("mesh %d, primitive %d: %w", mesh, i, err)
		}
		count += c.triangles
	}
	return count, nil
}

// countTargets returns the most morph targets of any primitive of a mesh, which may be nil. Exporters leave them off those that do not move.
func (r *gltfReader) countTargets(mesh *int) int {
	if mesh == nil {
		return 0
	}
	if _, known := r.targets[*mesh]; !known {
		for _, primitive := range r.doc.Meshes[*mesh].Primitives {
			r.targets[*mesh] = max(r.targets[*mesh], len(primitive.Targets))
		}
	}
	return r.targets[*mesh]
}

func (r *gltfReader) mesh(index int) (primitives []*Primitive, err error) {
	if known, ok := r.meshes[index]; ok {
		return known, nil
	}
	for i := range r.doc.Meshes[index].Primitives {
		spec := &r.doc.Meshes[index].Primitives[i]
		c, _ := r.corners(spec) // countTriangles has read them
		if c.triangles == 0 {
			continue
		}
		primitive, err := r.primitive(spec, c)
		if err != nil {
			return nil, fmt.Errorf("mesh %d, primitive %d: %w", index, i, err)
		}
		primitives = append(primitives, primitive)
	}
	r.meshes[index] = primitives
	return primitives, nil
}

func (r *gltfReader) primitive(spec *gltfPrimitive, c corners) (*Primitive, error) {
	look, materialErr := r.surface(spec.Material)
	indices, indicesErr := c.list()
	positions, err := listOf(r, spec.Attributes["POSITION"], "VEC3", "position", func(a *accessor, i int) mgl64.Vec3 {
		return mgl64.Vec3{a.at(i, 0), a.at(i, 1), a.at(i, 2)}
	})
	if err = cmp.Or(materialErr, indicesErr, err); err != nil {
		return nil, err
	}
	p := &Primitive{Material: look.Material, Indices: indices, Positions: positions}
	p.Normals = attribute(r, p, spec.Attributes, "NORMAL", "", (*accessor).triple)
	p.Colors = attribute(r, p, spec.Attributes, "COLOR_0", "", func(a *accessor, i int) color.RGBA { return fromLinear(a.at(i, 0), a.at(i, 1), a.at(i, 2)) })
	if !slices.ContainsFunc(p.Colors, func(c color.RGBA) bool { return c != white }) {
		p.Colors = nil
	}
	if look.Texture != nil || look.EmissiveTexture != nil {
		p.UVs = attribute(r, p, spec.Attributes, fmt.Sprint("TEXCOORD_", look.uvSet), fmt.Sprint(look.toUV), func(a *accessor, i int) [2]float32 {
			uv := look.toUV.Mul3x1(mgl64.Vec3{a.at(i, 0), a.at(i, 1), 1})
			return [2]float32{float32(uv[0]), float32(uv[1])}
		})
	}
	r.readWeights(p, spec)
	for _, target := range spec.Targets {
		p.Targets = append(p.Targets, Target{attribute(r, p, target, "POSITION", "", (*accessor).triple), attribute(r, p, target, "NORMAL", "", (*accessor).triple)})
	}
	p.settleNormals()
	return p, nil
}

var attributeTypes = map[string][]string{
	"POSITION": {"VEC3"}, "NORMAL": {"VEC3"}, "COLOR": {"VEC3", "VEC4"}, "TEXCOORD": {"VEC2"}, "JOINTS": {"VEC4"}, "WEIGHTS": {"VEC4"},
}

// attribute returns a list with a value for each vertex, or nil. A broken one is only noted, since the shape is whole without it.
func attribute[T any](r *gltfReader, p *Primitive, attributes map[string]int, name, use string, element func(*accessor, int) T) []T {
	index, ok := attributes[name]
	if !ok {
		return nil
	}
	semantic, _, _ := strings.Cut(name, "_")
	kind := attributeTypes[semantic][0]
	if index >= 0 && index < len(r.doc.Accessors) && slices.Contains(attributeTypes[semantic], r.doc.Accessors[index].Type) {
		kind = r.doc.Accessors[index].Type
	}
	list, err := listOf(r, index, kind, name+use, element)
	if err == nil && len(list) != len(p.Positions) {
		err = fmt.Errorf("accessor %d has %d values for %d positions", index, len(list), len(p.Positions))
	}
	if err != nil {
		r.model.note("a mesh's %s is passed over: %v", name, err)
		return nil
	}
	return list
}
