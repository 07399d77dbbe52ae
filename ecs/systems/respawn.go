package systems

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/internal/build"
)

// respawn removes whatever has fallen out of the world, and brings a missing
// player back with its camera after the delay.
func respawn(w donburi.World) {
	frame, state := components.Frame.Of(w), components.Respawn.Of(w)
	limit := components.Stage.Of(w).FallLimit
	components.Each(w, components.Motion, func(entity donburi.Entity, motion *components.MotionData) {
		if motion.Current.Position[1] < limit {
			relations.Despawn(w, entity)
		}
	})
	if player, _ := components.First(w, components.Player); build.Development && frame.Pressed(input.Despawn) {
		relations.Despawn(w, player)
	}
	relations.Flush(w)

	switch player, _ := components.First(w, components.Player); {
	case player != donburi.Null:
		state.Absent = false
	case !state.Absent:
		state.Absent, state.Waited = true, 0
	default:
		const rounding = 1e-9
		if state.Waited += frame.DT; state.Waited >= state.Delay-rounding && state.Spawn != nil {
			state.Absent = false
			state.Spawn(w)
			removeLeftCameras(w)
		}
	}
}

// removeLeftCameras removes the cameras of earlier players. One outlives its
// player if it was given another target, such as a vehicle.
func removeLeftCameras(w donburi.World) {
	components.Each(w, components.Seat, func(entity donburi.Entity, _ *components.SeatData) {
		target, _ := relations.Target(w, entity)
		camera := components.Get(w, entity, components.Camera)
		if camera != nil && !camera.Active && components.Get(w, target, components.Player) == nil {
			relations.Despawn(w, entity)
		}
	})
}
