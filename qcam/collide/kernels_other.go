//go:build !amd64 || purego

package collide

func (w *walk) nextLeaf(m *Mesh) ref { return w.nextLeafPortable(m.nodes) }

func (t *Triangle) sweep(way *path) float64 { return t.sweepPortable(way) }
