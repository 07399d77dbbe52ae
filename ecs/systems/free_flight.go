//go:build !release

package systems

import (
	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/internal/authoring/directing"
	"github.com/quell-go/quell/qcam"
)

// gateFreeCameras lets the active free camera hold the cursor, and disarms the rest.
func gateFreeCameras(w donburi.World) {
	in, cursor := &components.Frame.Of(w).Input, components.Cursor.Of(w)
	active, _ := relations.ActiveCamera(w)
	components.Each(w, components.FreeCamera, func(camera donburi.Entity, free *components.FreeCameraData) {
		capture := free.Gate.Update(qcam.FlightGateInput{
			Enabled: camera == active && in.Focused && !in.CursorLost && !cursor.Busy,
			Hold:    in.Down(input.FlyLook), Toggle: in.Down(input.FlyLatch), Escape: in.Down(input.ReleaseCursor),
		})
		if camera == active {
			cursor.Set(capture || looksPastInspector(w))
		}
	})
}

// flyFreely moves the active free camera while it holds the cursor.
func flyFreely(w donburi.World) {
	frame := components.Frame.Of(w)
	active, camera := relations.ActiveCamera(w)
	free := components.Get(w, active, components.FreeCamera)
	if free == nil || !components.Cursor.Of(w).Captured || directing.Of(w).Preview.Name != "" {
		return
	}
	in := &frame.Input
	level := walkInput(in)
	free.Flight.Update(free.Config, qcam.FlightInput{
		Move:  mgl64.Vec3{level[0], in.Axis(input.FlyDown, input.FlyUp), level[1]},
		Mouse: mouseLook(w), Wheel: in.Wheel, Fast: in.Down(input.Run),
	}, realDT(w))
	camera.View.Pose = free.Flight.Pose()
}

// swapCameras answers Tab, and clears away free cameras that are not selected.
func swapCameras(w donburi.World) {
	if active, camera := relations.ActiveCamera(w); camera != nil && components.Frame.Of(w).Pressed(input.FreeCamera) {
		other, _ := components.First(w, components.FreeCamera)
		if components.Get(w, active, components.FreeCamera) != nil {
			other, _ = relations.TrackingCameraIn(w, 0)
		} else if other == donburi.Null {
			other = spawnFreeCamera(w, camera.View)
		}
		if other != donburi.Null {
			relations.Activate(w, other)
		}
	}
	components.Each(w, components.FreeCamera, func(entity donburi.Entity, free *components.FreeCameraData) {
		if camera := components.Get(w, entity, components.Camera); camera != nil && !camera.Active {
			free.Gate = qcam.FlightGate{}
			if !free.Keep {
				relations.Despawn(w, entity)
			}
		}
	})
}

func spawnFreeCamera(w donburi.World, view qcam.View) donburi.Entity {
	view.Pivot, view.HasPivot = mgl64.Vec3{}, false
	return components.Spawn(w,
		components.With(components.Camera, components.CameraData{View: view}),
		components.With(components.FreeCamera, components.FreeCameraData{
			Config: qcam.DefaultFlightConfig(), Flight: qcam.Flight{Position: view.Position, Angles: view.Angles()},
		}))
}

// mouseLook returns the mouse motion that may turn a view, with the player's preferences applied.
func mouseLook(w donburi.World) mgl64.Vec2 {
	if !components.Cursor.Of(w).Steering() {
		return mgl64.Vec2{}
	}
	in := &components.Frame.Of(w).Input
	return cameraPreferences(in.Preferences()).Mouse(in.Mouse)
}
