package model

import (
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl64"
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
	Color    color.RGBA // multiplies the texture; alpha 0 where the file gives none
	Texture  *Texture   // may be nil
	Opacity  float32
	Alpha    Alpha
	Cutoff   float32
	Unlit    bool
	OneSided bool // the backs of its faces are not drawn

	Emissive        [3]float32 // linear, and added to the lit colour as light is
	EmissiveTexture *Texture   // multiplies that; may be nil
}

var white = color.RGBA{255, 255, 255, 255}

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

// emission bounds a linear colour, which may be above 1 where a texture dims it.
func emission(linear mgl64.Vec3) (bounded [3]float32) {
	const brightest = 1e4 // the darkest texel is white long before this
	for k, x := range linear {
		if x > 0 {
			bounded[k] = float32(min(x, brightest))
		}
	}
	return bounded
}
