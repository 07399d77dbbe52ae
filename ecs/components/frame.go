package components

import "github.com/quell-go/quell/input"

// FrameData is all that a tick is given.
type FrameData struct {
	Tick     uint64  // 1 on the first
	DT       float64 // seconds of the world's time: RealDT, scaled by [Time]
	Input    input.State
	Previous input.State // the tick before's

	RealDT      float64 // seconds on the clock, from 0 to 1, for cameras and menus
	Paused      bool    // [Time] stands still on this tick
	OtherSeats  int     // people who play beside the first
	NoDebugKeys bool    // the game has not asked for the keys that [FrameData.Works] lists
	RecentreKey bool    // the game has asked for [input.Recentre]
	InMenu      bool    // a [Menu] was open when this tick began
}

// Works reports whether the game answers an action. One with its own scenes
// answers the next scene and profile, the free camera, despawning and the
// inspector only if it asks for them. Any game must ask for recentring.
func (f *FrameData) Works(action input.Action) bool {
	switch action {
	case input.NextScene, input.NextProfile, input.FreeCamera, input.Despawn, input.Inspector:
		return !f.NoDebugKeys
	case input.Recentre:
		return f.RecentreKey
	default:
		return true
	}
}

// Pressed reports whether an action's button went down on this tick, in a focused window.
// The keys for the next scene and despawning do nothing during a pause, nor those for cameras and tools in a menu.
func (f *FrameData) Pressed(action input.Action) bool {
	return f.Input.Focused && f.Input.Down(action) && !f.Previous.Down(action) && f.Works(action) && !f.waits(action)
}

func (f *FrameData) waits(action input.Action) bool {
	switch action {
	case input.NextScene, input.Despawn:
		return f.Paused
	case input.NextProfile, input.FreeCamera, input.Inspector, input.RecordPoint, input.RecordShot, input.RecordZone, input.UndoRecord, input.PreviewShot:
		return f.InMenu
	default:
		return false
	}
}

// ButtonPressed is [FrameData.Pressed] for one button, whatever it is bound to.
func (f *FrameData) ButtonPressed(button input.Button) bool {
	return f.Input.Focused && f.Input.Held.Has(button) && !f.Previous.Held.Has(button)
}

// Seats returns how many people play.
func (f *FrameData) Seats() int { return 1 + min(max(f.OtherSeats, 0), input.MaxSeats-1) }

// Seat returns the frame with the input of one seat. The first is 0.
func (f *FrameData) Seat(seat int) FrameData {
	own := *f
	own.Input, own.Previous = f.Input.Seat(seat), f.Previous.Seat(seat)
	return own
}

// Frame is set before each tick. Systems only read it.
var Frame = NewResource("Frame", FrameData{})

// TimeData is how fast the world runs. Looking about and menus keep real time.
type TimeData struct {
	Scale  float64 `range:"0,4"` // 1 is real time, and 0 stops it; at most [MaxTimeScale]
	Paused bool    // stops it, and keeps Scale for afterwards
}

// MaxTimeScale is the fastest that the world runs.
const MaxTimeScale = 100

// Time takes effect on the next tick. It lasts across scenes and loaded saves.
var Time = NewResource("Time", TimeData{Scale: 1})
