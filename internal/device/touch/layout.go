package touch

import (
	"math"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/input"
)

// Sizes, in device-independent pixels.
const (
	StickRadius = 48 // of travel, to full tilt
	runRadius   = 68 // a thumb this far out runs
	edge        = 14
	slack       = 4 // round a button, in which a touch still counts
)

// Button is a button on the screen.
type Button struct {
	Action       input.Action
	Label        string
	Centre, Size mgl64.Vec2
	Menu         bool // it is at the top, away from the thumbs
	Held         bool
}

var labels = map[input.Action]string{
	input.Jump: "Jump", input.Shove: "Shove", input.Aim: "Aim", input.LockOn: "Lock", input.SwapShoulder: "Side",
	input.NextProfile: "Camera", input.NextScene: "Scene", input.Inspector: "Tune",
	input.ReleaseCursor: "Close", input.FreeCamera: "Return", input.Skip: "Skip", input.Recentre: "Behind",
}

// Label returns what is written on an action's button. A game's own has the first word of its help.
func Label(action input.Action) string {
	if first, _, _ := strings.Cut(action.Help(), " "); first != "" {
		letters := []rune(first)
		return strings.ToUpper(string(letters[:1])) + string(letters[1:])
	}
	return labels[action]
}

// roundJump are the places of the right thumb's other buttons, from the jump button.
var roundJump = [...]mgl64.Vec2{{-76, 18}, {-58, -50}, {10, -76}, {-126, -24}}

// Lay places a button for each action on a screen. Call it before each [Controls.Read].
func (c *Controls) Lay(width, height float64, actions []input.Action) {
	c.width, c.Buttons = width, c.Buttons[:0]
	c.stickHome = mgl64.Vec2{2*edge + StickRadius, height - 2*edge - StickRadius}
	c.stickTop = height / 3
	jump, menuSize := mgl64.Vec2{width - 60, height - 68}, mgl64.Vec2{72, 44}
	menu, menuStep := mgl64.Vec2{width - edge - menuSize[0]/2, edge + menuSize[1]/2}, mgl64.Vec2{0, menuSize[1] + 2*slack}
	if width > height {
		menuStep = mgl64.Vec2{-menuSize[0] - 2*slack, 0}
	}
	others := 0
	for _, action := range actions {
		button := Button{Action: action, Label: Label(action)}
		defaults := input.DefaultPreferences()
		opensMenu := action.Help() != "" && defaults.Bound(action).Has(input.PadStart)
		switch {
		case action == input.Jump || action == input.ReleaseCursor:
			button.Centre, button.Size = jump, mgl64.Vec2{76, 76}
		case opensMenu || others == len(roundJump) || slices.Contains([]input.Action{input.NextProfile, input.NextScene, input.Inspector, input.FreeCamera}, action):
			button.Centre, button.Size, button.Menu = menu, menuSize, true
			menu = menu.Add(menuStep)
		default:
			button.Centre, button.Size = jump.Add(roundJump[others]), mgl64.Vec2{54, 54}
			others++
		}
		c.Buttons = append(c.Buttons, button)
	}
}

// buttonAt returns the nearest of the buttons under a point, or nil.
func (c *Controls) buttonAt(at mgl64.Vec2) (nearest *Button) {
	for i := range c.Buttons {
		button := &c.Buttons[i]
		offset := at.Sub(button.Centre)
		inside := math.Abs(offset[0]) <= button.Size[0]/2+slack && math.Abs(offset[1]) <= button.Size[1]/2+slack
		if inside && (nearest == nil || offset.Len() < at.Sub(nearest.Centre).Len()) {
			nearest = button
		}
	}
	return nearest
}

// Stick returns where to draw the stick's base and its knob, and whether a thumb is on it.
func (c *Controls) Stick() (base, knob mgl64.Vec2, held bool) {
	if f := c.withRole(moving); f != nil {
		return f.start, f.start.Add(f.tilt().Mul(StickRadius)), true
	}
	return c.stickHome, c.stickHome, false
}
