package overlay

import (
	"github.com/go-gl/mathgl/mgl64"
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/quell-go/quell/hud"
)

// Render implements hud.Screen.Render.
func (p painter) Render(inset hud.Inset) hud.Picture { return p.o.picture(inset, 1) }

// Inset implements hud.Screen.Inset.
func (p painter) Inset(at mgl64.Vec2, inset hud.Inset) hud.Picture {
	const frame = 3
	o, width, height := p.o, inset.Size[0]+2*frame, inset.Size[1]+2*frame
	corner, fits := o.freePlace(at.Sub(mgl64.Vec2{frame, frame}), width, height)
	if !fits || !(width <= o.width-2*margin) {
		return hud.Picture{}
	}
	picture := o.picture(inset, o.scale)
	if picture.Image == nil {
		return picture
	}
	picture.At = corner.Add(mgl64.Vec2{frame, frame})
	o.panel(corner[0], corner[1], width, height, frame, ink)
	place, pixels := o.pixels(picture.At[0], picture.At[1], inset.Size[0], inset.Size[1]), picture.Image.Bounds().Size()
	options := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear}
	options.GeoM.Scale(float64(place.Dx())/float64(pixels.X), float64(place.Dy())/float64(pixels.Y))
	options.GeoM.Translate(float64(place.Min.X), float64(place.Min.Y))
	o.screen.DrawImage(picture.Image, &options)
	return picture
}

func (o *Overlay) picture(inset hud.Inset, scale float64) hud.Picture {
	image, view := o.Shoot(o.seat, inset, scale)
	if image == nil {
		return hud.Picture{}
	}
	return hud.Picture{Image: image, View: view, Size: inset.Size}
}
