package overlay

import (
	"slices"
	"strings"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/internal/authoring/directing"
	"github.com/quell-go/quell/internal/authoring/tuning"
	"github.com/quell-go/quell/internal/program/build"
	"github.com/quell-go/quell/qcam"
)

// control is one row of the help.
type control struct{ keys, does string }

var spokenNames = map[input.Button]string{
	input.MouseLeft: "Click", input.MouseRight: "Right button", input.MouseMiddle: "Middle button", input.Escape: "Esc",
	input.PadLS: "L3", input.PadRS: "R3", input.PadLB: "LB", input.PadRB: "RB", input.PadLT: "LT", input.PadRT: "RT",
	input.PadUp: "D-pad up", input.PadDown: "D-pad down", input.PadLeft: "D-pad left", input.PadRight: "D-pad right",
}

var firstDigit, lastDigit = input.Key('0'), input.Key('9')

// buttons names what is bound to an action, on the device in use if it has any.
func (o *Overlay) buttons(action input.Action) string {
	if !components.Frame.Of(o.world).Works(action) {
		return ""
	}
	if o.onTouchScreen() && o.seat == 0 {
		return o.touchLabel(action)
	}
	return o.buttonNames(components.Frame.Of(o.world).Input.Preferences().InForce(action))
}

func (o *Overlay) buttonNames(buttons input.Buttons) string {
	var inUse, other []string // by device
	for _, button := range buttons.List() {
		name, ok := spokenNames[button]
		isDigit := button >= firstDigit && button <= lastDigit // AZERTY prints the digit too, above another sign
		if !ok && !isDigit {
			name, ok = o.KeyLabels[button]
		}
		if !ok {
			name = strings.TrimPrefix(button.String(), "pad_")
			name = strings.ToUpper(name[:1]) + name[1:]
		}
		if button.OnGamepad() && !o.Gamepad {
			name = "Pad " + name
		}
		if button.OnGamepad() == o.Gamepad {
			inUse = append(inUse, name)
		} else {
			other = append(other, name)
		}
	}
	if len(inUse) == 0 {
		inUse = other
	}
	return strings.Join(inUse, " / ")
}

// controls lists what works right now.
func (o *Overlay) controls() (list []control) {
	w := o.world
	add := func(when bool, keys, does string) {
		if when && keys != "" {
			list = append(list, control{keys, does})
		}
	}
	if components.Menu.Of(w).IsOpen() {
		return o.menuControls()
	}
	active, camera := relations.ActiveCamera(w)
	if o.inspectorIsOpen() {
		return []control{{"Arrows", "select, change"}, {"Enter", "open, switch"}, {"Right button", "look"}, {o.buttons(input.Inspector), "close"}}
	}
	if playing := directing.Playing(w, active); playing != nil && playing.Takes[0].Seconds > 0 {
		add(!playing.Unskippable, o.buttons(input.Skip), "skip")
		if playing.HoldInput {
			return list
		}
	}
	if directing.Of(w).Preview.Name != "" {
		add(true, o.buttons(input.PreviewShot), "end the preview")
		return list
	}
	cursor := components.Cursor.Of(w)
	tracking := components.Get(w, active, components.Tracking) != nil
	free := build.Development && camera != nil && !tracking
	move, look := strings.Join([]string{o.buttons(input.Forward), o.buttons(input.Left), o.buttons(input.Back), o.buttons(input.Right)}, " "), "Mouse"
	if o.Gamepad && tracking {
		move, look = "Left stick", "Right stick"
	}

	add(tracking && !cursor.Captured && !cursor.Busy && walking(w, active) != qcam.WalkByView, o.buttons(input.CaptureCursor), "take the camera")
	_, locked := relations.Lock(w, active)
	ownView := hasOwnView(w, active)
	add(camera != nil && cursor.Captured && ownView && !locked, look, "look")
	add(cursor.Captured && locked, look, "flick to the next enemy")
	add(tracking, move, "move")
	add(tracking, o.buttons(input.Run), o.does(input.Run, "run"))
	add(tracking, o.buttons(input.Jump), o.does(input.Jump, "jump"))
	if tracking {
		shotActions(w, active, func(when bool, action input.Action, does string) { add(when, o.buttons(action), o.does(action, does)) })
		add(cursor.Captured && zooms(w, active) && !o.Gamepad, "Wheel", "zoom")
		add(components.Stage.Of(w).Profile == "" && !o.Gamepad, o.profileKeys(), "choose a camera")
	}

	add(canRecentre(w, active), o.buttons(input.Recentre), o.does(input.Recentre, "recentre"))

	for _, action := range ownActions() {
		add(true, o.buttons(action), o.does(action, action.Help()))
	}
	add(free && !cursor.Captured && !cursor.Busy, o.buttons(input.FlyLook), "hold to fly")
	add(free && !cursor.Busy, o.buttons(input.FlyLatch), "flying on or off")
	add(free && cursor.Captured, move, "fly")
	add(free && cursor.Captured, o.buttons(input.FlyUp)+" "+o.buttons(input.FlyDown), "rise, sink")
	add(free && cursor.Captured, o.buttons(input.Run), "faster")
	add(free && cursor.Captured, "Wheel", "speed")

	add(free && tuning.Of(w).Numbered, o.buttons(input.RecordPoint), "add to a rail")
	add(free && tuning.Of(w).Numbered, o.buttons(input.RecordShot), "make a shot")
	add(free && tuning.Of(w).Numbered, o.buttons(input.RecordZone), "make a zone")
	add(free && tuning.Of(w).Numbered, o.buttons(input.UndoRecord), "undo")
	add(free && tuning.Of(w).Numbered, o.buttons(input.PreviewShot), "preview the nearest shot")
	add(true, o.buttons(input.NextScene), "next scene")
	add(build.Development && tracking, o.buttons(input.FreeCamera), "free camera")
	add(free && !components.Respawn.Of(w).Absent, o.buttons(input.FreeCamera), "tracking camera")
	add(build.Development && !components.Respawn.Of(w).Absent, o.buttons(input.Despawn), "despawn")
	add(build.Development, o.buttons(input.Inspector), "inspector")
	add(true, o.buttons(input.Fullscreen), "full screen")
	add(cursor.Captured, o.buttons(input.ReleaseCursor), o.does(input.ReleaseCursor, "free the cursor"))
	add(!cursor.Captured && !cursor.Busy && o.CanQuit, o.buttons(input.ReleaseCursor), o.does(input.ReleaseCursor, "quit"))
	add(true, o.buttons(input.Help), "hide this")
	return list
}

func (o *Overlay) menuControls() []control {
	if o.Gamepad {
		return []control{{"D-pad", "select"}, {"A", "choose"}}
	}
	return []control{{"Up Down", "select"}, {"Enter / Click", "choose"}}
}

// ownActions lists the game's own actions that have words for the help.
func ownActions() (list []input.Action) {
	for action := range input.Action(input.MaxActions) {
		if action.Help() != "" {
			list = append(list, action)
		}
	}
	return list
}

// shotActions passes add the actions of the parts that a tracking camera has on.
func shotActions(w donburi.World, camera donburi.Entity, add func(when bool, action input.Action, does string)) {
	aim, lock := components.Get(w, camera, components.Aim), components.Get(w, camera, components.LockOn)
	_, enemy := components.First(w, components.Enemy)
	_, locked := relations.Lock(w, camera)
	add(canShove(w), input.Shove, "shove")
	add(components.Stage.Of(w).Profile == "", input.NextProfile, "change the camera")
	add(isOn(aim) && !components.Cursor.Of(w).Busy, input.Aim, "aim")
	add(canSwapShoulder(w, camera), input.SwapShoulder, "swap shoulder")
	add(isOn(lock) && enemy != nil && !locked, input.LockOn, "lock on")
	add(locked, input.LockOn, "let go")
}

func canShove(w donburi.World) bool {
	_, opponent := components.First(w, components.Opponent)
	return opponent != nil || components.Stage.Of(w).SharedView && !components.Stage.Of(w).Own
}

func canSwapShoulder(w donburi.World, camera donburi.Entity) bool {
	shoulder := components.Get(w, camera, components.Shoulder)
	return isOn(shoulder) && (shoulder.Config.Offset > 0 || walking(w, camera) == qcam.WalkAiming)
}

// zooms reports whether the wheel changes the shot that a camera is showing.
func zooms(w donburi.World, camera donburi.Entity) bool {
	return hasOwnView(w, camera) || shownMode(w, camera).Priority == qcam.SideOnPriority
}

// walking returns what forward means under the mode that a camera is showing.
func walking(w donburi.World, camera donburi.Entity) qcam.Walking {
	return shownMode(w, camera).Walking
}

func shownMode(w donburi.World, camera donburi.Entity) (winner qcam.ModeSpec) {
	if manager := components.Get(w, camera, components.Manager); manager != nil {
		winner, _ = manager.Winner()
	}
	return winner
}

// canRecentre reports whether a camera would swing behind its target.
func canRecentre(w donburi.World, camera donburi.Entity) bool {
	_, locked := relations.Lock(w, camera)
	return components.Get(w, camera, components.Tracking) != nil && walking(w, camera) == qcam.WalkByOrbit && !locked
}

// hasOwnView reports whether the player can turn the shot that a camera is showing.
func hasOwnView(w donburi.World, camera donburi.Entity) bool {
	return slices.Contains([]qcam.Walking{qcam.WalkByOrbit, qcam.WalkAiming}, walking(w, camera))
}
