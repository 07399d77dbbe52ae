package model

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/internal/files/textfile"
)

// placement is a node of the scene, with where it ends up.
type placement struct {
	node   int
	matrix mgl64.Mat4
	parent int // in the model, or −1

	// These pass down from ancestors.
	part      int
	marks     Marks
	invisible bool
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
			parents[child], waiting[child] = i, waiting[child]+1
			if waiting[child] > 1 {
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
		placed = append(placed, placement{node: root, matrix: mgl64.Ident4(), parent: -1})
	}
	r.nodeIndex = slices.Repeat([]int{-1}, len(r.doc.Nodes))
	for i := 0; i < len(placed); i++ {
		p, node := placed[i], &r.doc.Nodes[placed[i].node]
		if r.nodeIndex[p.node] >= 0 {
			return nil, errors.New("the scene lists a node beside one of its ancestors")
		}
		if err := r.addNode(&p, node); err != nil {
			return nil, fmt.Errorf("node %d (%.60q): %w", p.node, node.Name, err)
		}
		r.nodeIndex[p.node], placed[i] = i, p
		for _, child := range node.Children {
			p.node, p.parent = child, i
			placed = append(placed, p)
		}
	}
	return placed, nil
}

// addNode puts a node in the model, and adds its own transform and marks to those that it inherits.
func (r *gltfReader) addNode(p *placement, spec *gltfNode) (err error) {
	spec.Name = cmp.Or(spec.Name, unnamed)
	node, err := spec.transform()
	if err != nil {
		return err
	}
	var mesh gltfMesh
	if spec.Mesh != nil {
		if err := within("mesh", *spec.Mesh, len(r.doc.Meshes)); err != nil {
			return err
		}
		mesh = r.doc.Meshes[*spec.Mesh]
	}
	if targets := r.countTargets(spec.Mesh); targets > 0 {
		if err := r.spend(targets, 24); err != nil {
			return err
		}
		node.Weights = make([]float64, targets)
		copy(node.Weights, mesh.Weights)
		copy(node.Weights, spec.Weights)
	}
	node.Name, node.Parent = spec.Name, p.parent
	r.model.Nodes = append(r.model.Nodes, node)
	local := node.Local.matrix()
	p.matrix = p.matrix.Mul4(*cmp.Or(node.Matrix, &local))
	if visible := spec.Extensions.Visibility.Visible; visible != nil && !*visible {
		p.invisible = true
	}
	if p.invisible && spec.Mesh != nil {
		r.model.report("passed over %q, which is hidden", textfile.Excerpt(spec.Name))
	}
	return r.markNode(p, spec, &mesh)
}

func (n *gltfNode) transform() (node Node, err error) {
	matrix, translation, rotation, scale := mgl64.Ident4(), mgl64.Vec3{}, mgl64.Vec4{3: 1}, mgl64.Vec3{1, 1, 1}
	for _, field := range []struct {
		name        string
		given, into []float64
	}{{"matrix", n.Matrix, matrix[:]}, {"translation", n.Translation, translation[:]}, {"rotation", n.Rotation, rotation[:]}, {"scale", n.Scale, scale[:]}} {
		copy(field.into, field.given)
		if field.given != nil && len(field.given) != len(field.into) {
			return node, fmt.Errorf("its %s must have %d numbers, not %d", field.name, len(field.into), len(field.given))
		}
	}
	if matrix != mgl64.Ident4() {
		node.Matrix = &matrix
	}
	node.Local = Transform{translation, scale, unitQuat(rotation)}
	return node, nil
}

func unitQuat(xyzw mgl64.Vec4) mgl64.Quat { return mgl64.Quat{W: xyzw[3], V: xyzw.Vec3()}.Normalize() }
