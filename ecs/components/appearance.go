package components

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/qcam/collide"
)

// AppearanceData is how an entity is drawn.
type AppearanceData struct {
	Shape        collide.Shape
	Offset       mgl64.Vec3   `tune:"-"` // of the shape's centre, in the entity's frame
	Color        color.RGBA   `tune:"-"` // sRGB; alpha is not used
	Colors       []color.RGBA // for a mesh, one a triangle in place of Color
	Transparency float64      `range:"0,1"` // at rest: 1 less the opacity
	Grid         bool         // draw metre lines
	Glow         bool         // unlit, and casts no shadow
}

// Appearance needs a [Transform].
var Appearance = declare[AppearanceData]("Appearance")

// TintData recolours an entity's [Model] or [Appearance], and those of its descendants. The zero value changes nothing.
type TintData struct {
	Color color.RGBA  `tune:"-"` // multiplies their colours
	Flash color.NRGBA `tune:"-"` // is painted over them, unlit, as thickly as its alpha says
}

// Tint gives way to that of a descendant.
var Tint = declare[TintData]("Tint")

// FadeData is how far an entity and its descendants have faded out of a
// camera's way: 0 leaves their own opacity, and 1 makes them invisible.
type FadeData struct {
	Amount float64
	Goal   float64 // raised by whatever wants it faded on this tick; the fade system clears it

	// A camera fades things only in its own seat's view. Amount is the first seat's.
	OtherAmounts [input.MaxSeats - 1]float64
	SeatGoals    [input.MaxSeats]float64
}

// AmountIn returns the amount in a seat's view.
func (f *FadeData) AmountIn(seat int) float64 {
	if seat > 0 && seat < input.MaxSeats {
		return f.OtherAmounts[seat-1]
	}
	return f.Amount
}

// Fade is added to an entity when it first fades.
var Fade = declare[FadeData]("Fade")

// LabelData is a sign that the overlay draws at the entity.
type LabelData struct{ Title, Text string }

// Label needs a [Transform].
var Label = declare[LabelData]("Label")

// LimbData swings a child of a [Character] as it walks.
type LimbData struct {
	Swing float64 // degrees forward at full stride; negative for the other side
	Lift  float64 // degrees forward in the air
	Shove float64 // degrees forward in a shove; 0 takes no part

	Phase float64 // 0 to 1 through the stride
	Angle float64 // degrees, as drawn
}

// Limb turns the entity's [Transform] about X.
var Limb = declare[LimbData]("Limb")
