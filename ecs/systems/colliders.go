package systems

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
)

// colliderMirror keeps the collision world in step with the Collider components.
type colliderMirror struct {
	watching bool
	world    *collide.World
	placed   []placedCollider // by entity id
	clock    float64          // seconds of physics so far
	sensors  int              // among the placed
	layers   qcam.Layers      // of all that have ever been placed

	changes
}

type placedCollider struct {
	id      collide.ID
	data    components.ColliderData
	pose    qcam.Pose // of its entity
	moved   bool      // since it was added
	movedAt float64   // on the clock, when it was last moved or added
}

var mirror = components.NewResource("ColliderMirror", colliderMirror{})

func (m *colliderMirror) watch(w donburi.World) {
	if !m.watching {
		m.watching, m.world = true, components.Collision.Of(w)
		w.OnRemove(func(_ donburi.World, entity donburi.Entity) { m.sync(w, entity, nil, qcam.Pose{}) })
	}
}

func (m *colliderMirror) holds(entity donburi.Entity) bool {
	return int(entity.Id()) < len(m.placed) && m.placed[entity.Id()].id != collide.ID{}
}

// hasMoved reports whether the collider of an owner has ever moved.
func (m *colliderMirror) hasMoved(owner uint64) bool {
	id := int(donburi.Entity(owner).Id())
	return id < len(m.placed) && m.placed[id].moved
}

// sync adds, moves, replaces or, for a nil collider, removes an entity's collider.
func (m *colliderMirror) sync(w donburi.World, entity donburi.Entity, collider *components.ColliderData, pose qcam.Pose) {
	if collider == nil && !m.holds(entity) {
		return
	}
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
	shapePose := qcam.Pose{Position: pose.ToWorld(collider.Offset), Rotation: pose.Rotation}
	var err error
	if placed.id != (collide.ID{}) {
		err = m.world.Move(placed.id, shapePose)
		if pose != placed.pose {
			placed.pose, placed.moved, placed.movedAt = pose, true, m.clock
		}
	} else {
		placed.data, placed.pose, placed.movedAt = *collider, pose, m.clock
		m.layers |= collider.Layers
		placed.id, err = m.world.Add(collide.Collider{
			Shape: collider.Shape, Pose: shapePose, Layers: collider.Layers, Owner: uint64(entity), Sensor: collider.Sensor,
		})
		if err == nil && collider.Sensor {
			m.sensors++
		}
	}
	if err != nil {
		components.Warn(w, err.Error())
		m.forget(entity)
	}
}
