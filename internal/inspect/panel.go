//go:build !release

package inspect

import (
	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/internal/profile"
)

// The layout, in device-independent pixels. Positions across are from the panel's left.
const (
	Width       = 400
	RowHeight   = 22
	Top         = 14
	ListTop     = Top + 36
	FootHeight  = 46
	SliderLeft  = 182
	SliderWidth = 112
	SaveLeft    = Width - 96
)

// A held key repeats after repeatDelay, every repeatInterval, in seconds.
const repeatDelay, repeatInterval = 0.35, 0.04

// Panel is the inspector's state.
type Panel struct {
	Open       bool
	Rows       []Row
	Selected   int
	First      int     // the row at the top of the list
	Visible    int     // rows that fit
	Left       float64 // of the panel, on screen
	SaveWanted bool    // set for the window, which saves and clears it
	Message    string  // what came of that

	expanded map[string]bool
	dragging bool
	held     float64 // seconds until a held arrow repeats
}

var resource = components.NewResource("Inspector", Panel{})

// Of returns a world's panel.
func Of(w donburi.World) *Panel { return resource.Of(w) }

// Update takes a tick's input, and reports whether the panel had the cursor.
func (p *Panel) Update(w donburi.World) (busy bool) {
	frame, wasOpen := components.Frame.Of(w), p.Open
	if frame.Pressed(input.Inspector) || p.Open && frame.Pressed(input.ReleaseCursor) {
		p.Open, p.dragging = !p.Open, false
	}
	_, ui := components.First(w, components.UICamera)
	if !p.Open || ui == nil {
		return wasOpen
	}
	if p.expanded == nil {
		p.expanded = map[string]bool{"CameraSettings": true, "Arm": true}
	}
	const helpHeight = 96
	p.Left, p.Visible = max(float64(ui.Width)-Width-Top, 0), max((ui.Height-ListTop-FootHeight-helpHeight)/RowHeight, 3)
	p.rebuild(w)
	p.Selected = min(p.Selected, len(p.Rows)-1)
	if frame.Input.Focused {
		p.useKeys(w, frame)
		p.useMouse(w, frame)
		p.rebuild(w)
	}
	p.First = max(min(p.First, len(p.Rows)-p.Visible), 0)
	return true
}

func (p *Panel) useKeys(w donburi.World, frame *components.FrameData) {
	p.held -= frame.DT
	struck := func(key input.Button) int {
		switch {
		case frame.ButtonPressed(key):
			p.held = repeatDelay
		case frame.Input.Held.Has(key) && p.held <= 0:
			p.held = repeatInterval
		default:
			return 0
		}
		return 1
	}
	if move := struck(input.ArrowDown) - struck(input.ArrowUp); move != 0 {
		p.Selected = (p.Selected + move + len(p.Rows)) % len(p.Rows)
		p.First = min(max(p.First, p.Selected-p.Visible+1), p.Selected)
	}
	row := &p.Rows[p.Selected]
	switch change := float64(struck(input.ArrowRight) - struck(input.ArrowLeft)); {
	case frame.ButtonPressed(input.Enter):
		p.toggle(w, row)
	case change == 0:
	case row.Heading:
		p.expanded[row.Section] = change > 0
	case frame.Input.Held.Has(input.Shift):
		p.edit(w, row, row.Number()+10*change*row.step())
	default:
		p.edit(w, row, row.Number()+change*row.step())
	}
	save, _ := input.ParseButton("f2")
	p.SaveWanted = p.SaveWanted || frame.ButtonPressed(save)
}

func (p *Panel) useMouse(w donburi.World, frame *components.FrameData) {
	at := frame.Input.Pointer.Sub(mgl64.Vec2{p.Left, 0})
	if frame.Input.Wheel > 0 {
		p.First = max(p.First-3, 0)
	} else if frame.Input.Wheel < 0 {
		p.First += 3
	}
	p.dragging = p.dragging && frame.Input.Held.Has(input.MouseLeft)
	if frame.ButtonPressed(input.MouseLeft) && at[0] >= 0 && at[0] <= Width && at[1] >= Top {
		switch index := p.First + int((at[1]-ListTop)/RowHeight); {
		case at[1] < ListTop:
			p.SaveWanted = p.SaveWanted || at[0] >= SaveLeft
		case index < min(len(p.Rows), p.First+p.Visible):
			p.Selected, p.dragging = index, at[0] >= SliderLeft-8 && at[0] <= SliderLeft+SliderWidth+8
			p.toggle(w, &p.Rows[index])
		}
	}
	if row := &p.Rows[p.Selected]; p.dragging && row.HasSlider() {
		p.edit(w, row, row.Low+(row.High-row.Low)*(at[0]-SliderLeft)/SliderWidth)
	}
}

func (p *Panel) toggle(w donburi.World, row *Row) {
	if row.Heading {
		p.expanded[row.Section] = !row.Expanded
	} else if row.IsFlag() {
		p.edit(w, row, 1-row.Number())
	}
}

// edit changes the live value, and the profile that it came from, which is what
// a respawn and a save use.
func (p *Panel) edit(w donburi.World, row *Row, number float64) {
	row.set(number)
	p.Message = ""
	library := profile.Of(w)
	if row.component == nil {
		for _, each := range library.List {
			each.CameraSettingsData = *components.CameraSettings.Of(w)
		}
	} else if t := components.Get(w, row.entity, components.Tracking); t != nil && library.Find(t.Profile) != nil {
		library.Find(t.Profile).Capture(w, row.entity, row.component)
	}
}
