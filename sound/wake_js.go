package sound

import (
	"syscall/js"
	"time"
)

// latestStart is how long a sound waits for the speakers, which the first one opens.
const latestStart = 500 * time.Millisecond

// lastWake spaces out the tries, since the answer to each takes a while. A page has one thread.
var lastWake time.Time

// wakeSpeakers starts the sound on a page that has had a click or a key. Oto waits
// for the release of one that comes after its context was made, so it is sent one.
func wakeSpeakers() {
	activation := js.Global().Get("navigator")
	if activation.Truthy() {
		activation = activation.Get("userActivation")
	}
	if !activation.Truthy() || !activation.Get("hasBeenActive").Bool() {
		return
	}
	if time.Since(lastWake) > latestStart/2 {
		lastWake = time.Now()
		js.Global().Get("document").Call("dispatchEvent", js.Global().Get("KeyboardEvent").New("keyup"))
	}
}
