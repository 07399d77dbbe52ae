package systems

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
)

// recentre turns the orbit back behind a moving target, once the player has stopped looking about.
func recentre(w donburi.World) {
	dt := components.Frame.Of(w).DT
	components.Each(w, components.Orbit, func(camera donburi.Entity, orbit *components.OrbitData) {
		target, _ := relations.Target(w, camera)
		character, intent := components.Get(w, target, components.Character), components.Get(w, target, components.Intent)
		if part := enabled(w, camera, components.Recentring); part != nil && character != nil && intent != nil {
			orbit.State.Yaw = part.State.Update(part.Config, orbit.State.Yaw, character.State.Velocity, orbit.Looked || intent.Strafe, dt)
		}
	})
}
