package app

import (
	"errors"
	"image"
	"image/png"
	"io"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/draw/render"
	"github.com/quell-go/quell/internal/files/textfile"
)

// saveScreenshot draws the last frame again, at the best quality.
func (w *window) saveScreenshot() error {
	if w.options.Screenshot == "" {
		return nil
	}
	_, ui := components.First(w.game.World(), components.UICamera)
	if ui == nil {
		return errors.New("no screenshot was saved: the UI camera has been removed")
	}
	const largest, smoothUpTo = 8192, 2560 // pixels each way
	scale := min(w.devices.scale, largest/float64(max(ui.Width, ui.Height)))
	shot := image.NewRGBA(image.Rect(0, 0, max(int(float64(ui.Width)*scale), 1), max(int(float64(ui.Height)*scale), 1)))
	frame, resolution := ebiten.NewImage(shot.Rect.Dx(), shot.Rect.Dy()), 1.0
	if max(shot.Rect.Dx(), shot.Rect.Dy()) <= smoothUpTo {
		resolution = 2
	}
	w.insets.outdate()
	w.draw(frame, render.Quality{Resolution: resolution, Smooth: true})
	frame.ReadPixels(shot.Pix)
	// The run may have come to read this file since it began.
	if err := checkOutputs(w.game, Options{Screenshot: w.options.Screenshot}); err != nil {
		return err
	}
	return textfile.Replace(w.options.Screenshot, func(out io.Writer) error { return png.Encode(out, shot) })
}
