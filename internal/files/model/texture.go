package model

import (
	"image"
	"image/draw"
	"math"
	"math/bits"
	"sync"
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

// Image is a picture that is decoded only when its texels are needed, so that a run with no window seldom holds them.
type Image struct {
	Name string
	Size image.Point // as it is drawn

	decode func() (*image.RGBA, error) // at its file's size, with premultiplied alpha
	survey func() alphaSurvey
	alphas func() []uint8 // as it is drawn
}

func newImage(size image.Point, opaque bool, decode func() (*image.RGBA, error)) *Image {
	for max(size.X, size.Y) > drawnSide {
		size = halfOf(size)
	}
	made := &Image{Size: size, decode: decode}
	made.survey = sync.OnceValue(func() alphaSurvey {
		if opaque {
			return alphaSurvey{clearest: 1}
		}
		return made.surveyAlpha()
	})
	made.alphas = sync.OnceValue(func() []uint8 {
		texels, _ := made.largest() // whoever draws it reports a fault
		alphas := make([]uint8, size.X*size.Y)
		for i := range alphas {
			alphas[i] = texels.Pix[4*i+3]
		}
		return alphas
	})
	return made
}

// largest decodes the picture at the size that is drawn. With an error, it is white.
func (i *Image) largest() (*image.RGBA, error) {
	level, err := i.decode()
	if err != nil {
		level = image.NewRGBA(image.Rectangle{Max: i.Size})
		draw.Draw(level, level.Rect, image.White, image.Point{}, draw.Src)
	}
	for level.Rect.Size() != i.Size {
		level = halved(level)
	}
	return level, err
}

// Levels decodes the picture and its mipmaps, each half the last, with premultiplied alpha. With an error, they are white.
func (i *Image) Levels() ([]*image.RGBA, error) {
	level, err := i.largest()
	levels := []*image.RGBA{level}
	for range i.LastLevel() {
		level = halved(level)
		levels = append(levels, level)
	}
	return levels, err
}

// LastLevel is the number of the smallest mipmap, which is one texel across or down.
func (i *Image) LastLevel() int { return bits.Len(uint(min(i.Size.X, i.Size.Y))) - 1 }

func halfOf(size image.Point) image.Point { return image.Pt(max(size.X/2, 1), max(size.Y/2, 1)) }

// halved averages each square of four texels.
func halved(from *image.RGBA) *image.RGBA {
	size := from.Rect.Size()
	to := image.NewRGBA(image.Rectangle{Max: halfOf(size)})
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
	size := t.Image.Size
	return float32(t.Image.alphas()[t.Wrap[1].texel(v, size.Y)*size.X+t.Wrap[0].texel(u, size.X)]) / 255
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
