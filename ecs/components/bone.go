package components

import "github.com/quell-go/quell/qcam"

// BoneData holds an entity to a node of its [Parent]'s [Model].
type BoneData struct {
	Name string    `tune:"-"` // "" once it has been let go
	Grip qcam.Pose `tune:"-"` // the entity's pose in the bone's frame, in metres
}

// Bone is set by relations.Attach. The entity's [Transform] is then written on every tick, so move it by its Grip.
var Bone = declare[BoneData]("Bone")

// HiddenData names the nodes of an entity's [Model] whose meshes are not drawn, with those of the nodes below them.
type HiddenData struct{ Nodes []string }

// Hidden needs a [Model].
var Hidden = declare[HiddenData]("Hidden")
