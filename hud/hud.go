// Package hud is how a game draws over its picture. Give a [HUD] to app.Run.
package hud

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/qcam"
)

// HUD is a game's own drawing. Its functions only read the world, and may be nil.
type HUD struct {
	Draw   func(*Screen)                // on every frame, once for each view
	Status func(w donburi.World) []Line // for the status card, in place of the scene's blurb
	Hide   Parts

	// Does says what an action does right now, in a word or two such as "get off",
	// for the help and for its touch button. "" keeps the usual words.
	Does func(w donburi.World, seat int, action input.Action) string
}

// Parts is a set of the parts of Quell's own overlay.
type Parts uint

// The parts. Combine them with |.
const (
	Status     Parts = 1 << iota // the card with the scene's title
	CameraName                   // on that card
	Profiles                     // the list of cameras
	Help
	Labels  // the level's signs
	Sights  // of aiming and lock-on
	Notices // that a player or a camera is missing
	Warnings
	Menu          // to draw components.Menu yourself
	TouchControls // they still work

	All = ^Parts(0)
)

// Screen is one view during one frame. Its lengths are device-independent pixels from its top left.
type Screen struct {
	Painter

	World         donburi.World
	Seat          int       // from 0
	View          qcam.View // that the picture was drawn from
	Width, Height float64
	Top, Bottom   float64 // between these, the overlay's panels leave the view free
	Touch         bool    // this seat plays on a touch screen

	Image *ebiten.Image // for anything else; its Bounds are the view's, in the display's own pixels
}

// Painter draws in the overlay's style.
type Painter interface {
	// Text draws one line, with its top left at a point.
	Text(at mgl64.Vec2, line Line)
	// Card draws wrapped lines on a panel, and returns its height. anchor is the
	// point of the card that lies on at: {0, 0} is its top left, and {1, 1} its bottom right.
	Card(at, anchor mgl64.Vec2, lines ...Line) (height float64)
	// Panel fills a rectangle with rounded corners.
	Panel(at, size mgl64.Vec2, radius float64, shade color.NRGBA)
	// Path strokes lines through points.
	Path(points []mgl64.Vec2, width float64, shade color.NRGBA)
	// Keys names the buttons of an action, as bound and on the seat's device, such as "E".
	Keys(action input.Action) string
}

// Project returns where a world point is drawn, and whether it is in front of the camera.
func (s *Screen) Project(point mgl64.Vec3) (at mgl64.Vec2, inFront bool) {
	unit, inFront := s.View.Project(point)
	return mgl64.Vec2{(1 + unit[0]) / 2 * s.Width, (1 - unit[1]) / 2 * s.Height}, inFront
}

// Line is some text in the overlay's font.
type Line struct {
	Text  string
	Size  float64 // in pixels; 0 is 14
	Bold  bool
	Color color.NRGBA // the zero value is Paper
}

// The overlay's colours.
var (
	Paper = color.NRGBA{244, 240, 232, 255}
	Muted = color.NRGBA{186, 194, 206, 255}
	Ink   = color.NRGBA{24, 28, 40, 200}
	Gold  = color.NRGBA{255, 208, 84, 255}
	Coral = color.NRGBA{255, 122, 104, 255}
	Mint  = color.NRGBA{110, 226, 190, 255}
)
