package components

import "image/color"

// SkyData is the sky and the light of a world. Colours are sRGB, and their alpha is not used.
type SkyData struct {
	Top     color.RGBA `tune:"-"`
	Horizon color.RGBA `tune:"-"` // and the fog
	Sun     color.RGBA `tune:"-"` // black is none
	Ambient color.RGBA `tune:"-"` // all the light that falls on a wall in the shade

	// The way that the sun shines, as a camera would look: −90 is straight down, and from 0 up it has set.
	SunYaw   float64 `range:"-180,180" unit:"°"`
	SunPitch float64 `range:"-90,90" unit:"°"`

	Fog float64 `range:"0,500" unit:"m"` // at which things have faded into the horizon; 0 is a thin haze
}

// DefaultSky returns a clear noon.
func DefaultSky() SkyData {
	return SkyData{
		Top: color.RGBA{84, 143, 219, 255}, Horizon: color.RGBA{212, 224, 235, 255},
		Sun: color.RGBA{255, 212, 119, 255}, Ambient: color.RGBA{151, 154, 170, 255},
		SunYaw: -45, SunPitch: -49.4,
	}
}

// Sky starts as the level's, or else as [DefaultSky]. A change shows on the next frame.
var Sky = NewResource("Sky", DefaultSky())
