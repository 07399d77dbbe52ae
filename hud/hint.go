package hud

import (
	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/input"
)

// Prompt tells the player how to do something, on the seat's device: "R: ride", or "Tap Ride".
func (s *Screen) Prompt(action input.Action, does string) string {
	if s.Touch {
		return "Tap " + s.Keys(action)
	}
	return s.Keys(action) + ": " + does
}

// Hint draws a card that stands on a point. It moves up or down to stay in the
// view and clear of every panel drawn so far, and is left out if there is no room.
func (s *Screen) Hint(at mgl64.Vec2, lines ...Line) {
	if placer, ok := s.Painter.(interface{ Hint(mgl64.Vec2, ...Line) }); ok {
		placer.Hint(at, lines...)
	} else { // a Painter of the game's own
		s.Card(at, mgl64.Vec2{0.5, 1}, lines...)
	}
}
