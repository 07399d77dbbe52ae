package systems

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/qcam"
)

// carry returns how far a character is carried in this step, and keeps
// State.Carried: on the ground, by whatever moved that; in the air, at the
// velocity that it left with. elapsed is the seconds in which the user's systems
// could move the ground since the last step, which is 0 in a tick's later steps.
func carry(w donburi.World, state *components.CharacterState, feet mgl64.Vec3, elapsed float64) mgl64.Vec3 {
	if !state.Grounded {
		return state.Carried.Mul(physicsStep)
	}
	var way mgl64.Vec3
	if ground := components.Get(w, state.Ground, components.WorldTransform); ground != nil && *ground != state.GroundPose {
		way = ground.ToWorld(state.GroundPose.ToLocal(feet)).Sub(feet)
	}
	if _, motion := relations.Nearest(w, state.Ground, components.Motion); motion != nil {
		elapsed = physicsStep
	}
	if elapsed > 0 {
		state.Carried = way.Mul(1 / elapsed)
	}
	// Ground that is teleported has no velocity to pass on, and a head is no platform.
	if state.Carried.Len()*physicsStep > teleportDistance || components.Get(w, state.Ground, components.Character) != nil {
		state.Carried = mgl64.Vec3{}
	}
	return way
}

// turnWithGround turns a character's pose about Y by as much as its ground has turned since the last step.
func turnWithGround(w donburi.World, state *components.CharacterState, pose qcam.Pose) qcam.Pose {
	ground := components.Get(w, state.Ground, components.WorldTransform)
	if !state.Grounded || ground == nil || ground.Rotation == state.GroundPose.Rotation || components.Get(w, state.Ground, components.Character) != nil {
		return pose
	}
	turn := qcam.Pose{}.Compose(*ground).Rotation.Mul(qcam.Pose{}.Compose(state.GroundPose).Rotation.Conjugate())
	pose.Rotation = mgl64.QuatRotate(2*math.Atan2(turn.Y(), turn.W), mgl64.Vec3{0, 1, 0}).Mul(pose.Rotation).Normalize()
	return pose
}
