package collide

import (
	"errors"

	"github.com/quell-go/quell/qcam"
)

// Collider is a shape placed in a world.
type Collider struct {
	Shape  Shape
	Pose   qcam.Pose
	Layers qcam.Layers
	Owner  uint64 // returned in hits, and matched by [qcam.Filter.Ignore]
	Sensor bool   // seen only by filters that ask for sensors
}

// ID names a collider in its world. The zero ID names none, and neither does
// the ID of a removed collider.
type ID struct{ slot, generation int32 }

// World holds colliders. The zero World is empty and ready to use; a nil one
// answers queries as empty space.
type World struct {
	slots []placed
	free  []int32

	// A collider stays in the first tree until it is moved, so that things in
	// motion never disturb the level's tree.
	still, moving tree
}

var _ qcam.World = (*World)(nil)

type placed struct {
	Collider
	frame      frame
	leaf       int32 // 0 for a free slot
	generation int32
	moved      bool
}

// movingMargin, in metres, lets a moving collider keep its leaf for several ticks.
const movingMargin = 0.25

var (
	errShape   = errors.New("a collider needs a shape whose sizes are finite and not negative")
	errPose    = errors.New("a collider's pose must be finite and within MaxCoordinate of the origin")
	errRemoved = errors.New("no such collider in this world")
)

func validPose(pose qcam.Pose) bool {
	return pose.Finite() && toVec(pose.Position).size() <= 3*MaxCoordinate && pose.Rotation.Len() <= MaxCoordinate
}

// Add places a collider.
func (w *World) Add(c Collider) (ID, error) {
	if !c.Shape.valid() {
		return ID{}, errShape
	}
	if !validPose(c.Pose) {
		return ID{}, errPose
	}
	slot := int32(len(w.slots))
	if last := len(w.free) - 1; last >= 0 {
		slot, w.free = w.free[last], w.free[:last]
	} else {
		w.slots = append(w.slots, placed{})
	}
	p := &w.slots[slot]
	*p = placed{Collider: c, frame: newFrame(c.Pose.Position, c.Pose.Rotation), generation: p.generation + 1}
	p.leaf = w.still.insert(p.bounds(), slot)
	return ID{slot, p.generation}, nil
}

// Move gives a collider a new pose. On an error it stays where it was.
func (w *World) Move(id ID, pose qcam.Pose) error {
	p := w.find(id)
	switch {
	case p == nil:
		return errRemoved
	case pose == p.Pose:
		return nil
	case !validPose(pose):
		return errPose
	}
	p.Pose, p.frame = pose, newFrame(pose.Position, pose.Rotation)
	box := p.bounds()
	if p.moved && w.moving.nodes[p.leaf].box.contains(box) {
		return nil
	}
	w.treeOf(p).remove(p.leaf)
	p.leaf, p.moved = w.moving.insert(box.grown(movingMargin), id.slot), true
	return nil
}

// Remove takes a collider out. Removing one twice does nothing.
func (w *World) Remove(id ID) {
	if p := w.find(id); p != nil {
		w.treeOf(p).remove(p.leaf)
		*p = placed{generation: p.generation}
		w.free = append(w.free, id.slot)
	}
}

// Len returns the number of colliders.
func (w *World) Len() int { return len(w.slots) - len(w.free) }

func (w *World) find(id ID) *placed {
	if int(id.slot) >= len(w.slots) {
		return nil
	}
	if p := &w.slots[id.slot]; p.leaf != 0 && p.generation == id.generation {
		return p
	}
	return nil
}

func (w *World) treeOf(p *placed) *tree {
	if p.moved {
		return &w.moving
	}
	return &w.still
}

func (p *placed) bounds() bounds { return p.frame.enclose(p.Shape.localBounds()) }
