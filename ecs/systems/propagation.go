package systems

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
)

// propagate writes every WorldTransform, parents first, and puts each collider
// where its entity is drawn.
func propagate(w donburi.World) {
	colliders := mirror.Of(w)
	colliders.watch(w)
	components.Each(w, components.Transform, func(entity donburi.Entity, local *qcam.Pose) {
		parent, hasParent := relations.Parent(w, entity)
		if !hasParent {
			colliders.place(w, entity, *local)
		} else if _, above := relations.Nearest(w, parent, components.Transform); above == nil {
			colliders.place(w, entity, *local)
		}
	})
}

// place puts an entity at a world pose, and its descendants with it.
func place(w donburi.World, entity donburi.Entity, pose qcam.Pose) {
	mirror.Of(w).place(w, entity, pose)
}

// colliderMirror keeps the collision world in step with the Collider components.
type colliderMirror struct {
	watching bool
	world    *collide.World
	placed   []placedCollider // by entity id
	clock    float64          // seconds of physics so far
	sensors  int              // among the placed
}

type placedCollider struct {
	id      collide.ID
	data    components.ColliderData
	pose    qcam.Pose
	moved   bool    // since it was added
	movedAt float64 // on the clock, when it was last moved or added
}

var mirror = components.NewResource("ColliderMirror", colliderMirror{})

func (m *colliderMirror) watch(w donburi.World) {
	if !m.watching {
		m.watching, m.world = true, components.Collision.Of(w)
		w.OnRemove(func(_ donburi.World, entity donburi.Entity) { m.sync(w, entity, nil, qcam.Pose{}) })
	}
}

func (m *colliderMirror) place(w donburi.World, entity donburi.Entity, pose qcam.Pose) {
	if !pose.Finite() {
		components.Warn(w, "an entity's Transform is not finite; it stays where it was")
		return
	}
	*components.Ensure(w, entity, components.WorldTransform) = pose
	m.sync(w, entity, components.Get(w, entity, components.Collider), pose)
	if children := components.Get(w, entity, components.Children); children != nil {
		for _, child := range children.Entities {
			placed := pose
			if local := components.Get(w, child, components.Transform); local != nil {
				placed = pose.Compose(*local)
			}
			m.place(w, child, placed)
		}
	}
}

// hasMoved reports whether the collider of an owner has ever moved.
func (m *colliderMirror) hasMoved(owner uint64) bool {
	id := int(donburi.Entity(owner).Id())
	return id < len(m.placed) && m.placed[id].moved
}

// sync adds, moves, replaces or, for a nil collider, removes an entity's collider.
func (m *colliderMirror) sync(w donburi.World, entity donburi.Entity, collider *components.ColliderData, pose qcam.Pose) {
	for int(entity.Id()) >= len(m.placed) {
		m.placed = append(m.placed, placedCollider{})
	}
	placed := &m.placed[entity.Id()]
	if placed.id != (collide.ID{}) && (collider == nil || *collider != placed.data) {
		m.world.Remove(placed.id)
		if placed.data.Sensor {
			m.sensors--
		}
		*placed = placedCollider{}
	}
	if collider == nil {
		return
	}
	pose.Position = pose.ToWorld(collider.Offset)
	var err error
	if placed.id != (collide.ID{}) {
		err = m.world.Move(placed.id, pose)
		if pose != placed.pose {
			placed.pose, placed.moved, placed.movedAt = pose, true, m.clock
		}
	} else {
		placed.data, placed.pose, placed.movedAt = *collider, pose, m.clock
		placed.id, err = m.world.Add(collide.Collider{
			Shape: collider.Shape, Pose: pose, Layers: collider.Layers, Owner: uint64(entity), Sensor: collider.Sensor,
		})
		if err == nil && collider.Sensor {
			m.sensors++
		}
	}
	if err != nil {
		components.Warn(w, err.Error())
	}
}
