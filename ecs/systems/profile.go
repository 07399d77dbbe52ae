package systems

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/internal/profile"
)

// cycleProfile gives the tracking camera the next profile, with a blend.
func cycleProfile(w donburi.World) {
	if !components.Frame.Of(w).Pressed(input.NextProfile) {
		return
	}
	if camera, t := activeTracking(w); t != nil {
		profile.Of(w).Next().Apply(w, camera)
	}
}
