// Package detail arranges a mesh for drawing: a tree of clusters, in which a
// branch holds a coarser copy of all that is under it.
package detail

import (
	"math"
	"slices"
	"sync"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/qcam/collide"
)

const (
	leafFaces    = 256
	mostFaces    = 2048      // in a coarser copy; a larger one would be culled too crudely
	exact        = 1e-5      // metres of error that count as none
	parallelFrom = 20_000    // faces in a branch that gets a goroutine
	simplifyUpTo = 5_000_000 // faces; coarser copies of more would take too long to make
)

// Tree is a mesh's clusters. Nothing changes it once it is built.
type Tree struct {
	Root   *Node
	Shells []Shell
}

// builder has the vertices of the whole mesh, which faces number until the nodes get their own.
type builder struct {
	Tree
	positions []mgl64.Vec3
	places    []uint32 // vertices with one place differ in their look, as on the sides of a seam
	own       []uint32
	values    []Values
	faceOf    []int32 // by triangle of the mesh; −1 for one with no area
}

// Node is a cluster. A coarser copy keeps every vertex of its border, so it meets any copy of its neighbours without a crack.
type Node struct {
	Box
	Positions []mgl64.Vec3 // by vertex
	Normals   [][3]float32 // by vertex, if any face is curved
	Own       []uint32     // by vertex: its Corner.Own
	Faces     []Face       // nil for a branch with no coarser copy
	Error     float64      // about how far those are from the mesh, in metres
	Children  [2]*Node
	Order     int // a place among the tree's nodes that does not depend on the view
}

// Face is a triangle of vertices or, where two lie in one plane, a convex quadrilateral.
type Face struct {
	Corners  [3]uint32
	Fourth   uint32  // of a quadrilateral, whose values continue those of the first three; otherwise the third again
	room     float32 // metres that it may move without crossing another layer
	Source   int32   // a triangle of the mesh, with the same look
	Shell    int32   // the closed surface that it is on, or −1
	Inward   bool    // that surface is wound inside out, and drawn on both sides
	Curved   bool    // as in its Look
	OneSided bool    // as in its Look
}

// Quad reports whether the face has four corners.
func (f *Face) Quad() bool { return f.Fourth != f.Corners[2] }

// Shell is a closed surface.
type Shell struct {
	Box
	Faces  int
	Curved bool // all of them are
	Room   bool // it is wound inside out
}

// Box is aligned with the mesh's axes.
type Box struct{ Low, High mgl64.Vec3 }

func emptyBox() Box {
	return Box{mgl64.Vec3{math.Inf(1), math.Inf(1), math.Inf(1)}, mgl64.Vec3{math.Inf(-1), math.Inf(-1), math.Inf(-1)}}
}

func (b *Box) include(p *mgl64.Vec3) {
	for k, x := range p {
		if x < b.Low[k] {
			b.Low[k] = x
		}
		if x > b.High[k] {
			b.High[k] = x
		}
	}
}

// Centre returns the box's middle.
func (b *Box) Centre() mgl64.Vec3 { return b.Low.Add(b.High).Mul(0.5) }

// Half returns half of its size.
func (b *Box) Half() mgl64.Vec3 { return b.High.Sub(b.Low).Mul(0.5) }

// Near reports whether a point is in the box, or within reach of it along every axis.
func (b *Box) Near(p mgl64.Vec3, reach float64) bool {
	for k, x := range p {
		if x < b.Low[k]-reach || x > b.High[k]+reach {
			return false
		}
	}
	return true
}

func (b *Box) longest() (axis int, length float64) {
	for k := range 3 {
		if side := b.High[k] - b.Low[k]; side > length {
			axis, length = k, side
		}
	}
	return axis, length
}

// Build makes a mesh's tree. look says how each triangle is painted. Without coarsen, it has only the mesh's own.
// near lists the other meshes that may lie on this one or under it, in its frame.
func Build(mesh *collide.Mesh, look func(index int) Look, coarsen bool, near func() []collide.Collider) *Tree {
	t := &builder{}
	faces := t.weld(mesh.Len(), func(visit func(int, *collide.Triangle)) { mesh.Cull(nil, visit) }, look, coarsen)
	if coarsen = coarsen && len(faces) <= simplifyUpTo; coarsen && len(faces) > leafFaces {
		t.findLayers(mesh, faces, near())
	}
	root := t.divide(faces, 0, 0, coarsen)
	t.gather(root, make([]uint32, len(t.positions)))
	return &Tree{root, t.Shells}
}

// gather gives each node its own vertices, side by side in memory. numbers is scratch space.
func (t *builder) gather(n *Node, numbers []uint32) {
	ids := make([]uint32, 0, len(n.Faces))
	for i := range n.Faces {
		for k, id := range n.Faces[i].Corners {
			if known := numbers[id]; int(known) >= len(ids) || ids[known] != id {
				numbers[id], ids = uint32(len(ids)), append(ids, id)
			}
			n.Faces[i].Corners[k] = numbers[id]
		}
		n.Faces[i].Fourth = n.Faces[i].Corners[2]
	}
	n.Faces = t.pair(n.Faces, ids)
	n.Positions, n.Own = make([]mgl64.Vec3, len(ids)), make([]uint32, len(ids))
	for i, id := range ids {
		n.Positions[i], n.Own[i] = t.positions[id], t.own[id]
	}
	if slices.ContainsFunc(n.Faces, func(f Face) bool { return f.Curved }) {
		n.Normals = make([][3]float32, len(ids))
		for i, id := range ids {
			n.Normals[i] = [3]float32(t.values[id][2:])
		}
	}
	for _, child := range n.Children {
		if child != nil {
			t.gather(child, numbers)
		}
	}
}

func (t *builder) boxOf(faces ...Face) Box {
	box := emptyBox()
	for i := range faces {
		for _, corner := range faces[i].Corners {
			box.include(&t.positions[corner])
		}
	}
	return box
}

// divide makes the node of some faces, of which the first is at offset among all.
func (t *builder) divide(faces []Face, offset, depth int, coarsen bool) *Node {
	n := &Node{Box: t.boxOf(faces...), Order: offset}
	if len(faces) <= leafFaces {
		n.Faces = faces
		if coarsen {
			n.Faces, _ = t.simplify(faces, 0, exact)
		}
		return n
	}
	cut := t.partition(faces, &n.Box, depth)
	var both sync.WaitGroup
	if first := func() { n.Children[0] = t.divide(faces[:cut], offset, depth+1, coarsen) }; cut >= parallelFrom {
		both.Go(first)
	} else {
		first()
	}
	n.Children[1] = t.divide(faces[cut:], offset+cut, depth+1, coarsen)
	both.Wait()

	a, b := n.Children[0], n.Children[1]
	if count := len(a.Faces) + len(b.Faces); coarsen && a.Faces != nil && b.Faces != nil && count <= mostFaces {
		_, size := n.longest()
		coarse, added := t.simplify(slices.Concat(a.Faces, b.Faces), 0.45, size/32)
		if len(coarse) < count*7/8 {
			n.Faces, n.Error = coarse, math.Hypot(max(a.Error, b.Error), added)
		}
	}
	return n
}

// partition puts faces in two groups, and returns the size of the first.
func (t *builder) partition(faces []Face, box *Box, depth int) int {
	const deepest = 48 // below this, halving by count bounds the depth on any input
	axis, size := box.longest()
	// A wall among small things would stretch their boxes, so large faces go first, by themselves.
	large := func(f *Face) bool {
		own := t.boxOf(*f)
		_, length := own.longest()
		return length > size/2
	}
	low := func(f *Face) bool {
		return t.positions[f.Corners[0]][axis]+t.positions[f.Corners[1]][axis]+t.positions[f.Corners[2]][axis] < 3*(box.Low[axis]+size/2)
	}
	for _, goesFirst := range [2]func(*Face) bool{large, low} {
		count := 0
		for i := 0; i < len(faces) && depth < deepest; i++ {
			if goesFirst(&faces[i]) {
				faces[i], faces[count] = faces[count], faces[i]
				count++
			}
		}
		if count > 0 && count < len(faces) {
			return count
		}
	}
	return len(faces) / 2
}
