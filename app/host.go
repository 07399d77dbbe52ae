//go:build !js

package app

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/quell-go/quell/internal/device/touch"
)

const noWindowAdvice = "cannot open a window (%s): check the display and the libraries that the README lists, or use camlab run"

// host is the input that differs between a desktop and a browser. This is the desktop's.
type host struct{}

// listen does nothing: a desktop passes touches on as the mouse.
func (*host) listen(*touch.Controls) {}

func (*host) requestPointerLock() { ebiten.SetCursorMode(ebiten.CursorModeCaptured) }

func (*host) pointerLock() (held, refused bool) {
	return ebiten.CursorMode() == ebiten.CursorModeCaptured, false
}

// wheel returns the notches turned up since the last frame.
func (*host) wheel() float64 {
	_, notches := ebiten.Wheel()
	return notches
}
