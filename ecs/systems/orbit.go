package systems

import (
	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/qcam"
)

// orbit turns and zooms the active tracking camera while the cursor is captured.
func orbit(w donburi.World, entity donburi.Entity, c *qcam.Camera, run func(*qcam.Camera)) {
	readLook(w, entity, c)
	run(c)
}

// readLook gives a camera the look controls, if it is the one that takes them, and what changes their effect.
func readLook(w donburi.World, entity donburi.Entity, c *qcam.Camera) {
	devices, cursor, in := frameOf(w, entity).Input, components.Cursor.Of(w), &c.Context.Input
	givePreferences(w, c)
	in.Mouse, in.Stick, in.Wheel = mgl64.Vec2{}, mgl64.Vec2{}, 0
	needsNoCursor := components.SeatOf(w, entity) > 0 && devices.Focused
	if (cursor.Captured || needsNoCursor) && onScreen(w, entity) {
		in.Stick, in.Wheel = devices.RightStick, devices.Wheel
		if cursor.Steering() || needsNoCursor {
			in.Mouse = devices.Mouse
		}
	}
}

// givePreferences hands a camera the player's settings, and warns if a system had put its own there.
func givePreferences(w donburi.World, c *qcam.Camera) {
	frame := components.Frame.Of(w)
	players := cameraPreferences(frame.Input.Preferences())
	if had := c.Preferences; had != players && had != qcam.DefaultPreferences() && had != cameraPreferences(frame.Previous.Preferences()) {
		components.Warn(w, "a camera's Preferences were written, but they are the player's: change them in components.Preferences")
	}
	c.Preferences = players
}

func cameraPreferences(p *input.Preferences) qcam.Preferences {
	return qcam.Preferences{
		MouseSensitivity: p.MouseSensitivity, StickSensitivity: p.StickSensitivity, InvertX: p.InvertX, InvertY: p.InvertY, ShakeScale: p.ShakeScale,
		StickDeadZone: p.StickDeadZone, LookFollowsZoom: p.LookFollowsZoom,
		AutoTurnCut: p.AutoTurnCut, ExtraFOV: p.ExtraFOV, ExtraDistance: p.ExtraDistance, ExtraVerticalLook: p.ExtraVerticalLook, IgnoreFlicks: p.IgnoreFlicks,
	}
}

func onScreen(w donburi.World, entity donburi.Entity) bool {
	camera := components.Get(w, entity, components.Camera)
	return camera != nil && camera.Active
}
