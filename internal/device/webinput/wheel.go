package webinput

import "math"

// The values of WheelEvent.deltaMode.
const (
	inPixels = iota
	inLines
	inPages
)

const (
	linesPerNotch  = 3
	pixelsPerNotch = 120            // or 100, by browser
	macNotch       = 4.000244140625 // pixels; a Mac's wheel gives multiples of it, by its speed

	// Seconds between events.
	wheelGap    = 0.04 // a trackpad sends them more often than this
	gestureOver = 0.25
)

// Wheel turns wheel events into notches. A wheel's notch is 4 to 120 pixels, by
// system, and comes alone. A trackpad sends a stream of small steps.
type Wheel struct {
	started  bool
	last     float64 // the time of the last event
	trackpad bool    // it came from one
}

// Notches returns how far an event scrolls down. seconds is its time stamp.
func (w *Wheel) Notches(deltaY float64, deltaMode int, seconds float64) float64 {
	gap := math.Inf(1)
	if w.started {
		gap = seconds - w.last
	}
	w.started, w.last = true, seconds
	switch deltaMode {
	case inLines:
		return math.Copysign(max(math.Abs(deltaY)/linesPerNotch, min(math.Abs(deltaY), 1)), deltaY)
	case inPages:
		return deltaY
	}
	size := math.Abs(deltaY)
	fromMac := size >= macNotch && math.Abs(math.Remainder(size, macNotch)) < 1e-6
	wholeNotches := size >= 100 && (math.Mod(size, 100) == 0 || math.Mod(size, pixelsPerNotch) == 0)
	w.trackpad = !fromMac && !wholeNotches && (size < math.Floor(macNotch) || gap < wheelGap || w.trackpad && gap < gestureOver)
	if w.trackpad {
		return deltaY / pixelsPerNotch
	}
	return math.Copysign(max(math.Round(size/pixelsPerNotch), 1), deltaY)
}
