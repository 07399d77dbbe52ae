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
	components.Each(w, components.Orbit, func(camera donburi.Entity, orbit *components.OrbitData) {
		if orbit.BaseFOV != orbit.Config.FOV && orbit.Config.Validate() == nil {
			orbit.BaseFOV, orbit.State.FOV = orbit.Config.FOV, orbit.Config.FOV
		}
		turned := turnedOrbit(w, camera, orbit)
		orbit.State, orbit.Looked = turned, turned.Angles != orbit.State.Angles
	})
}

// turnedOrbit returns what this tick's input makes of an orbit, without changing it.
func turnedOrbit(w donburi.World, camera donburi.Entity, orbit *components.OrbitData) qcam.Orbit {
	frame := components.Frame.Of(w)
	state, config, preferences := orbit.State, orbit.Config, frame.Input.Preferences()
	config.StickSpeed *= preferences.StickSensitivity
	var look qcam.Look
	if active, _ := activeTracking(w); camera == active && components.Cursor.Of(w).Captured {
		look.Zoom = frame.Input.Wheel * components.CameraSettings.Of(w).ZoomSpeed
		if _, locked := relations.Lock(w, camera); !locked { // or the hand picks enemies instead
			look.Mouse, look.Stick = mouseLook(w), inverted(frame.Input.RightStick, preferences)
		}
	}
	state.Update(config, look, frame.DT)
	return state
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
