package render

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/ecs/components"
)

// tintOf returns what a lit colour is multiplied by, and what is then added to it.
func tintOf(tint components.TintData) (kept, added mgl64.Vec3) {
	kept = mgl64.Vec3{1, 1, 1}
	if tint.Color != (color.RGBA{}) {
		kept = unitColor(tint.Color)
	}
	flash, share := color.RGBA{R: tint.Flash.R, G: tint.Flash.G, B: tint.Flash.B}, float64(tint.Flash.A)/255
	return kept.Mul(1 - share), unitColor(flash).Mul(share)
}
