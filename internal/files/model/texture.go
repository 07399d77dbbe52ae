package model

import (
	"image"
	"image/draw"
	"math"
)

// drawnSide is the most pixels each way; a larger image is halved until it fits.
const drawnSide = 2048

// Wrap is what lies beyond a texture's edge.
type Wrap uint8

// The ways to wrap.
const (
	Repeat Wrap = iota
	Clamp
	Mirror
)

// Texture is an image, and how to sample it.
type Texture struct {
	Image     *Image
	Wrap      [2]Wrap // across and down
	Blocky    bool    // magnified texels keep their edges
	NoMipmaps bool
}

// Image is a picture with its mipmaps, each half the last, with premultiplied alpha.
type Image struct {
	Levels   []*image.RGBA
	clearest float32 // its least alpha, from 0 to 1
	crisp    bool    // it has holes, and is half clear only at their edges
}

func newImage(decoded image.Image) *Image {
	level := image.NewRGBA(image.Rectangle{Max: decoded.Bounds().Size()})
	draw.Draw(level, level.Rect, decoded, decoded.Bounds().Min, draw.Src)
	made := &Image{}
	made.clearest, made.crisp = surveyAlpha(level)
	for max(level.Rect.Dx(), level.Rect.Dy()) > drawnSide {
		level = halved(level)
	}
	for made.Levels = []*image.RGBA{level}; min(level.Rect.Dx(), level.Rect.Dy()) > 1; made.Levels = append(made.Levels, level) {
		level = halved(level)
	}
	return made
}

// halved averages each square of four texels.
func halved(from *image.RGBA) *image.RGBA {
	size := from.Rect.Size()
	to := image.NewRGBA(image.Rect(0, 0, max(size.X/2, 1), max(size.Y/2, 1)))
	right := 4 * min(size.X-1, 1)
	for y := range to.Rect.Dy() {
		upper, lower := from.Pix[2*y*from.Stride:], from.Pix[min(2*y+1, size.Y-1)*from.Stride:]
		for i := range to.Stride {
			at := i&^3*2 + i&3
			to.Pix[y*to.Stride+i] = uint8((int(upper[at]) + int(upper[at+right]) + int(lower[at]) + int(lower[at+right]) + 2) / 4)
		}
	}
	return to
}

// AlphaAt returns the alpha of the nearest texel, from 0 to 1.
func (t *Texture) AlphaAt(u, v float64) float32 {
	level := t.Image.Levels[0]
	return float32(level.RGBAAt(t.Wrap[0].texel(u, level.Rect.Dx()), t.Wrap[1].texel(v, level.Rect.Dy())).A) / 255
}

func (w Wrap) texel(at float64, size int) int {
	switch w {
	case Repeat:
		at -= math.Floor(at)
	case Mirror:
		at = math.Abs(at - 2*math.Round(at/2))
	default:
	}
	return min(max(int(at*float64(size)), 0), size-1)
}
