package systems

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/qcam"
)

const aimModeID = "camera.aim"

// aim raises a closer, narrower view over the shoulder while its button is held.
func aim(w donburi.World) {
	frame := components.Frame.Of(w)
	eachTracking(w, func(camera donburi.Entity, t *components.TrackingData) {
		part := enabled(w, camera, components.Aim)
		if part == nil {
			withdraw(w, camera, aimModeID)
			return
		}
		state, wasAiming := &part.State, part.State.Aiming
		state.Aiming = onScreen(w, camera) && frame.Input.Focused && !components.Cursor.Of(w).Busy && frame.Input.Down(input.Aim)
		_, blending := components.Get(w, camera, components.Manager).Blending()
		idle := !state.Aiming && !wasAiming && !blending
		if idle || t.Cut {
			state.Shoulder.Cut()
		}
		if idle {
			withdraw(w, camera, aimModeID)
			return
		}
		side := qcam.DefaultShoulderConfig()
		if shoulder := enabled(w, camera, components.Shoulder); shoulder != nil {
			side, state.Shoulder.Left = shoulder.Config, shoulder.State.Left
		}
		side.Offset = part.Config.Offset
		submitShot(w, camera, t, qcam.ModeSpec{
			ID: aimModeID, Type: "aim", Priority: AimPriority, Active: state.Aiming, BlendTime: part.Config.BlendTime,
			Shot: state.Shoulder.Update(side, part.Config.Shot(t.Centred), t.Chest(), t.Scenery, frame.DT),
		})
	})
}
