package overlay

import (
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/internal/build"
	"github.com/quell-go/quell/qcam"
)

// control is one row of the help.
type control struct{ keys, does string }

var spokenNames = map[input.Button]string{
	input.MouseLeft: "Click", input.MouseRight: "Right button", input.MouseMiddle: "Middle button", input.Escape: "Esc",
	input.PadLS: "L3", input.PadRS: "R3", input.PadLB: "LB", input.PadRB: "RB", input.PadLT: "LT", input.PadRT: "RT",
	input.PadUp: "D-pad up", input.PadDown: "D-pad down", input.PadLeft: "D-pad left", input.PadRight: "D-pad right",
}

// buttons names what is bound to an action, on the device in use if it has any.
func (o *Overlay) buttons(action input.Action) string {
	names := map[bool][]string{}
	for _, button := range components.Frame.Of(o.world).Input.Preferences().Bound(action).List() {
		name, ok := spokenNames[button]
		if !ok {
			name = strings.TrimPrefix(button.String(), "pad_")
			name = strings.ToUpper(name[:1]) + name[1:]
		}
		if button.OnGamepad() && !o.Gamepad {
			name = "Pad " + name
		}
		names[button.OnGamepad()] = append(names[button.OnGamepad()], name)
	}
	if len(names[o.Gamepad]) == 0 {
		return strings.Join(names[!o.Gamepad], " / ")
	}
	return strings.Join(names[o.Gamepad], " / ")
}

// controls lists what works right now.
func (o *Overlay) controls() (list []control) {
	w := o.world
	add := func(when bool, keys, does string) {
		if when && keys != "" {
			list = append(list, control{keys, does})
		}
	}
	active, camera := relations.ActiveCamera(w)
	cursor := components.Cursor.Of(w)
	tracking := components.Get(w, active, components.Tracking) != nil
	free := build.Development && camera != nil && !tracking
	move, look := strings.Join([]string{o.buttons(input.Forward), o.buttons(input.Left), o.buttons(input.Back), o.buttons(input.Right)}, " "), "Mouse"
	if o.Gamepad && tracking {
		move, look = "Left stick", "Right stick"
	}

	add(tracking && !cursor.Captured && !cursor.Busy && o.shotType(active) != "framing", o.buttons(input.CaptureCursor), "take the camera")
	_, locked := relations.Lock(w, active)
	ownView := !slices.Contains([]string{"fixed", "framing"}, o.shotType(active))
	add(camera != nil && cursor.Captured && ownView && !locked, look, "look")
	add(cursor.Captured && locked, look, "flick to the next enemy")
	add(tracking && cursor.Captured && ownView && !o.Gamepad, "Wheel", "zoom")
	add(tracking, move, "move")
	add(tracking, o.buttons(input.Run), "run")
	add(tracking, o.buttons(input.Jump), "jump")
	if tracking {
		o.shotControls(active, add)
	}

	add(free && !cursor.Captured && !cursor.Busy, o.buttons(input.FlyLook), "hold to fly")
	add(free && !cursor.Busy, o.buttons(input.FlyLatch), "flying on or off")
	add(free && cursor.Captured, move, "fly")
	add(free && cursor.Captured, o.buttons(input.FlyUp)+" "+o.buttons(input.FlyDown), "rise, sink")
	add(free && cursor.Captured, o.buttons(input.Run), "faster")
	add(free && cursor.Captured, "Wheel", "speed")

	add(true, o.buttons(input.NextScene), "next scene")
	add(build.Development && tracking, o.buttons(input.FreeCamera), "free camera")
	add(free && !components.Respawn.Of(w).Absent, o.buttons(input.FreeCamera), "tracking camera")
	add(build.Development && !components.Respawn.Of(w).Absent, o.buttons(input.Despawn), "despawn")
	add(build.Development, o.buttons(input.Inspector), "inspector")
	add(true, o.buttons(input.Fullscreen), "full screen")
	add(cursor.Captured, o.buttons(input.ReleaseCursor), "free the cursor")
	add(!cursor.Captured && !cursor.Busy && o.CanQuit, o.buttons(input.ReleaseCursor), "quit")
	add(true, o.buttons(input.Help), "hide this")
	return list
}

// shotControls adds the controls of the parts that a tracking camera has on.
func (o *Overlay) shotControls(camera donburi.Entity, add func(when bool, keys, does string)) {
	w := o.world
	shoulder, aim := components.Get(w, camera, components.Shoulder), components.Get(w, camera, components.Aim)
	lock := components.Get(w, camera, components.LockOn)
	_, enemy := components.First(w, components.Enemy)
	_, opponent := components.First(w, components.Opponent)
	_, locked := relations.Lock(w, camera)
	add(opponent != nil, o.buttons(input.Shove), "shove")
	add(components.Stage.Of(w).Profile == "", o.buttons(input.NextProfile), "change the camera")
	add(aim != nil && aim.Enabled && !components.Cursor.Of(w).Busy, o.buttons(input.Aim), "aim")
	add(shoulder != nil && shoulder.Enabled && (shoulder.Config.Offset > 0 || o.shotType(camera) == "aim"), o.buttons(input.SwapShoulder), "swap shoulder")
	add(lock != nil && lock.Enabled && enemy != nil && !locked, o.buttons(input.LockOn), "lock on")
	add(locked, o.buttons(input.LockOn), "let go")
}

// shotType returns the type of the mode that a camera is showing.
func (o *Overlay) shotType(camera donburi.Entity) string {
	var winner qcam.ModeSpec
	if manager := components.Get(o.world, camera, components.Manager); manager != nil {
		winner, _ = manager.Winner()
	}
	return winner.Type
}

// drawHelp lays the controls along the bottom of the screen, in as many rows as they need.
func (o *Overlay) drawHelp(folded bool) {
	const rowHeight, gap, pad = 24, 14, 6
	if !components.Frame.Of(o.world).Input.Focused {
		o.helpTop = o.height - margin - o.card(o.width/2, o.height-margin, mgl64.Vec2{0.5, 1}, line{"Click the window to play", strong, paper})
		return
	}
	list := []control{{o.buttons(input.Help), "controls"}}
	if !folded {
		list = o.controls()
	}
	width := func(c control) float64 { return o.measure(c.keys, keycap) + o.measure(c.does, small) + 3*pad + gap }
	rows, widths := [][]control{nil}, []float64{0}
	for _, c := range list {
		if last := len(rows) - 1; widths[last] > 0 && widths[last]+width(c) > min(o.width-2*margin, 860) {
			rows, widths = append(rows, nil), append(widths, 0)
		}
		rows[len(rows)-1], widths[len(rows)-1] = append(rows[len(rows)-1], c), widths[len(rows)-1]+width(c)
	}
	o.helpTop = o.height - margin/2 - float64(len(rows))*(rowHeight+2)
	for i, row := range rows {
		x, y := (o.width-widths[i])/2, o.helpTop+float64(i)*(rowHeight+2)
		o.panel(x, y, widths[i], rowHeight, 8, ink)
		for _, c := range row {
			keys := o.measure(c.keys, keycap) + 2*pad
			o.panel(x+pad, y+3, keys, rowHeight-6, 5, faint)
			o.text(c.keys, keycap, x+2*pad, y+5, gold)
			o.text(c.does, small, x+keys+2*pad, y+5, paper)
			x += width(c)
		}
	}
}
