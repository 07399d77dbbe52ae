package systems

import (
	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/qcam"
)

// orbit turns and zooms the active tracking camera while the cursor is captured.
func orbit(w donburi.World) {
	frame, cursor := components.Frame.Of(w), components.Cursor.Of(w)
	active, _ := activeTracking(w)
	components.Each(w, components.Orbit, func(camera donburi.Entity, orbit *components.OrbitData) {
		if orbit.BaseFOV != orbit.Config.FOV && orbit.Config.Validate() == nil {
			orbit.BaseFOV, orbit.State.FOV = orbit.Config.FOV, orbit.Config.FOV
		}
		var look qcam.Look
		config, preferences := orbit.Config, frame.Input.Preferences()
		if camera == active && cursor.Captured {
			look = qcam.Look{
				Mouse: mouseLook(w),
				Stick: inverted(frame.Input.RightStick, preferences),
				Zoom:  frame.Input.Wheel * components.CameraSettings.Of(w).ZoomSpeed,
			}
			config.StickSpeed *= preferences.StickSensitivity
		}
		if _, locked := relations.Lock(w, camera); locked { // the hand picks enemies instead
			look = qcam.Look{Zoom: look.Zoom}
		}
		orbit.Looked = look.Mouse != mgl64.Vec2{} || look.Stick.Len() > config.DeadZone
		orbit.State.Update(config, look, frame.DT)
	})
}

// mouseLook returns the mouse motion that may turn a view, with the player's preferences applied.
func mouseLook(w donburi.World) mgl64.Vec2 {
	if !components.Cursor.Of(w).Steering() {
		return mgl64.Vec2{}
	}
	in := &components.Frame.Of(w).Input
	return inverted(in.Mouse, in.Preferences()).Mul(in.Preferences().MouseSensitivity)
}

func inverted(look mgl64.Vec2, preferences *input.Preferences) mgl64.Vec2 {
	if preferences.InvertX {
		look[0] = -look[0]
	}
	if preferences.InvertY {
		look[1] = -look[1]
	}
	return look
}
