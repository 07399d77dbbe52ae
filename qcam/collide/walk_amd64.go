//go:build !purego

package collide

import "golang.org/x/sys/cpu"

var useAVX2 = cpu.X86.HasAVX2

func (w *walk) nextLeaf(nodes []node) ref {
	if useAVX2 {
		return nextLeafAVX2(w, &nodes[0])
	}
	return w.nextLeafPortable(nodes)
}

// nextLeafAVX2 is nextLeafPortable, testing all eight boxes of a node at once.
//
//go:noescape
func nextLeafAVX2(w *walk, nodes *node) ref
