//go:build !release

package inspect

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/input"
)

// A held key repeats after repeatDelay, every repeatInterval, in seconds.
const repeatDelay, repeatInterval = 0.35, 0.04

var (
	saveKey, _  = input.ParseButton("f2")
	resetKey, _ = input.ParseButton("f3")
)

// Panel is the inspector's state.
type Panel struct {
	Layout
	Open       bool
	Looking    bool // the right button is held, and the view has the mouse
	Rows       []Row
	Selected   int
	First      int    // the row at the top of the list
	SaveWanted bool   // set for the window, which saves and clears it
	Message    string // what came of that

	expanded map[string]bool
	force    force
	scrolled float64 // the part of a row that the wheel has moved by
	dragging bool
	held     float64 // seconds until a held arrow repeats

	outsideProfile []string // the sections that were tuned, and that a save leaves out
	tunedPlayer    donburi.Entity
	playerConfig   components.CharacterConfig // as tuned
}

var resource = components.NewResource("Inspector", Panel{})

// Of returns a world's panel.
func Of(w donburi.World) *Panel { return resource.Of(w) }

// Update takes a tick's input, and reports whether the panel had the cursor.
func (p *Panel) Update(w donburi.World) (busy bool) {
	p.retunePlayer(w)
	frame, wasOpen := components.Frame.Of(w), p.Open
	p.Looking = false
	if components.Menu.Of(w).IsOpen() { // they read the same keys and clicks
		p.Open, p.dragging = false, false
		return wasOpen
	}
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
	p.Layout = layoutFor(ui.Width, ui.Height)
	camera, _ := relations.TrackingCameraIn(w, 0)
	if !wasOpen && p.force.lead != forceOf(w, camera).lead { // show the part that has come into force
		p.Rows, p.Selected, p.First = nil, 0, 0
	}
	p.rebuild(w)
	if frame.Input.Focused {
		p.useKeys(w, frame)
		p.Looking = frame.Input.Held.Has(input.MouseRight)
		if p.Looking {
			p.dragging = false
		} else {
			p.useMouse(w, frame)
		}
		p.rebuild(w)
	}
	p.First = max(min(p.First, len(p.Rows)-p.Visible), 0)
	return true
}

func (p *Panel) useKeys(w donburi.World, frame *components.FrameData) {
	p.held -= frame.RealDT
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
		p.Selected, p.Message = (p.Selected+move)%len(p.Rows), ""
		if p.Selected < 0 {
			p.Selected = p.lastInForce()
		}
		p.First = min(max(p.First, p.Selected-p.Visible+1), p.Selected)
	}
	row := &p.Rows[p.Selected]
	switch change := float64(struck(input.ArrowRight) - struck(input.ArrowLeft)); {
	case frame.ButtonPressed(input.Enter):
		p.toggle(w, row)
	case frame.ButtonPressed(resetKey):
		p.reset(w, row)
	case change == 0:
	case row.Heading:
		p.expanded[row.Section] = change > 0
	case frame.Input.Held.Has(input.Shift):
		p.edit(w, row, row.Number()+10*change*row.step())
	default:
		p.edit(w, row, row.Number()+change*row.step())
	}
	p.SaveWanted = p.SaveWanted || frame.ButtonPressed(saveKey)
}

func (p *Panel) useMouse(w donburi.World, frame *components.FrameData) {
	at := frame.Input.Pointer.Sub(mgl64.Vec2{p.Left, 0})
	p.scroll(frame.Input.Wheel)
	p.dragging = p.dragging && frame.Input.Held.Has(input.MouseLeft)
	if frame.ButtonPressed(input.MouseLeft) && at[0] >= 0 && at[0] <= p.Width && at[1] >= Top {
		switch index := p.First + int((at[1]-ListTop)/RowHeight); {
		case at[1] < ListTop && at[0] >= p.Width-SaveWidth:
			p.SaveWanted = true
		case at[1] < ListTop && at[0] >= p.Width-2*SaveWidth:
			p.reset(w, &p.Rows[p.Selected])
		case at[1] < ListTop:
		case index < min(len(p.Rows), p.First+p.Visible):
			p.Selected, p.dragging = index, at[0] >= p.SliderLeft-8 && at[0] <= p.SliderLeft+p.SliderWidth+8
			p.Message = ""
			p.toggle(w, &p.Rows[index])
		}
	}
	if row := &p.Rows[p.Selected]; p.dragging && row.HasSlider() && !row.Idle { // an idle row shows no slider
		p.edit(w, row, row.Low+(row.High-row.Low)*(at[0]-p.SliderLeft)/p.SliderWidth)
	}
}

// scroll moves the list three rows for each notch. A trackpad sends small parts of one, which add up.
func (p *Panel) scroll(notches float64) {
	if math.IsNaN(notches) {
		return
	}
	p.scrolled = mgl64.Clamp(p.scrolled-3*notches, -float64(len(p.Rows)), float64(len(p.Rows)))
	rows := math.Round(p.scrolled)
	if math.Abs(p.scrolled) <= 0.5 { // or half a row would be rounded back and forth
		rows = 0
	}
	p.scrolled -= rows
	p.First = max(p.First+int(rows), 0)
}
