package app

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"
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
func (w *window) Draw(screen *ebiten.Image) { w.draw(screen, w.pace.resolution()) }

// draw paints the world at a share of the screen's resolution, and the overlay at all of it.
func (w *window) draw(screen *ebiten.Image, resolution float64) {
	const largest = 5120 // pixels each way; past that, memory matters more than sharpness
	size := screen.Bounds().Size()
	resolution = min(resolution, largest/float64(max(size.X, size.Y)))
	width, height := int(math.Ceil(float64(size.X)*resolution)), int(math.Ceil(float64(size.Y)*resolution))
	view, _ := w.game.View()
	options := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear, Blend: ebiten.BlendCopy, DisableMipmaps: true}
	options.GeoM.Scale(float64(size.X)/float64(width), float64(size.Y)/float64(height))
	screen.DrawImage(w.renderer.Draw(w.game.World(), view, width, height), &options)
	w.overlay.Draw(screen, w.game.World(), view)
}
