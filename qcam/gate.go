package qcam

// FlightGate decides when a free camera holds the cursor, so that a button
// that was already down never moves it. The zero FlightGate is disarmed.
type FlightGate struct {
	Armed   bool
	Toggled bool // the toggle key has latched capture on

	toggleWasDown bool
}

// FlightGateInput is the state of the gate's buttons on one tick.
type FlightGateInput struct {
	Enabled bool // the camera is selected, the window focused, and nothing outside has released the cursor
	Hold    bool // the button that captures while it is down
	Toggle  bool // the key that latches capture
	Escape  bool
}

// Update runs one tick and reports whether the camera captures. The gate arms
// on the first enabled tick with all three buttons up, and captures from the next.
func (g *FlightGate) Update(in FlightGateInput) (capture bool) {
	if !in.Enabled || in.Escape {
		*g = FlightGate{}
		return false
	}
	if !g.Armed {
		g.Armed = !in.Hold && !in.Toggle
		return false
	}
	if in.Toggle && !g.toggleWasDown {
		g.Toggled = !g.Toggled
	}
	g.toggleWasDown = in.Toggle
	return in.Hold || g.Toggled
}
