package overlay

import (
	"image/color"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/internal/authoring/directing"
	"github.com/quell-go/quell/internal/device/touch"
	"github.com/quell-go/quell/internal/program/build"
)

// TouchActions lists the actions that need a button on a touch screen right now.
func TouchActions(w donburi.World) []input.Action {
	if menu := components.Menu.Of(w); menu.IsOpen() {
		return nil // its items are tapped
	}
	if components.Cursor.Of(w).Busy {
		return []input.Action{input.ReleaseCursor}
	}
	actions := []input.Action{input.NextScene}
	active, camera := relations.ActiveCamera(w)
	if components.Get(w, active, components.Tracking) != nil {
		actions = append(actions, input.Jump)
		if playing := directing.Playing(w, active); playing != nil && !playing.Unskippable {
			actions = append(actions, input.Skip)
		}
		shotActions(w, active, func(when bool, action input.Action, _ string) {
			if when {
				actions = append(actions, action)
			}
		})
	} else if build.Development && camera != nil {
		actions = append(actions, input.FreeCamera)
	}
	if build.Development {
		actions = append(actions, input.Inspector)
	}
	actions = append(actions, ownActions()...)
	if canRecentre(w, active) { // last, so that it takes no other button's place
		actions = append(actions, input.Recentre)
	}
	return slices.DeleteFunc(actions, func(action input.Action) bool {
		frame := components.Frame.Of(w)
		return !frame.Works(action) || frame.Input.Preferences().InForce(action) == input.Buttons{}
	})
}

func (o *Overlay) onTouchScreen() bool { return o.Touch != nil && o.Touch.InUse }

// makeRoomForTouch keeps the other panels clear of the controls, and gives the one hint that they need.
func (o *Overlay) makeRoomForTouch() {
	for _, button := range o.Touch.Buttons {
		corner := button.Centre.Sub(button.Size.Mul(0.5))
		o.covered = append(o.covered, o.pixels(corner[0], corner[1], button.Size[0], button.Size[1]))
		if button.Menu {
			o.statusRight = min(o.statusRight, corner[0]-margin/2)
		} else {
			o.helpTop = min(o.helpTop, corner[1])
		}
	}
	o.helpTop = min(o.helpTop, o.height-2*margin-2*touch.StickRadius)
	if components.Cursor.Of(o.world).Busy { // the stick is put away
		return
	}
	o.covered = append(o.covered, o.pixels(2*margin, o.height-2*margin-2*touch.StickRadius, 2*touch.StickRadius, 2*touch.StickRadius))
	if active, _ := relations.ActiveCamera(o.world); !o.Touch.Looked && hasOwnView(o.world, active) {
		o.hint(mgl64.Vec2{o.width / 2, o.height}, line{"Drag on the right to look", body, paper})
	}
}

func (o *Overlay) drawTouchControls() {
	glass := color.NRGBA{24, 28, 40, 150}
	for _, button := range o.Touch.Buttons {
		corner, fill, text, radius := button.Centre.Sub(button.Size.Mul(0.5)), glass, paper, button.Size[0]/2
		if button.Held {
			fill, text = gold, ink
		}
		if button.Menu {
			fill.A, radius = max(fill.A, ink.A), 8
		}
		o.panel(corner[0], corner[1], button.Size[0], button.Size[1], radius, fill)
		label, lettering := o.fitLabel(o.touchLabel(button.Action), button.Size[0]-4)
		o.centred(label, lettering, button.Centre[0], button.Centre[1]-lettering.size*4/7, text)
	}
	if components.Cursor.Of(o.world).Busy {
		return
	}
	base, knob, held := o.Touch.Stick()
	o.dot(base, touch.StickRadius, color.NRGBA{24, 28, 40, 90})
	o.ring(base, touch.StickRadius, 2, color.NRGBA{244, 240, 232, 170})
	if held {
		o.dot(knob, 26, gold)
	} else {
		o.dot(knob, 26, glass)
		o.centred("Move", font{14, true}, knob[0], knob[1]-8, paper)
	}
}
