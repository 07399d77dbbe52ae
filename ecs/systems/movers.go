package systems

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/qcam"
)

// listMovers lists the colliders of the doors, gates and props that moved in the last physics step.
func listMovers(w donburi.World) []qcam.Mover {
	s := scratchSpace.Of(w)
	s.movers = s.movers[:0]
	components.Each(w, components.Motion, func(entity donburi.Entity, motion *components.MotionData) {
		if motion.Previous == motion.Current || components.Get(w, entity, components.Character) != nil {
			return
		}
		mover := qcam.Mover{
			Position: motion.Drawn.Position, Velocity: motion.Current.Position.Sub(motion.Previous.Position).Mul(1 / physicsStep),
			Spin: spinBetween(motion.Previous.Rotation, motion.Current.Rotation),
		}
		s.owners = appendFamily(s.owners[:0], w, entity)
		for _, owner := range s.owners {
			collider, pose := components.Get(w, donburi.Entity(owner), components.Collider), components.Get(w, donburi.Entity(owner), components.WorldTransform)
			if collider == nil || pose == nil || collider.Sensor || collider.Layers&components.LayerSeeThrough != 0 {
				continue
			}
			low, high := collider.Shape.Bounds(qcam.Pose{Position: pose.ToWorld(collider.Offset), Rotation: pose.Rotation})
			mover.Owner, mover.Radius = owner, low.Add(high).Mul(0.5).Sub(mover.Position).Len()+high.Sub(low).Len()/2
			s.movers = append(s.movers, mover)
		}
	})
	return s.movers
}

// spinBetween returns the axis of one physics step's turn, times degrees a second.
func spinBetween(from, to mgl64.Quat) mgl64.Vec3 {
	if from == to {
		return mgl64.Vec3{}
	}
	turn := to.Mul(from.Conjugate())
	return turn.V.Mul(math.Copysign(mgl64.RadToDeg(2)/physicsStep, turn.W)) // the angle is small, so it is its own sine
}
