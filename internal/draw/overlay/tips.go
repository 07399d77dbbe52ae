package overlay

import (
	"slices"
	"strings"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/input"
)

const (
	tipsAtOnce  = 4
	tipSeconds  = 12  // of play, after which a tip that was not tried makes way too
	tipsLingers = 1.5 // seconds for which the tips stay once all are tried
)

// These answer the moment, so they show whenever they apply.
var pressing = []string{"take the camera", "skip", "let go"}

// tips goes through the controls a few at a time. It lasts across scenes.
type tips struct {
	tried   map[string]bool // keys, by their names in the help
	passed  map[string]bool // controls that have had their turn, by what they do
	shown   []control
	seconds float64 // for which those have shown

	dismissed bool // the help was hidden once, and so comes back whole
}

// pick returns the controls whose turn it is.
func (t *tips) pick(all []control) (few []control) {
	t.shown = t.shown[:0]
	for _, c := range all {
		switch {
		case slices.Contains(pressing, c.does):
			few = append(few, c)
		case !t.passed[c.does] && len(few) < tipsAtOnce:
			few, t.shown = append(few, c), append(t.shown, c)
		}
	}
	return few
}

func (t *tips) wasTried(c control) bool {
	first, _, _ := strings.Cut(c.keys, "–")
	return t.tried[first] || slices.ContainsFunc(strings.Fields(c.keys), func(key string) bool { return t.tried[key] })
}

// noteTips notes what the player tries, and moves on to the next tips.
func (o *Overlay) noteTips() {
	t, frame := &o.tips, components.Frame.Of(o.world)
	cursor := components.Cursor.Of(o.world)
	if t.tried == nil {
		t.tried, t.passed = map[string]bool{}, map[string]bool{}
	}
	if _, tracking := activeTracking(o.world, 0); cursor.Busy || tracking == nil { // no tips are showing
		return
	}
	for action := range input.Action(input.MaxActions) {
		if frame.Input.Held != frame.Previous.Held && frame.Pressed(action) {
			t.tried[o.buttons(action)] = true
		}
	}
	if !cursor.Captured {
		return
	}
	const tilted = 0.5 // of a stick's reach
	in := &frame.Input
	for keys, used := range map[string]bool{"Mouse": in.Mouse.Len() > 0, "Wheel": in.Wheel != 0, "Left stick": in.LeftStick.Len() > tilted, "Right stick": in.RightStick.Len() > tilted} {
		t.tried[keys] = t.tried[keys] || used
	}
	t.seconds += frame.RealDT
	if len(t.shown) > 0 && !slices.ContainsFunc(t.shown, func(c control) bool { return !t.wasTried(c) }) {
		t.seconds = max(t.seconds, tipSeconds-tipsLingers)
	}
	if t.seconds >= tipSeconds {
		for _, c := range t.shown {
			t.passed[c.does] = true
		}
		t.shown, t.seconds = t.shown[:0], 0
	}
}
