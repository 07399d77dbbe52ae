//go:build release

package overlay

// A release build has no development tools to draw.
type tools struct{}

func (o *Overlay) drawTools() { _ = o.tools }
