package components

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/qcam"
)

// Transform is an entity's pose relative to its parent, or to the world if it
// has none. It is rigid: sizes belong to shapes. Write it to move the entity.
var Transform = declare[qcam.Pose]("Transform")

// WorldTransform is the pose in the world, as drawn. Transform propagation adds
// it and brings it up to date on every tick; only read it.
var WorldTransform = declare[qcam.Pose]("WorldTransform")

// LinkData is the single end of a relation.
type LinkData struct{ Entity donburi.Entity }

// LinksData is the many end of a relation, in the order of linking.
type LinksData struct{ Entities []donburi.Entity }

// The two ends of each relation. Package relations keeps them in step.
var (
	Parent   = declare[LinkData]("Parent")
	Children = declare[LinksData]("Children")
	Target   = declare[LinkData]("Target")
	Cameras  = declare[LinksData]("Cameras")
	Lock     = declare[LinkData]("Lock")
	LockedBy = declare[LinksData]("LockedBy")
	Mount    = declare[LinkData]("Mount")
	Riders   = declare[LinksData]("Riders")
)

// Saddle is where a rider's feet are, in the frame of its [Mount].
var Saddle = declare[qcam.Pose]("Saddle")
