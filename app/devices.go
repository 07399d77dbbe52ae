package app

import (
	"strings"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/quell-go/quell/input"
)

var mouseButtons = map[input.Button]ebiten.MouseButton{
	input.MouseLeft: ebiten.MouseButtonLeft, input.MouseRight: ebiten.MouseButtonRight, input.MouseMiddle: ebiten.MouseButtonMiddle,
}

var padButtons = map[input.Button]ebiten.StandardGamepadButton{
	input.PadA: ebiten.StandardGamepadButtonRightBottom, input.PadB: ebiten.StandardGamepadButtonRightRight,
	input.PadX: ebiten.StandardGamepadButtonRightLeft, input.PadY: ebiten.StandardGamepadButtonRightTop,
	input.PadLB: ebiten.StandardGamepadButtonFrontTopLeft, input.PadRB: ebiten.StandardGamepadButtonFrontTopRight,
	input.PadLT: ebiten.StandardGamepadButtonFrontBottomLeft, input.PadRT: ebiten.StandardGamepadButtonFrontBottomRight,
	input.PadBack: ebiten.StandardGamepadButtonCenterLeft, input.PadStart: ebiten.StandardGamepadButtonCenterRight,
	input.PadLS: ebiten.StandardGamepadButtonLeftStick, input.PadRS: ebiten.StandardGamepadButtonRightStick,
	input.PadUp: ebiten.StandardGamepadButtonLeftTop, input.PadDown: ebiten.StandardGamepadButtonLeftBottom,
	input.PadLeft: ebiten.StandardGamepadButtonLeftLeft, input.PadRight: ebiten.StandardGamepadButtonLeftRight,
}

// keys are the remaining buttons, whose names Ebitengine shares.
var keys = func() map[input.Button]ebiten.Key {
	keys := map[input.Button]ebiten.Key{}
	for button, name := range input.ButtonNames() {
		var key ebiten.Key
		if !strings.Contains(name, "_") && key.UnmarshalText([]byte(name)) == nil {
			keys[input.Button(button)] = key
		}
	}
	return keys
}()

// settleFrames is how long the cursor's position is distrusted after its mode
// or the window changes, since it jumps when the system catches up.
const settleFrames = 2

// devices reads the window's input.
type devices struct {
	width, height int
	scale         float64
	preferences   *input.Preferences // nil for the defaults
	pointer       pointer
	focused       bool
	captured      bool // what the game last asked for
	granted       bool // the system has been seen to hold the cursor
	gamepads      []ebiten.GamepadID
	gamepadInUse  bool
}

// pointer turns cursor positions into motion.
type pointer struct {
	position mgl64.Vec2
	trusted  int // frames since the position last may have jumped
}

func (p *pointer) distrust() { p.trusted = 0 }

func (p *pointer) moveTo(position mgl64.Vec2) (motion mgl64.Vec2) {
	if p.trusted >= settleFrames {
		motion = position.Sub(p.position)
	}
	p.position, p.trusted = position, min(p.trusted+1, settleFrames)
	return motion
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

func (d *devices) capture(captured bool) {
	if captured == d.captured {
		return
	}
	d.captured, d.granted = captured, false
	d.pointer.distrust()
	if captured {
		ebiten.SetCursorMode(ebiten.CursorModeCaptured)
	} else {
		ebiten.SetCursorMode(ebiten.CursorModeVisible)
	}
}

func (d *devices) read() input.State {
	in := input.State{Focused: ebiten.IsFocused(), Width: d.width, Height: d.height, CustomPreferences: d.preferences}
	// A browser grants the cursor late, and takes it back without passing on the Escape.
	granted := d.captured && ebiten.CursorMode() == ebiten.CursorModeCaptured
	if in.CursorLost = d.granted && !granted; granted != d.granted && inBrowser || in.Focused != d.focused {
		d.pointer.distrust()
	}
	d.granted, d.focused = granted, in.Focused

	x, y := ebiten.CursorPositionF()
	if motion := d.pointer.moveTo(mgl64.Vec2{x / d.scale, y / d.scale}); d.captured {
		in.Mouse = motion
	} else {
		in.Pointer = d.pointer.position
	}
	if _, in.Wheel = ebiten.Wheel(); inBrowser {
		in.Wheel /= 120 // a notch, in a browser's units
	}
	for button, key := range keys {
		in.Held.Set(button, ebiten.IsKeyPressed(key))
	}
	for button, device := range mouseButtons {
		in.Held.Set(button, ebiten.IsMouseButtonPressed(device))
	}
	if in.Held != (input.Buttons{}) {
		d.gamepadInUse = false
	}
	d.readGamepads(&in)
	return in
}

// readGamepads asks afresh which pads there are, so that an unplugged one simply lets go.
func (d *devices) readGamepads(in *input.State) {
	d.gamepads = ebiten.AppendGamepadIDs(d.gamepads[:0])
	d.gamepadInUse = d.gamepadInUse && len(d.gamepads) > 0
	for _, id := range d.gamepads {
		for button, device := range padButtons {
			if ebiten.IsStandardGamepadButtonPressed(id, device) {
				in.Held.Set(button, true)
				d.gamepadInUse = true
			}
		}
		tilt := func(stick *mgl64.Vec2, x, y ebiten.StandardGamepadAxis) {
			read := mgl64.Vec2{
				mgl64.Clamp(ebiten.StandardGamepadAxisValue(id, x), -1, 1), mgl64.Clamp(ebiten.StandardGamepadAxisValue(id, y), -1, 1),
			}
			if read.Len() > stick.Len() {
				*stick, d.gamepadInUse = read, d.gamepadInUse || read.Len() > 0.5
			}
		}
		tilt(&in.LeftStick, ebiten.StandardGamepadAxisLeftStickHorizontal, ebiten.StandardGamepadAxisLeftStickVertical)
		tilt(&in.RightStick, ebiten.StandardGamepadAxisRightStickHorizontal, ebiten.StandardGamepadAxisRightStickVertical)
	}
}
