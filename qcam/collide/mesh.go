package collide

import (
	"errors"
	"fmt"
	"math"
)

// MaxTriangles is the most that one mesh may hold.
const MaxTriangles = 1 << 27

// Mesh is a set of two-sided triangles under a tree. It never changes, so any
// number of colliders, worlds and goroutines may share one.
type Mesh struct {
	nodes     []node     // the root first
	triangles []Triangle // in the order of the leaves
	source    []int32    // where each triangle stood in the caller's list
	bounds    bounds     // node boxes are relative to its low corner, which keeps float32 precise far from the origin
	depth     int        // levels of nodes
	extent    float64    // bounds the size of any node coordinate
	solid     bool
}

// width is the number of children of a node: the float32 lanes of AVX2.
const width = 8

// node holds its children's boxes, one plane of all of them at a time. The
// assembly depends on this layout.
type node struct {
	planes   [6][width]float32 // low x, y, z, then high x, y, z; an unused child is inside out
	children [width]ref
}

// ref is a node's index if positive, and a leaf if negative. 0 is unused, since
// the root is nobody's child.
type ref int32

// maxLeaf is the most triangles in a leaf: the two halves of a quad share a box.
const maxLeaf = 2

func leafRef(first, count int) ref { return ^ref(first<<1 | (count - 1)) }

// span returns the triangles of a leaf, end excluded.
func (r ref) span() (first, end int32) {
	first = int32(^r >> 1)
	return first, first + int32(^r&1) + 1
}

// NewMesh copies the triangles and builds their tree. Degenerate triangles are
// kept, as the lines or points that they are.
func NewMesh(triangles []Triangle) (*Mesh, error) {
	if len(triangles) == 0 {
		return nil, errors.New("a mesh needs at least one triangle")
	}
	if len(triangles) > MaxTriangles {
		return nil, fmt.Errorf("a mesh holds at most %d triangles, not %d", MaxTriangles, len(triangles))
	}
	low, high := triangles[0][0], triangles[0][0]
	for i := range triangles {
		for _, corner := range &triangles[i] {
			for k, x := range corner {
				if !(math.Abs(x) <= MaxCoordinate) {
					return nil, fmt.Errorf("triangle %d has the coordinate %g; each must be within ±%g", i, x, MaxCoordinate)
				}
				if x < low[k] {
					low[k] = x
				} else if x > high[k] {
					high[k] = x
				}
			}
		}
	}
	mesh := &Mesh{
		bounds: bounds{toVec(low), toVec(high)},
		extent: toVec(high.Sub(low)).size(),
	}
	mesh.build(triangles)
	return mesh, nil
}

// Shape returns the mesh as a shape, in the mesh's own coordinates.
func (m *Mesh) Shape() Shape {
	if m == nil {
		return Shape{}
	}
	return Shape{kind: KindMesh, mesh: m}
}

// Len returns the number of triangles.
func (m *Mesh) Len() int { return len(m.triangles) }

// box returns the box of one child, relative to the mesh's low corner.
func (n *node) box(child int) bounds {
	p := &n.planes
	return bounds{
		vec{float64(p[0][child]), float64(p[1][child]), float64(p[2][child])},
		vec{float64(p[3][child]), float64(p[4][child]), float64(p[5][child])},
	}
}
