package systems

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/internal/program/build"
)

// respawn removes whatever has fallen out of the world, and brings each missing
// player back with its camera after the delay.
func respawn(w donburi.World) {
	frame, state := components.Frame.Of(w), components.Respawn.Of(w)
	limit := components.Stage.Of(w).FallLimit
	components.Each(w, components.Motion, func(entity donburi.Entity, motion *components.MotionData) {
		if motion.Current.Position[1] < limit {
			remove(w, entity)
		}
	})
	if build.Development && frame.Pressed(input.Despawn) {
		remove(w, components.PlayerIn(w, 0))
	}
	relations.Flush(w)

	for seat := range frame.Seats() {
		absence := awaitPlayer(w, seat, state.AbsenceIn(seat))
		if seat == 0 {
			state.Absent, state.Waited = absence.Absent, absence.Waited
		} else {
			state.Others[seat-1] = absence
		}
	}
}

// remove despawns an entity. A shared camera that follows it goes on with another player.
func remove(w donburi.World, entity donburi.Entity) {
	relations.Despawn(w, entity)
	if !components.Stage.Of(w).SharedView {
		return
	}
	components.Each(w, components.Player, func(other donburi.Entity, _ *struct{}) {
		for _, camera := range relations.Cameras(w, entity) {
			_ = relations.SetTarget(w, camera, other) // both are alive
		}
	})
}

// awaitPlayer counts a tick of a seat's absence, and ends it once the delay is over.
func awaitPlayer(w donburi.World, seat int, absence components.Absence) components.Absence {
	const rounding = 1e-9
	state := components.Respawn.Of(w)
	if components.PlayerIn(w, seat) != donburi.Null {
		return components.Absence{Waited: absence.Waited}
	}
	if !absence.Absent {
		return components.Absence{Absent: true}
	}
	absence.Waited += components.Frame.Of(w).DT
	switch {
	case absence.Waited < state.Delay-rounding || state.Spawn == nil:
		return absence
	case seat == 0:
		state.Spawn(w)
	case state.SpawnSeat != nil:
		state.SpawnSeat(w, seat)
	}
	removeLeftCameras(w, seat)
	return components.Absence{Waited: absence.Waited}
}

// removeLeftCameras removes the cameras of a seat's earlier players. One outlives its
// player if it was given another target, such as a vehicle.
func removeLeftCameras(w donburi.World, seat int) {
	components.Each(w, components.Seat, func(entity donburi.Entity, own *components.SeatData) {
		target, _ := relations.Target(w, entity)
		camera := components.Get(w, entity, components.Camera)
		if own.Index == seat && camera != nil && !camera.Active && components.Get(w, target, components.Player) == nil {
			relations.Despawn(w, entity)
		}
	})
}
