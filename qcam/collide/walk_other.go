//go:build !amd64 || purego

package collide

func (w *walk) nextLeaf(nodes []node) ref { return w.nextLeafPortable(nodes) }
