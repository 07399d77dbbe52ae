package systems

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/qcam"
)

// follow tells a camera about its target and the level, and what it passes through.
func follow(w donburi.World, entity donburi.Entity, c *qcam.Camera, run func(*qcam.Camera)) {
	x, entry := &c.Context, w.Entry(entity)
	target, _ := relations.Target(w, entity)
	placed := components.Get(w, target, components.WorldTransform)
	x.Ready = false
	switch {
	case !entry.HasComponent(components.Camera) || !entry.HasComponent(components.Orbit) || !entry.HasComponent(components.Arm) || !entry.HasComponent(components.Manager):
		components.Warn(w, "a tracking camera needs the Camera, Orbit, Arm and Manager components")
		return
	case placed == nil:
		components.Warn(w, "the camera has no target with a Transform; the view is held")
		return
	}
	mover := moverOf(w, target) // to the camera a mount is a new target, so that the view blends into the saddle
	in, character := &x.Input, components.Get(w, mover, components.Character)
	in.Target, in.Feet, in.Height, in.Level = uint64(mover), placed.Position, heightOf(w, target), levelOf(w)
	in.Split, in.Movers = components.Views(w) > 1, nil
	if c.LookAhead.Enabled || c.Detour.Enabled {
		in.Movers = listMovers(w)
	}
	if character != nil && character.Crouched() {
		components.Tracking.Get(entry).ScalePivot = true // it stays so, or the pivot would jump as the character rises
	}
	in.ScalePivot = components.Tracking.Get(entry).ScalePivot
	// It is still drawn in the air during the step in which it lands.
	in.Airborne = character != nil && !character.Floating && (!character.State.Grounded || character.State.AirTime > 0)
	in.Carried, in.Track, in.Landed = mgl64.Vec3{}, mgl64.Vec3{}, 0
	if character != nil {
		in.Carried = character.State.Carried.Mul(timeScale(w))
		in.Track = character.Config.Track()
		if !in.Airborne {
			in.Landed = max(character.State.GroundTime-stepper.Of(w).ahead*physicsStep, 0)
		}
	}
	x.Scenery = qcam.Scenery{World: components.Collision.Of(w), Filter: qcam.Filter{
		Exclude: components.Tracking.Get(entry).Exclude, Ignore: appendOwn(x.Scenery.Filter.Ignore[:0], w, entity, mover),
	}}
	run(c)
}

// heightOf returns how far a target reaches above its position, or 0 if that is not known.
func heightOf(w donburi.World, target donburi.Entity) float64 {
	height := 0.0
	if character := components.Get(w, target, components.Character); character != nil {
		height = character.Height()
	} else if collider := components.Get(w, target, components.Collider); collider != nil && !collider.Sensor {
		_, high := collider.Shape.Bounds(qcam.Pose{Position: collider.Offset})
		height = high[1]
	}
	if !(height > 0 && height < math.MaxFloat64) {
		return 0
	}
	return height
}

// appendOwn appends the owners that the arm passes through: the camera, the
// target with its descendants, and the rest of any body that the target is part of.
func appendOwn(owners []uint64, w donburi.World, camera, target donburi.Entity) []uint64 {
	root := target
	for entity, ok := target, true; ok; entity, ok = relations.Parent(w, entity) {
		if components.Get(w, entity, components.Body) != nil || components.Get(w, entity, components.Character) != nil {
			root = entity
			break
		}
	}
	return appendFamily(append(owners, uint64(camera)), w, root)
}
