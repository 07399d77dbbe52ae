package model

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// placement is a node of the scene, with where it ends up.
type placement struct {
	node   int
	matrix mgl64.Mat4
	part   int // of the model, inherited from a marked ancestor
}

// parents returns each node's parent, or −1, after checking that the nodes form trees.
func (d *document) parents() ([]int, error) {
	parents, waiting := slices.Repeat([]int{-1}, len(d.Nodes)), make([]int, len(d.Nodes))
	shared := -1
	for i, node := range d.Nodes {
		for _, child := range node.Children {
			if err := within("node", child, len(d.Nodes)); err != nil {
				return nil, fmt.Errorf("node %d: child %w", i, err)
			}
			if parents[child], waiting[child] = i, waiting[child]+1; waiting[child] > 1 {
				shared = child
			}
		}
	}
	// Peeling off nodes whose parents are all gone leaves only cycles, and what hangs from them.
	var free []int
	for i := range waiting {
		if waiting[i] == 0 {
			free = append(free, i)
		}
	}
	for i := 0; i < len(free); i++ {
		for _, child := range d.Nodes[free[i]].Children {
			if waiting[child]--; waiting[child] == 0 {
				free = append(free, child)
			}
		}
	}
	if i := slices.IndexFunc(waiting, func(n int) bool { return n > 0 }); i >= 0 {
		return nil, fmt.Errorf("node %d is in or below a cycle of nodes, which must form a tree", i)
	}
	if shared >= 0 {
		return nil, fmt.Errorf("node %d has more than one parent, past glTF's limit of one; to repeat triangles, share a mesh between nodes", shared)
	}
	return parents, nil
}

// roots returns the default scene's nodes or, in a file with no scene, all that have no parent.
func (d *document) roots() (roots []int, err error) {
	parents, err := d.parents()
	if err != nil {
		return nil, err
	}
	if len(d.Scenes) == 0 {
		for i := range parents {
			roots = append(roots, i)
		}
	} else if err := within("scene", d.Scene, len(d.Scenes)); err != nil {
		return nil, err
	} else {
		roots = slices.Compact(slices.Sorted(slices.Values(d.Scenes[d.Scene].Nodes)))
	}
	listed := make([]bool, len(d.Nodes))
	for _, root := range roots {
		if err := within("node", root, len(d.Nodes)); err != nil {
			return nil, fmt.Errorf("scene %d: %w", d.Scene, err)
		}
		listed[root] = true
	}
	return slices.DeleteFunc(roots, func(i int) bool { return parents[i] >= 0 && listed[parents[i]] }), nil
}

// place walks the scene with a list rather than by recursion, since a chain of nodes can be of any length.
func (r *gltfReader) place() (placed []placement, err error) {
	roots, err := r.doc.roots()
	if err != nil {
		return nil, err
	}
	for _, root := range roots {
		placed = append(placed, placement{node: root, matrix: mgl64.Ident4()})
	}
	for i := 0; i < len(placed); i++ {
		if len(placed) > len(r.doc.Nodes) {
			return nil, errors.New("the scene lists a node beside one of its ancestors")
		}
		p, node := placed[i], &r.doc.Nodes[placed[i].node]
		local, err := node.transform()
		mark, markErr := node.mark()
		if err = cmp.Or(err, markErr); err == nil && mark != Unmarked {
			p.part, err = r.model.part(mark)
		}
		if err != nil {
			return nil, fmt.Errorf("node %d (%.60q): %w", p.node, node.Name, err)
		}
		p.matrix = p.matrix.Mul4(local)
		placed[i] = p
		for _, child := range node.Children {
			placed = append(placed, placement{child, p.matrix, p.part})
		}
	}
	return placed, nil
}

func (n *gltfNode) transform() (mgl64.Mat4, error) {
	matrix, translation, rotation, scale := mgl64.Ident4(), mgl64.Vec3{}, mgl64.Vec4{3: 1}, mgl64.Vec3{1, 1, 1}
	for _, field := range []struct {
		name        string
		given, into []float64
	}{{"matrix", n.Matrix, matrix[:]}, {"translation", n.Translation, translation[:]}, {"rotation", n.Rotation, rotation[:]}, {"scale", n.Scale, scale[:]}} {
		if copy(field.into, field.given); field.given != nil && len(field.given) != len(field.into) {
			return matrix, fmt.Errorf("its %s must have %d numbers, not %d", field.name, len(field.into), len(field.given))
		}
	}
	if matrix != mgl64.Ident4() {
		return matrix, nil
	}
	return compose(translation, rotation, scale), nil
}

func compose(translation mgl64.Vec3, rotation mgl64.Vec4, scale mgl64.Vec3) mgl64.Mat4 {
	turn := mgl64.Quat{W: rotation[3], V: rotation.Vec3()}.Normalize()
	return mgl64.Translate3D(translation.Elem()).Mul4(turn.Mat4()).Mul4(mgl64.Scale3D(scale.Elem()))
}

// mark reads {"camera": "fade"} from the extras, where Blender puts custom
// properties, or else the name's suffix. Extras of other shapes are not ours.
func (n *gltfNode) mark() (Mark, error) {
	var extras struct{ Camera string }
	if json.Unmarshal(n.Extras, &extras) != nil || extras.Camera == "" {
		return markOfName(n.Name), nil
	}
	return ParseMark(extras.Camera)
}
