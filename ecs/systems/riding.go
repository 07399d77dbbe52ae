package systems

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/qcam"
)

// steerMounts gives each mount that has an Intent that of its first rider.
func steerMounts(w donburi.World) {
	components.Each(w, components.Riders, func(mount donburi.Entity, riders *components.LinksData) {
		if len(riders.Entities) == 0 {
			return
		}
		own, wanted := components.Get(w, mount, components.Intent), components.Get(w, riders.Entities[0], components.Intent)
		if own == nil || wanted == nil {
			return
		}
		jump := max(own.Jump, wanted.Jump)
		*own = *wanted
		own.Jump = jump
	})
}

// stepRiders keeps each rider in its saddle through a physics step.
func stepRiders(w donburi.World) {
	eachRider(w, func(rider, mount donburi.Entity, saddle qcam.Pose) {
		under := components.Get(w, mount, components.WorldTransform)
		if motion := components.Get(w, rider, components.Motion); motion != nil && under != nil && saddle.Finite() {
			motion.Current = under.Compose(saddle)
			place(w, rider, motion.Current)
		}
	})
}

// seatRiders puts each rider in its saddle where the mount is drawn, whatever moved that.
func seatRiders(w donburi.World) {
	eachRider(w, func(rider, mount donburi.Entity, saddle qcam.Pose) {
		relations.SetWorldPose(w, rider, relations.WorldPose(w, mount).Compose(saddle))
		if motion := components.Get(w, rider, components.Motion); motion != nil {
			pose := relations.WorldPose(w, rider)
			*motion = components.MotionData{Previous: pose, Current: pose, Drawn: pose}
		}
		if character := components.Get(w, rider, components.Character); character != nil {
			character.State = components.CharacterState{Grounded: true}
		}
		if intent := components.Get(w, rider, components.Intent); intent != nil {
			intent.Jump = 0 // the mount has taken it
		}
	})
}

// eachRider visits a mount's riders before their own.
func eachRider(w donburi.World, visit func(rider, mount donburi.Entity, saddle qcam.Pose)) {
	components.Each(w, components.Riders, func(mount donburi.Entity, _ *components.LinksData) {
		if _, riding := relations.MountOf(w, mount); !riding {
			visitRiders(w, mount, visit)
		}
	})
}

func visitRiders(w donburi.World, mount donburi.Entity, visit func(rider, mount donburi.Entity, saddle qcam.Pose)) {
	riders := components.Get(w, mount, components.Riders)
	if riders == nil {
		return
	}
	for _, rider := range riders.Entities {
		visit(rider, mount, *components.Ensure(w, rider, components.Saddle))
		visitRiders(w, rider, visit)
	}
}

// moverOf returns what moves an entity: itself, or the mount at the bottom of those that it rides.
func moverOf(w donburi.World, entity donburi.Entity) donburi.Entity {
	if mount, riding := relations.MountOf(w, entity); riding {
		return moverOf(w, mount)
	}
	return entity
}
