//go:build !purego

package collide

import "golang.org/x/sys/cpu"

var useAVX2 = cpu.X86.HasAVX2

func (w *walk) nextLeaf(m *Mesh) ref {
	if useAVX2 {
		return nextLeafAVX2(w, &m.nodes[0], &m.triangles[0])
	}
	return w.nextLeafPortable(m.nodes)
}

func (t *Triangle) sweep(way *path) float64 {
	if useAVX2 {
		return sweepTriangleAVX2(t, way)
	}
	return t.sweepPortable(way)
}

// nextLeafAVX2 is nextLeafPortable, testing all eight boxes of a node at once.
//
//go:noescape
func nextLeafAVX2(w *walk, nodes *node, triangles *Triangle) ref

// sweepTriangleAVX2 is sweepPortable, with an edge and its corner in each lane.
//
//go:noescape
func sweepTriangleAVX2(t *Triangle, way *path) float64
