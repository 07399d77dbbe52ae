package app

import (
	"syscall/js"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/quell-go/quell/internal/device/touch"
	"github.com/quell-go/quell/internal/device/webinput"
	"github.com/quell-go/quell/internal/program/build"
)

const noWindowAdvice = "cannot draw (%s): turn on graphics acceleration in the browser's settings, or try another browser with WebGL 2"

var document = js.Global().Get("document")

// host is the input that differs between a desktop and a browser. This is the
// browser's. It listens to the page itself, since Ebitengine cancels every
// event, drops a tap that is shorter than a frame, and adds up wheel events of any unit.
type host struct {
	canvas  js.Value
	refused bool // pointer lock was, since the last frame
	wheels  webinput.Wheel
	notches float64 // since the last frame
}

// on calls handle for each event that is aimed at the canvas, before Ebitengine sees it.
func (h *host) on(name string, handle func(event js.Value)) {
	js.Global().Call("addEventListener", name, js.FuncOf(func(_ js.Value, args []js.Value) any {
		if args[0].Get("target").Equal(h.canvas) {
			handle(args[0])
		}
		return nil
	}), true)
}

func (h *host) listen(controls *touch.Controls) {
	h.canvas = document.Call("querySelector", "body > canvas[tabindex]")
	document.Call("addEventListener", "pointerlockerror", js.FuncOf(func(js.Value, []js.Value) any {
		h.refused = true
		return nil
	}))
	h.shareKeys()
	h.on("wheel", h.turnWheel)
	for _, name := range []string{"mousedown", "mouseup"} {
		h.on(name, func(event js.Value) {
			const backButton = 3 // and forward is 4
			if event.Get("button").Int() >= backButton {
				event.Call("stopPropagation")
			}
		})
	}

	controls.InUse = js.Global().Call("matchMedia", "(pointer: coarse)").Get("matches").Bool()
	for name, phase := range map[string]touch.Phase{"touchstart": touch.Began, "touchmove": touch.Moved, "touchend": touch.Ended, "touchcancel": touch.Ended} {
		h.on(name, func(event js.Value) {
			changed := event.Get("changedTouches")
			for i := range changed.Length() {
				finger := changed.Index(i)
				at := mgl64.Vec2{finger.Get("clientX").Float(), finger.Get("clientY").Float()}
				controls.Add(touch.Event{Phase: phase, Finger: finger.Get("identifier").Int(), At: at})
			}
		})
	}
}

// shareKeys lets the browser act on its own keys. Releases always reach the game, so no key sticks.
func (h *host) shareKeys() {
	ignore := js.FuncOf(func(js.Value, []js.Value) any { return nil })
	h.on("keydown", func(event js.Value) {
		key := webinput.Key{
			Code: event.Get("code").String(), Shift: event.Get("shiftKey").Truthy(),
			Chord: event.Get("ctrlKey").Truthy() || event.Get("altKey").Truthy() || event.Get("metaKey").Truthy(),
		}
		switch key.Owner(build.Development, document.Get("pointerLockElement").Truthy()) {
		case webinput.Browser:
			event.Call("stopPropagation")
		case webinput.Both:
			event.Set("preventDefault", ignore)
		}
	})
}

func (h *host) turnWheel(event js.Value) {
	if event.Get("ctrlKey").Truthy() || event.Get("metaKey").Truthy() { // zooms the page
		event.Call("stopPropagation")
		return
	}
	h.notches -= h.wheels.Notches(event.Get("deltaY").Float(), event.Get("deltaMode").Int(), event.Get("timeStamp").Float()/1000)
}

// wheel returns the notches turned up since the last frame.
func (h *host) wheel() float64 {
	notches := h.notches
	h.notches = 0
	return notches
}

func (h *host) requestPointerLock() {
	h.refused = !h.canvas.Get("requestPointerLock").Truthy() // as on an iPad
	switch {
	case h.refused:
	case ebiten.CursorMode() == ebiten.CursorModeCaptured: // Ebitengine believes that it has the lock, and would not ask
		h.canvas.Call("requestPointerLock")
	default:
		ebiten.SetCursorMode(ebiten.CursorModeCaptured)
	}
}

func (h *host) pointerLock() (held, refused bool) {
	refused, h.refused = h.refused, false
	return document.Get("pointerLockElement").Truthy() && ebiten.CursorMode() == ebiten.CursorModeCaptured, refused
}
