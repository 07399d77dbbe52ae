//go:build !purego

package collide

import "golang.org/x/sys/cpu"

var useAVX2 = cpu.X86.HasAVX2

func (w *walk) run(m *Mesh) {
	if useAVX2 {
		walkAVX2(w, &m.nodes[0], &m.triangles[0])
	} else {
		w.runPortable(m)
	}
}

// The frame of walkAVX2 has room for 150 on its stack.
const _ = uint(150 - mostPending)

// walkAVX2 is runPortable, testing all eight boxes of a node at once.
//
//go:noescape
func walkAVX2(w *walk, nodes *node, triangles *Triangle)

// sweepTriangleAVX2 takes its arguments in registers, so only walkAVX2 can call it.
func sweepTriangleAVX2() //nolint:unused // the assembly calls it
