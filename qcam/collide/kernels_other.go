//go:build !amd64 || purego

package collide

func (w *walk) run(m *Mesh) { w.runPortable(m) }
