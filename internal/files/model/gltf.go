package model

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

type gltfReader struct {
	*source
	doc   *document
	blob  []byte
	model Model

	// What has been read so far, by its index in the file.
	buffers, unpacked map[int][]byte
	accessors         map[int]*accessor
	lists             map[listKey]any
	meshes            map[int][]*Primitive
	materials         map[int]*surface
	images            map[gltfImageKey]*Image
	skins             map[int]*Skin
	targets           map[int]int // by mesh

	nodeIndex []int // in the model, or −1
	drawParts []int // by draw
	loaded    int64 // bytes of external buffers
	spent     int64 // bytes unpacked
	sparse    int   // values in sparse accessors
}

func newGLTFReader(in *source) *gltfReader {
	return &gltfReader{
		source: in, model: Model{Name: in.name, Parts: []Part{{}}},
		buffers: map[int][]byte{}, unpacked: map[int][]byte{}, accessors: map[int]*accessor{}, lists: map[listKey]any{},
		meshes: map[int][]*Primitive{}, materials: map[int]*surface{}, images: map[gltfImageKey]*Image{}, skins: map[int]*Skin{},
		targets: map[int]int{},
	}
}

func readGLTF(in *source) (*Model, error) {
	r := newGLTFReader(in)
	if err := r.read(); err != nil {
		return nil, fmt.Errorf("%s: %w", in.name, err)
	}
	r.model.low, r.model.high = r.model.measure()
	read := r.model // a copy, so that the file's bytes can be freed
	return &read, nil
}

func (r *gltfReader) readNodes() ([]placement, error) {
	text, blob, err := splitGLB(r.data)
	if err != nil {
		return nil, err
	}
	r.blob = blob
	if r.doc, err = parseDocument(text); err != nil {
		return nil, err
	}
	r.model.Backward = r.doc.Extensions.OldVRM != nil
	return r.place()
}

func (r *gltfReader) read() error {
	placed, err := r.readNodes()
	if err != nil {
		return err
	}
	r.findMarkers(placed)
	placed = slices.DeleteFunc(placed, func(p placement) bool { return r.doc.Nodes[p.node].Mesh == nil || p.invisible })
	if err := r.checkSize(placed); err != nil {
		return err
	}
	for _, p := range placed {
		if err := r.addDraws(p); err != nil {
			return fmt.Errorf("node %d: %w", p.node, err)
		}
	}
	r.settleWhite()
	if err := r.model.flatten(r.drawParts, r.progress); err != nil {
		return err
	}
	if r.model.Count() == 0 {
		return errors.New("its scene has no triangles (points, lines and hidden nodes do not count)")
	}
	r.readClips()
	return nil
}

// checkSize counts every triangle before room is made for any.
func (r *gltfReader) checkSize(placed []placement) error {
	const maxDraws = 2_000_000
	total, draws, counts := 0, 0, map[int]int{}
	for _, p := range placed {
		mesh := *r.doc.Nodes[p.node].Mesh
		copies, err := r.instances(p.node)
		if _, known := counts[mesh]; !known && err == nil {
			counts[mesh], err = r.countTriangles(mesh)
		}
		if err != nil {
			return fmt.Errorf("node %d: %w", p.node, err)
		}
		if counts[mesh] > 0 && copies.count > (MaxTriangles-total)/counts[mesh] {
			return fmt.Errorf("has %w, after instancing", errTooMany)
		}
		total += copies.count * counts[mesh]
		draws += min(copies.count, maxDraws+1) * len(r.doc.Meshes[mesh].Primitives)
	}
	if draws > maxDraws {
		return fmt.Errorf("has more than the limit of %d primitives, after instancing", maxDraws)
	}
	return nil
}

func (r *gltfReader) addDraws(p placement) error {
	node := &r.doc.Nodes[p.node]
	primitives, err := r.mesh(*node.Mesh)
	copies, _ := r.instances(p.node) // checkSize has read them
	foliage := 0
	for _, primitive := range primitives {
		draw, part := Draw{Primitive: primitive, Node: r.nodeIndex[p.node]}, p.part
		if node.Skin != nil && primitive.Joints != nil && err == nil {
			draw.Skin, err = r.skinFor(*node.Skin, primitive)
		}
		if primitive.Material.Alpha == CutOut && p.marks.Mark == Unmarked && !p.marks.Hidden {
			foliage = r.model.foliagePart(foliage, node.Name, p.marks)
			part = cmp.Or(foliage, part)
		}
		for i := range copies.count {
			if copies.columns != [3]*accessor{} {
				matrix := copies.matrix(i)
				draw.Instance = &matrix
			}
			r.model.Draws, r.drawParts = append(r.model.Draws, draw), append(r.drawParts, part)
		}
	}
	return err
}
