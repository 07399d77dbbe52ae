package audit

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/sim"
)

// frame is what is kept of one tick.
type frame struct {
	Verdict
	seen      bool        // a camera followed the player
	offScreen bool        // the chest is
	blind     bool        // the way ahead is
	authored  bool        // the view is not the orbit's, on purpose
	fell      bool        // the player is on the way off the level
	size      float64     // of the player, over the default
	offset    qcam.Angles // the view's, less the chosen ones
	feet      mgl64.Vec3
	length    float64 // metres from pivot to eye
	distance  float64 // metres from eye to chest
	drift     float64 // degrees from the chosen direction to the view

	// Since the tick before:
	jump    float64     // of the length, in metres
	rush    float64     // of the distance, in metres
	growth  float64     // of the distance's logarithm
	turn    qcam.Angles // of the offset
	unasked bool        // there was no cut, and no authored view
}

// observe measures the frame that a game shows, after the one that it showed last.
func observe(game *sim.Game, last frame) frame {
	w := game.World()
	entity, camera := relations.ActiveCamera(w)
	t, orbit := components.Get(w, entity, components.Tracking), components.Get(w, entity, components.Orbit)
	if t == nil || orbit == nil {
		return frame{}
	}
	f := frameOf(t, camera.View, orbit.State.Angles, components.Get(w, entity, components.Manager), last)
	_, f.feet, _ = game.Player()
	return f
}

// frameOf is [observe] for one camera, whose player chose some angles.
func frameOf(t *components.TrackingData, view qcam.View, angles qcam.Angles, modes *qcam.Manager, last frame) frame {
	const touching = 1e-6 // metres: keeps the logarithm of a distance finite
	chosen, size := angles.Forward(), playerSize(t)
	f := frame{
		seen: true, size: size, offScreen: offScreen(view, t.Chest()), blind: blindAhead(view, t.Chest(), angles, size),
		offset: less(view.Angles(), angles), authored: authored(modes, last.authored),
		length: view.ArmLength(), distance: max(view.Position.Sub(t.Chest()).Len(), touching),
		drift: mgl64.RadToDeg(math.Atan2(view.Forward().Cross(chosen).Len(), view.Forward().Dot(chosen))),
	}
	if last.seen {
		f.jump, f.rush = math.Abs(f.length-last.length), math.Abs(f.distance-last.distance)
		f.growth = math.Log(f.distance / last.distance)
		f.turn = less(f.offset, last.offset)
		f.unasked = !t.Cut && !f.authored && !last.authored
	}
	return f
}
