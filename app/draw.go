package app

import (
	"cmp"
	"image"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/input"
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
	w.draw(screen, cmp.Or(w.options.Resolution, w.pace.resolution()))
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

// draw paints the world at a share of the screen's resolution, and the overlay at all of it.
func (w *window) draw(screen *ebiten.Image, resolution float64) {
	const largest = 5120 // pixels each way; past that, memory matters more than sharpness
	size, world := screen.Bounds().Size(), w.game.World()
	resolution = min(resolution, largest/float64(max(size.X, size.Y)))
	var views [input.MaxSeats]qcam.View
	for seat := range components.Views(world) {
		views[seat], _ = w.game.ViewIn(seat)
		if port := components.Viewport(world, seat, screen.Bounds()); !port.Empty() {
			w.drawView(screen, port, seat, views[seat], resolution)
		}
	}
	w.overlay.Draw(screen, world, views[:components.Views(world)])
}

func (w *window) drawView(screen *ebiten.Image, port image.Rectangle, seat int, view qcam.View, resolution float64) {
	size := port.Size()
	width, height := int(math.Ceil(float64(size.X)*resolution)), int(math.Ceil(float64(size.Y)*resolution))
	options := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear, Blend: ebiten.BlendCopy, DisableMipmaps: true}
	options.GeoM.Scale(float64(size.X)/float64(width), float64(size.Y)/float64(height))
	options.GeoM.Translate(float64(port.Min.X), float64(port.Min.Y))
	screen.DrawImage(w.renderers[seat].Draw(w.game.World(), view, width, height), &options)
}
