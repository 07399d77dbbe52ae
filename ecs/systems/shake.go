package systems

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/qcam"
)

// A landing shakes from hardLanding, which a plain jump never reaches, and fully at heavyLanding, in m/s.
const hardLanding, heavyLanding = 10, 18

// addLandings adds hard landings to this tick's impulses.
func addLandings(w donburi.World) {
	impulses := components.Impulses.Of(w)
	components.Each(w, components.Character, func(entity donburi.Entity, character *components.CharacterData) {
		if speed, pose := character.State.Landing, components.Get(w, entity, components.WorldTransform); speed > hardLanding && pose != nil {
			impulses.Add(qcam.Impulse{Position: pose.Position, Strength: min(0.3+(speed-hardLanding)/(heavyLanding-hardLanding), 1.5)})
		}
	})
}

func clearImpulses(w donburi.World) {
	impulses := components.Impulses.Of(w)
	impulses.List = impulses.List[:0]
}

func shake(w donburi.World, _ donburi.Entity, c *qcam.Camera, run func(*qcam.Camera)) {
	c.Context.Input.Impulses = components.Impulses.Of(w).List
	run(c)
}
