package systems

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/internal/authoring/directing"
	"github.com/quell-go/quell/internal/state/events"
)

// collectPickups removes and counts the pickups that a player, or its mount, touches.
func collectPickups(w donburi.World) {
	progress, dt := components.Progress.Of(w), components.Frame.Of(w).DT
	progress.SinceLast += dt
	if !progress.Finished() {
		progress.Seconds += dt
	}
	if first, _ := components.First(w, components.Pickup); first == donburi.Null {
		return
	}
	components.Each(w, components.Player, func(player donburi.Entity, _ *struct{}) {
		for body, ok := player, true; ok; body, ok = relations.MountOf(w, body) {
			collectTouching(w, player, body)
		}
	})
}

func collectTouching(w donburi.World, player, body donburi.Entity) {
	motion, progress := components.Get(w, body, components.Motion), components.Progress.Of(w)
	if motion == nil {
		return
	}
	for _, hit := range sensorsTouching(w, body, motion.Current) {
		pickup := donburi.Entity(hit.Owner)
		if components.Get(w, pickup, components.Pickup) == nil {
			continue
		}
		progress.Collected++
		progress.SinceLast = 0
		events.Add(w, components.Event{Kind: components.PickedUp, Entity: player, Other: pickup})
		relations.Despawn(w, pickup)
		if ending := directing.Of(w).Ending; ending != "" && progress.Finished() {
			_ = directing.Play(w, ending) // the level has checked the name
		}
	}
	relations.Flush(w) // so that nobody else collects the same one
}
