package app

import (
	"cmp"
	"runtime/debug"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/internal/draw/render"
	"github.com/quell-go/quell/qcam"
)

// LayoutF implements ebiten.LayoutFer: the screen has the display's own pixels.
func (w *window) LayoutF(width, height float64) (float64, float64) {
	scale := 1.0
	if monitor := ebiten.Monitor(); monitor != nil {
		scale = monitor.DeviceScaleFactor()
	}
	w.devices.resize(int(width), int(height), scale)
	return max(width*scale, 1), max(height*scale, 1)
}

// Layout implements ebiten.Game, and is never called since there is LayoutF.
func (w *window) Layout(width, height int) (int, int) { return max(width, 1), max(height, 1) }

// Draw implements ebiten.Game.
func (w *window) Draw(screen *ebiten.Image) {
	start := time.Now()
	if !w.preload() {
		return
	}
	w.draw(screen, w.pace.quality(cmp.Or(w.options.Resolution, components.Frame.Of(w.game.World()).Input.Preferences().Resolution)))
	if !w.options.Stats {
		return
	}
	w.stats.charge(start)
	var triangles, vertices int
	for _, renderer := range w.renderers {
		t, v := renderer.Sent()
		triangles, vertices = triangles+t, vertices+v
	}
	w.stats.endFrame(time.Now(), triangles, vertices)
}

// preload reports whether the world's textures are ready.
func (w *window) preload() bool {
	ready := w.renderers[0].Preload(w.game.World())
	if ready && w.loading {
		debug.FreeOSMemory() // what decoding used
	}
	w.loading = !ready
	return ready
}

// draw paints the world at a share of the screen's resolution, and the overlay at all of it.
func (w *window) draw(screen *ebiten.Image, quality render.Quality) {
	const largest = 5120 // pixels each way; past that, memory matters more than sharpness
	size, world := screen.Bounds().Size(), w.game.World()
	quality.Resolution = min(quality.Resolution, largest/float64(max(size.X, size.Y)))
	var views [input.MaxSeats]qcam.View
	for seat := range components.Views(world) {
		views[seat], _ = w.game.ViewIn(seat)
		if port := components.Viewport(world, seat, screen.Bounds()); !port.Empty() {
			w.renderers[seat].Draw(screen, port, world, views[seat], quality)
		}
	}
	w.overlay.Draw(screen, world, views[:components.Views(world)])
	w.insets.dropUnused(time.Now())
}

// DrawFinalScreen implements ebiten.FinalScreenDrawer. The picture is opaque, so it needs no blending.
func (w *window) DrawFinalScreen(screen ebiten.FinalScreen, offscreen *ebiten.Image, geoM ebiten.GeoM) {
	if geoM != (ebiten.GeoM{}) {
		ebiten.DefaultDrawFinalScreen(screen, offscreen, geoM)
		return
	}
	screen.DrawImage(offscreen, &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy})
}
