package model

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/draw"
	_ "image/jpeg" // each registers a decoder
	_ "image/png"
	"math"

	_ "golang.org/x/image/webp"

	"github.com/quell-go/quell/internal/files/textfile"
)

// The limits on one model's images.
const (
	maxImageSide  = 8192      // pixels
	maxImageBytes = 256 << 20 // of one file
	maxPixels     = 256 << 20 // in all, which is 1 GiB decoded
	drawnSide     = 2048      // a larger image is halved until it fits
)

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
	Levels []*image.RGBA
	holes  bool // some texels are not opaque
	crisp  bool // and few of those are half clear
}

// decodeImage checks an image's size against the limits before it decodes it.
func (s *source) decodeImage(data []byte) (*Image, error) {
	config, _, err := image.DecodeConfig(bytes.NewReader(data))
	switch {
	case errors.Is(err, image.ErrFormat):
		return nil, errors.New("is not a PNG, JPEG or WebP image")
	case err != nil:
		return nil, fmt.Errorf("is damaged: %w", err)
	case min(config.Width, config.Height) < 1 || max(config.Width, config.Height) > maxImageSide:
		return nil, fmt.Errorf("is %dx%d, and the limit is %d pixels each way", config.Width, config.Height, maxImageSide)
	case s.pixels+config.Width*config.Height > maxPixels:
		return nil, fmt.Errorf("would take the model's images past the limit of %d MiB decoded", 4*(maxPixels>>20))
	}
	s.pixels += config.Width * config.Height
	decoded, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("is damaged: %w", err)
	}
	return newImage(decoded), nil
}

// readImage decodes a file in the model's folder.
func (s *source) readImage(name string) (*Image, error) {
	file, _, err := s.open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	data, err := textfile.ReadFrom("cannot be read", file, maxImageBytes)
	if err != nil {
		return nil, err
	}
	return s.decodeImage(data)
}

func newImage(decoded image.Image) *Image {
	level := image.NewRGBA(image.Rectangle{Max: decoded.Bounds().Size()})
	draw.Draw(level, level.Rect, decoded, decoded.Bounds().Min, draw.Src)
	empty, partial := 0, 0
	for i := 3; i < len(level.Pix); i += 4 {
		if alpha := level.Pix[i]; alpha < 32 {
			empty++
		} else if alpha < 224 {
			partial++
		}
	}
	made := &Image{holes: empty+partial > 0, crisp: 6*partial < len(level.Pix)/4 && partial < empty}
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
