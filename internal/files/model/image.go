package model

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	_ "image/jpeg" // each registers a decoder
	_ "image/png"
	"math"
	"runtime"

	"github.com/go-gl/mathgl/mgl64"
	_ "golang.org/x/image/webp"

	"github.com/quell-go/quell/internal/files/textfile"
)

// The limits on one model's images.
const (
	maxImageSide  = 8192      // pixels
	maxImageBytes = 256 << 20 // of one file
	maxPixels     = 256 << 20 // in all, which is 1 GiB decoded
)

// channels is how much of an image a material uses.
type channels uint8

const (
	rgbOnly channels = iota // clear texels keep their colour
	withAlpha
)

// imageOf checks an image's size against the limits, and that its file is whole.
func (s *source) imageOf(data []byte, used channels) (*Image, error) {
	config, format, err := image.DecodeConfig(bytes.NewReader(data))
	switch {
	case errors.Is(err, image.ErrFormat):
		return nil, errors.New("is not a PNG, JPEG or WebP image")
	case err != nil:
		return nil, fmt.Errorf("is damaged: %w", err)
	case min(config.Width, config.Height) < 1 || max(config.Width, config.Height) > maxImageSide:
		return nil, fmt.Errorf("is %dx%d, and the limit is %d pixels each way", config.Width, config.Height, maxImageSide)
	}
	if err := s.spendPixels(config.Width * config.Height); err != nil {
		return nil, err
	}
	hasAlpha, err := inspectImage(data, format, config)
	if err != nil {
		return nil, fmt.Errorf("is damaged: %w", err)
	}
	size := image.Pt(config.Width, config.Height)
	return newImage(size, used == rgbOnly || !hasAlpha, func() (*image.RGBA, error) { return decodeImage(data, size, used) }), nil
}

func decodeImage(data []byte, size image.Point, used channels) (*image.RGBA, error) {
	if size.X*size.Y >= drawnSide*drawnSide {
		runtime.GC() // so that this one takes the room of the last
	}
	decoded, format, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("is damaged: %w", err)
	}
	area := image.Rectangle{Max: size}
	if decoded.Bounds() != area {
		return nil, errors.New("is damaged: it is not of the size that it says")
	}
	if format == "webp" {
		widenRange(decoded)
	}
	if used == rgbOnly {
		dropAlpha(decoded)
	}
	var texels *image.RGBA
	switch own := decoded.(type) {
	case *image.RGBA:
		return own, nil
	case *image.NRGBA: // it is premultiplied in place
		texels = (*image.RGBA)(own)
	default:
		texels = image.NewRGBA(area)
	}
	draw.Draw(texels, area, decoded, image.Point{}, draw.Src)
	return texels, nil
}

func (s *source) spendPixels(count int) error {
	if s.pixels+count > maxPixels {
		return fmt.Errorf("would take the model's images past the limit of %d MiB decoded", 4*(maxPixels>>20))
	}
	s.pixels += count
	return nil
}

// readImage reads a file in the model's folder.
func (s *source) readImage(name string, used channels) (*Image, error) {
	file, _, err := s.open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	data, err := textfile.ReadFrom("cannot be read", file, maxImageBytes)
	if err != nil {
		return nil, err
	}
	return s.imageOf(data, used)
}

// widenRange stretches lossy WebP's luma of 16 to 235, and chroma of 16 to 240, over the 0 to 255 that package image expects.
func widenRange(decoded image.Image) {
	planes, _ := decoded.(*image.YCbCr)
	if both, ok := decoded.(*image.NYCbCrA); ok {
		planes = &both.YCbCr
	}
	if planes == nil { // it is lossless
		return
	}
	stretch := func(plane []uint8, from, to, span float64) {
		var table [256]uint8
		for x := range table {
			table[x] = uint8(mgl64.Clamp(math.Round(to+(float64(x)-from)*255/span), 0, 255))
		}
		for i, x := range plane {
			plane[i] = table[x]
		}
	}
	stretch(planes.Y, 16, 0, 219)
	stretch(planes.Cb, 128, 128, 224)
	stretch(planes.Cr, 128, 128, 224)
}

// dropAlpha makes an image opaque, before premultiplying loses the colour of its clear texels.
func dropAlpha(decoded image.Image) {
	fill := func(values []uint8, first, step int) {
		for i := first; i < len(values); i += step {
			values[i] = 255
		}
	}
	switch own := decoded.(type) {
	case *image.NRGBA:
		fill(own.Pix, 3, 4)
	case *image.NRGBA64:
		fill(own.Pix, 6, 8)
		fill(own.Pix, 7, 8)
	case *image.NYCbCrA:
		fill(own.A, 0, 1)
	case *image.Paletted:
		for i, entry := range own.Palette {
			if c, ok := entry.(color.NRGBA); ok {
				own.Palette[i] = color.NRGBA{c.R, c.G, c.B, 255}
			}
		}
	}
}
