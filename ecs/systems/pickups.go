package systems

import (
	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/qcam"
)

// collectPickups removes and counts the pickups that the player touches.
func collectPickups(w donburi.World) {
	progress, dt := components.Progress.Of(w), components.Frame.Of(w).DT
	progress.SinceLast += dt
	if !progress.Finished() {
		progress.Seconds += dt
	}
	player, _ := components.First(w, components.Player)
	character, motion := components.Get(w, player, components.Character), components.Get(w, player, components.Motion)
	if first, _ := components.First(w, components.Pickup); first == donburi.Null || character == nil || motion == nil {
		return
	}
	s, c := scratchSpace.Of(w), &character.Config
	low, high := motion.Current.ToWorld(mgl64.Vec3{0, c.Radius, 0}), motion.Current.ToWorld(mgl64.Vec3{0, c.Height - c.Radius, 0})
	s.hits = components.Collision.Of(w).Overlaps(s.hits[:0], low, high, c.Radius, qcam.Filter{Sensors: true})
	for _, hit := range s.hits {
		if entity := donburi.Entity(hit.Owner); components.Get(w, entity, components.Pickup) != nil {
			progress.Collected, progress.SinceLast = progress.Collected+1, 0
			relations.Despawn(w, entity)
		}
	}
}
