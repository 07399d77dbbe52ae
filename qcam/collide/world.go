package collide

import (
	"cmp"
	"errors"
	"sync/atomic"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/qcam"
)

// Collider is a shape placed in a world.
type Collider struct {
	Shape  Shape
	Pose   qcam.Pose
	Layers qcam.Layers
	Owner  uint64 // returned in hits, and matched by [qcam.Filter.Ignore]
	Sensor bool   // seen only by filters that ask for sensors

	Scale float64 // multiplies the shape's size; 0 means 1. For any other scale, see [World.Place]
}

func (c *Collider) check() error {
	switch {
	case !c.Shape.valid():
		return errShape
	case !validPose(c.Pose):
		return errPose
	case c.Scale == 0:
		return nil
	}
	box := c.Shape.localBounds()
	if !(c.Scale >= 1/MaxCoordinate && c.Scale*max(box.low.size(), box.high.size(), 1) <= 3*MaxCoordinate) {
		return errScale
	}
	return nil
}

// ID names a collider in its world. The zero ID names none, and neither does
// the ID of a removed collider, or one from another world.
type ID struct {
	slot   int32
	serial uint64
}

// serials counts the colliders of all worlds, so that no two ever share an ID.
var serials atomic.Uint64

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
	frame          frame
	scale, inverse float64 // of the shape: never 0
	leaf           int32   // 0 for a free slot
	moved          bool
	serial         uint64

	unstretched Shape      // as it was added
	stretch     [9]float64 // that made Shape of that; a Mat3 here would link its String, and a table writer
}

// movingMargin, in metres, lets a moving collider keep its leaf for several ticks.
const movingMargin = 0.25

var (
	errShape   = errors.New("a collider needs a shape whose sizes are finite and not negative")
	errPose    = errors.New("a collider's pose must be finite and within MaxCoordinate of the origin")
	errScale   = errors.New("a collider's scale must be above 0, and leave it within MaxCoordinate in size")
	errRemoved = errors.New("no such collider in this world")
)

func validPose(pose qcam.Pose) bool {
	return pose.Finite() && toVec(pose.Position).size() <= 3*MaxCoordinate && pose.Rotation.Len() <= MaxCoordinate
}

// Add places a collider.
func (w *World) Add(c Collider) (ID, error) {
	if err := c.check(); err != nil {
		return ID{}, err
	}
	slot := int32(len(w.slots))
	if last := len(w.free) - 1; last >= 0 {
		slot, w.free = w.free[last], w.free[:last]
	} else {
		w.slots = append(w.slots, placed{})
	}
	p := &w.slots[slot]
	*p = placed{serial: serials.Add(1), unstretched: c.Shape, stretch: mgl64.Ident3()}
	p.set(c)
	p.leaf = w.still.insert(p.bounds(), slot)
	return ID{slot, p.serial}, nil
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
	next := p.Collider
	next.Pose = pose
	w.settle(id.slot, next, true)
	return nil
}

// settle changes a collider, and gives it a leaf that holds it.
func (w *World) settle(slot int32, c Collider, moves bool) {
	p := &w.slots[slot]
	p.set(c)
	box := p.bounds()
	if p.moved && w.moving.nodes[p.leaf].box.contains(box) {
		return
	}
	w.treeOf(p).remove(p.leaf)
	if p.moved = p.moved || moves; p.moved {
		box = box.grown(movingMargin)
	}
	p.leaf = w.treeOf(p).insert(box, slot)
}

// SetLayers gives a collider new layers.
func (w *World) SetLayers(id ID, layers qcam.Layers) error {
	p := w.find(id)
	if p == nil {
		return errRemoved
	}
	p.Layers = layers
	return nil
}

// Remove takes a collider out. Removing one twice does nothing.
func (w *World) Remove(id ID) {
	if p := w.find(id); p != nil {
		w.treeOf(p).remove(p.leaf)
		*p = placed{}
		w.free = append(w.free, id.slot)
	}
}

// Len returns the number of colliders.
func (w *World) Len() int { return len(w.slots) - len(w.free) }

func (w *World) find(id ID) *placed {
	if int(id.slot) >= len(w.slots) {
		return nil
	}
	if p := &w.slots[id.slot]; p.leaf != 0 && p.serial == id.serial {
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

func (p *placed) set(c Collider) {
	p.Collider, p.frame, p.scale = c, newFrame(c.Pose.Position, c.Pose.Rotation), cmp.Or(c.Scale, 1)
	p.inverse = 1 / p.scale
}

func (p *placed) bounds() bounds {
	box := p.Shape.localBounds()
	return p.frame.enclose(bounds{box.low.scale(p.scale), box.high.scale(p.scale)})
}
