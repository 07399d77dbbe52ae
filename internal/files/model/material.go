package model

import (
	"image/color"
	"math"
)

// Alpha is what a material does with its alpha.
type Alpha uint8

// The kinds of alpha.
const (
	Opaque Alpha = iota
	CutOut       // nothing is drawn below the cutoff, and the rest is opaque
	Blended
)

// Material is how a surface looks. Its colours are sRGB.
type Material struct {
	Color   color.RGBA // multiplies the texture; alpha 0 where the file gives none
	Texture *Texture   // may be nil
	Opacity float32
	Alpha   Alpha
	Cutoff  float32
	Unlit   bool

	Emissive        [3]float32 // added to the lit colour, from 0 to 1
	EmissiveTexture *Texture   // multiplies that; may be nil
}

var white = color.RGBA{255, 255, 255, 255}

// settleAlpha finds the cheapest way to draw a material that says that it blends.
// Foliage is often exported so, though its texels are nearly all clear or solid.
func (m *Material) settleAlpha() {
	holes := m.Texture != nil && m.Texture.Image.holes
	switch {
	case m.Alpha == CutOut && !holes && m.Opacity >= m.Cutoff:
		m.Alpha = Opaque
	case m.Alpha != Blended || m.Opacity < 0.99:
	case !holes:
		m.Alpha = Opaque
	case m.Texture.Image.crisp:
		m.Alpha, m.Cutoff = CutOut, 0.5
	}
	if m.Alpha == Opaque {
		m.Opacity = 1
	}
}

// fromLinear turns a material's linear colour into sRGB.
func fromLinear(r, g, b float64) color.RGBA {
	channel := func(x float64) uint8 {
		if !(x > 0.0031308) {
			return uint8(max(0, math.Round(255*12.92*x)))
		}
		return uint8(math.Round(255 * (1.055*math.Pow(min(x, 1), 1/2.4) - 0.055)))
	}
	return color.RGBA{channel(r), channel(g), channel(b), 255}
}

func emission(r, g, b float64) [3]float32 {
	c := fromLinear(r, g, b)
	return [3]float32{float32(c.R) / 255, float32(c.G) / 255, float32(c.B) / 255}
}
