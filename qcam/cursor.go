package qcam

// Cursor is the state machine for capturing the mouse. The zero Cursor is free.
type Cursor struct {
	Captured bool
	Fresh    bool // captured on this tick, so this tick's motion was made with a free cursor
}

// CursorInput is what happened to the window on one tick.
type CursorInput struct {
	Focused bool
	Capture bool // a click or a button asked for the cursor
	Escape  bool // Escape went down; a held key is not repeated
	Release bool // something else took the cursor, such as a browser or a menu
}

// Update runs one tick. It reports whether the player asked to quit, by
// pressing Escape while the cursor was already free.
func (c *Cursor) Update(in CursorInput) (quit bool) {
	c.Fresh = false
	switch {
	case !in.Focused || in.Release:
		c.Captured = false
	case in.Escape:
		quit = !c.Captured
		c.Captured = false
	case in.Capture:
		c.Set(true)
	}
	return quit
}

// Set captures or frees the cursor.
func (c *Cursor) Set(captured bool) {
	c.Fresh = captured && (c.Fresh || !c.Captured)
	c.Captured = captured
}

// Steering reports whether this tick's mouse motion should turn the view.
func (c Cursor) Steering() bool { return c.Captured && !c.Fresh }
