package systems

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/internal/files/model"
	"github.com/quell-go/quell/internal/files/textfile"
)

// followBones puts each attached entity at its bone. If the bone has gone with a change of model, it stays where it was on its parent.
func followBones(w donburi.World) {
	components.Each(w, components.Bone, func(entity donburi.Entity, bone *components.BoneData) {
		owner, held := relations.Parent(w, entity)
		if !held || bone.Name == "" {
			return
		}
		pose, err := relations.LocalBonePose(w, owner, bone.Name)
		if err != nil {
			components.Warn(w, err.Error())
			return
		}
		*components.Ensure(w, entity, components.Transform) = pose.Compose(bone.Grip)
	})
}

// checkHiddenNodes warns of a name that hides nothing.
func checkHiddenNodes(w donburi.World) {
	components.Each(w, components.Hidden, func(entity donburi.Entity, hidden *components.HiddenData) {
		look := components.Get(w, entity, components.Model)
		if look == nil || look.Model == nil {
			return
		}
		for _, name := range hidden.Nodes {
			if (*model.Handle)(look.Model).Model().FindNode(name) < 0 {
				components.Warn(w, textfile.Unknown("node", name, look.Model.Nodes()).Error())
			}
		}
	})
}
