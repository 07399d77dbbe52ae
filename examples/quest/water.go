package main

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/qcam"
)

const waterLevel = -3 // metres, in every level

// stalls are the places of the level's horse markers.
var stalls = components.NewResource("Stalls", []qcam.Pose(nil))

func depthOf(w donburi.World, entity donburi.Entity) float64 {
	return waterLevel - relations.WorldPose(w, entity).Position[1]
}

func drownHeroes(w donburi.World) {
	components.Each(w, hero, func(player donburi.Entity, _ *heroData) {
		if depthOf(w, player) > 0 {
			tell(w, player, drowned)
			relations.Despawn(w, player)
		}
	})
}

// returnHorses sends a horse without a rider to its stall when it has sunk, or a
// hero has come back, and replaces one that is missing. So the gap can always be crossed again.
func returnHorses(w donburi.World) {
	const sunk = 3 // metres
	heroCame, free := false, *stalls.Of(w)
	for _, event := range components.Events.Of(w).List {
		heroCame = heroCame || event.Kind == components.Spawned && components.Get(w, event.Entity, hero) != nil
	}
	components.Each(w, horse, func(entity donburi.Entity, _ *donburi.Tag) {
		if len(free) == 0 {
			return
		}
		if (heroCame || depthOf(w, entity) > sunk) && len(relations.Riders(w, entity)) == 0 {
			relations.SetWorldPose(w, entity, free[0])
		}
		free = free[1:]
	})
	for _, stall := range free {
		spawnHorse(w, stall)
	}
}

func spawnStall(w donburi.World, at qcam.Pose, _ struct{}) donburi.Entity {
	*stalls.Of(w) = append(*stalls.Of(w), at)
	return spawnHorse(w, at)
}
