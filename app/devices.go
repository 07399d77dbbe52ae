package app

import (
	"github.com/go-gl/mathgl/mgl64"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/internal/device/touch"
	"github.com/quell-go/quell/internal/draw/overlay"
)

// labelInterval is how often the keyboard's layout is read, in seconds. The player can change it at any time.
const labelInterval = 1

// devices reads the window's input.
type devices struct {
	width, height int
	scale         float64
	preferences   *input.Preferences // nil for the defaults
	focused       bool

	host     host
	pointer  pointer
	lock     pointerLock
	pads     padDevice
	gamepads gamepads
	touch    touch.Controls

	keyLabels   map[input.Button]string
	untilLabels float64 // seconds
}

func (d *devices) resize(width, height int, scale float64) {
	if width != d.width || height != d.height || scale != d.scale {
		d.width, d.height, d.scale = width, height, scale
		d.pointer.distrust()
	}
}

func (d *devices) toggleFullscreen() {
	ebiten.SetFullscreen(!ebiten.IsFullscreen())
	d.pointer.distrust()
}

// capture gives the cursor the mode that the game wants. Fingers need no pointer lock.
func (d *devices) capture(captured bool) {
	if captured == d.lock.wanted {
		return
	}
	d.lock = pointerLock{wanted: captured, refused: d.touch.InUse, mouseDown: d.lock.mouseDown}
	d.pointer.distrust()
	if !captured {
		ebiten.SetCursorMode(ebiten.CursorModeVisible)
	} else if !d.touch.InUse {
		d.host.requestPointerLock()
	}
}

// read returns the input for the next tick of a world, dt seconds after the last one.
func (d *devices) read(dt float64, w donburi.World) input.State {
	in := input.State{Focused: ebiten.IsFocused(), Width: d.width, Height: d.height, Wheel: d.host.wheel(), CustomPreferences: d.preferences}
	for button, key := range keys {
		in.Held.Set(button, ebiten.IsKeyPressed(key))
	}
	mouseDown := false
	for button, device := range mouseButtons {
		in.Held.Set(button, ebiten.IsMouseButtonPressed(device))
		mouseDown = mouseDown || in.Held.Has(button)
	}
	if in.Held != (input.Buttons{}) {
		d.gamepads.inUse, d.touch.InUse = false, false
	}
	d.gamepads.read(&in, d.pads.read(), components.Frame.Of(w).Seats(), dt)
	d.touch.InUse = d.touch.InUse && !d.gamepads.inUse
	d.readMouse(&in, mouseDown)
	d.readTouch(&in, w)

	d.untilLabels -= dt
	if d.untilLabels <= 0 {
		d.keyLabels, d.untilLabels = keyLabels(ebiten.KeyName), labelInterval
	}
	return in
}

func (d *devices) readMouse(in *input.State, mouseDown bool) {
	report := lockReport{mouseDown: mouseDown, otherDevice: d.gamepads.inUse || d.touch.InUse}
	report.held, report.refused = d.host.pointerLock()
	if inBrowser && report.held != d.lock.held || report.refused || in.Focused != d.focused {
		d.pointer.distrust()
	}
	d.focused = in.Focused
	lost, ask := d.lock.update(report)
	if ask {
		d.pointer.distrust() // movement made before the click must not turn the view
		d.host.requestPointerLock()
	}
	in.CursorLost = lost

	x, y := ebiten.CursorPositionF()
	motion := d.pointer.moveTo(mgl64.Vec2{x / d.scale, y / d.scale})
	if !d.lock.wanted {
		in.Pointer = d.pointer.position
	} else if d.lock.held || mouseDown { // without the lock, dragging looks
		in.Mouse = motion
	}
}

func (d *devices) readTouch(in *input.State, w donburi.World) {
	if !d.touch.InUse && !d.touch.Touched() {
		return
	}
	cursor := components.Cursor.Of(w)
	d.touch.Lay(float64(d.width), float64(d.height), overlay.TouchActions(w))
	d.touch.Read(in, cursor.Captured, cursor.Busy || components.Menu.Of(w).IsOpen())
	d.gamepads.inUse = false
}
