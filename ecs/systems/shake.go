package systems

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/qcam"
)

// A landing shakes from hardLanding, which a plain jump never reaches, and fully at heavyLanding, in m/s.
const hardLanding, heavyLanding = 10, 18

// shake gives this tick's impulses to each camera, and shakes its shot.
func shake(w donburi.World) {
	frame, impulses := components.Frame.Of(w), components.Impulses.Of(w)
	components.Each(w, components.Character, func(entity donburi.Entity, character *components.CharacterData) {
		if speed, pose := character.State.Landing, components.Get(w, entity, components.WorldTransform); speed > hardLanding && pose != nil {
			impulses.Add(qcam.Impulse{Position: pose.Position, Strength: min(0.3+(speed-hardLanding)/(heavyLanding-hardLanding), 1.5)})
		}
	})
	eachTracking(w, func(camera donburi.Entity, t *components.TrackingData) {
		if part := enabled(w, camera, components.Shake); part != nil {
			for _, impulse := range impulses.List {
				part.State.Add(impulse)
			}
			config := part.Config
			config.Scale *= frame.Input.Preferences().ShakeScale
			t.Shot = part.State.Update(config, t.Shot, frame.DT)
		}
	})
	impulses.List = impulses.List[:0]
}
