package relations

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/bodies/posing"
	"github.com/quell-go/quell/internal/files/model"
	"github.com/quell-go/quell/internal/files/textfile"
	"github.com/quell-go/quell/qcam"
)

var errGrip = errors.New("the grip is not finite")

// Attach makes child a child of owner that follows a bone, or any other node, of owner's model. grip is
// its pose in the bone's frame, in metres. [Detach] and [SetParent] let go. After an error, nothing has changed.
func Attach(w donburi.World, child, owner donburi.Entity, bone string, grip qcam.Pose) error {
	pose, err := LocalBonePose(w, owner, bone)
	if err != nil {
		return err
	}
	if !grip.Finite() {
		return errGrip
	}
	if err := SetParent(w, child, owner); err != nil {
		return err
	}
	*components.Ensure(w, child, components.Bone) = components.BoneData{Name: bone, Grip: grip}
	*components.Ensure(w, child, components.Transform) = pose.Compose(grip)
	return nil
}

// BonePose returns where a node of an entity's model is in the world, as its Animation stands now.
func BonePose(w donburi.World, entity donburi.Entity, bone string) (qcam.Pose, error) {
	pose, err := LocalBonePose(w, entity, bone)
	return WorldPose(w, entity).Compose(pose), err
}

// LocalBonePose is [BonePose] in the entity's own frame.
func LocalBonePose(w donburi.World, entity donburi.Entity, bone string) (qcam.Pose, error) {
	if !w.Valid(entity) {
		return qcam.Pose{}, ErrGone
	}
	look := components.Get(w, entity, components.Model)
	if look == nil || look.Model == nil {
		return qcam.Pose{}, fmt.Errorf("the entity has no Model, and so no bone %q", textfile.Excerpt(bone))
	}
	m := (*model.Handle)(look.Model).Model()
	node := m.FindNode(bone)
	if node < 0 {
		return qcam.Pose{}, textfile.Unknown("bone", bone, m.NodeNames())
	}
	animation := components.Get(w, entity, components.Animation)
	layers := posing.Layers(m, animation)
	pose := m.NodePose(node, layers[:])
	if animation != nil && animation.InPlace {
		pose.Position = pose.Position.Sub(m.Travel(layers[:]))
	}
	pose.Position = pose.Position.Mul(cmp.Or(look.Scale, 1))
	pose.Position[1] *= 1 - posing.Squash(look)
	return posing.Origin(look).Compose(pose), nil
}

// standUp undoes what hanging on a bone has done to a character: the bone's tilt,
// and the fall that the bone kept interrupting.
func standUp(w donburi.World, child donburi.Entity) {
	bone, character := components.Get(w, child, components.Bone), components.Get(w, child, components.Character)
	if bone == nil || bone.Name == "" || character == nil {
		return
	}
	character.State.Velocity[1] = 0
	if pose := components.Get(w, child, components.Transform); pose != nil {
		pose.Rotation = qcam.Angles{Yaw: pose.Angles().Yaw}.Rotation()
	}
}

func leaveBone(w donburi.World, child donburi.Entity) {
	if bone := components.Get(w, child, components.Bone); bone != nil {
		*bone = components.BoneData{}
	}
}
