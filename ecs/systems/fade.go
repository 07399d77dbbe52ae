package systems

import (
	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/qcam"
)

// The shares of its opacity that a thing loses or regains in a second.
const (
	fadeOutRate = 12
	fadeInRate  = 4
)

// fade eases everything toward the opacity that the active camera wants for it,
// and back to its own once nothing asks.
func fade(w donburi.World) {
	eachTracking(w, func(camera donburi.Entity, t *components.TrackingData) {
		view := components.Get(w, camera, components.Camera).View
		if part := enabled(w, camera, components.CrossingFade); part != nil {
			s := scratchSpace.Of(w)
			s.hits = components.Collision.Of(w).SweepAll(s.hits[:0], qcam.SweepBetween(view.Pivot, view.Position, part.Config.Radius), fadingFilter(t))
			for _, hit := range s.hits {
				requestFade(w, camera, donburi.Entity(hit.Owner), part.Config.Opacity)
				t.Report.Fading = true
			}
		}
		if part := enabled(w, camera, components.PlayerFade); part != nil {
			target, _ := relations.Target(w, camera)
			requestFade(w, camera, target, part.Config.Opacity(view.Position.Sub(t.Chest()).Len()))
		}
	})
	dt := components.Frame.Of(w).DT
	components.Each(w, components.Fade, func(_ donburi.Entity, f *components.FadeData) {
		f.Amount, f.Goal = mgl64.Clamp(f.Goal, f.Amount-fadeInRate*dt, f.Amount+fadeOutRate*dt), 0
	})
}

// requestFade asks that an entity keep only a share of its opacity, if the camera is the one on screen.
func requestFade(w donburi.World, camera, entity donburi.Entity, share float64) {
	if share < 1 && w.Valid(entity) && onScreen(w, camera) {
		f := components.Ensure(w, entity, components.Fade)
		f.Goal = max(f.Goal, 1-share)
	}
}

func fadingFilter(t *components.TrackingData) qcam.Filter {
	return qcam.Filter{Include: components.LayerFading, Ignore: t.Scenery.Filter.Ignore}
}
