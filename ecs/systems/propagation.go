package systems

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/qcam"
)

// propagate brings every WorldTransform up to date, parents first, and puts each
// collider where its entity is drawn. A Transform is written through its pointer,
// unannounced, so all are read, and only those that changed are worked out.
func propagate(w donburi.World) {
	m := mirror.Of(w)
	m.watch(w)
	m.find(w)
	for _, root := range m.roots {
		m.place(w, root, *components.Get(w, root, components.Transform))
	}
	for _, child := range m.branches {
		if m.waiting[child.Id()] {
			m.placeBranch(w, child)
		}
	}
}

// placeBranch places a changed child, from its highest ancestor that has changed too.
func (m *colliderMirror) placeBranch(w donburi.World, top donburi.Entity) {
	for above, ok := relations.Parent(w, top); ok; above, ok = relations.Parent(w, above) {
		if id := m.idOf(above); m.waiting[id] {
			top = above
		}
	}
	m.waiting[top.Id()] = false
	parent, _ := relations.Parent(w, top)
	if _, framed := relations.Nearest(w, parent, components.Transform); framed == nil {
		m.placeUnframed(w, top)
	} else if above := components.Get(w, parent, components.WorldTransform); above != nil {
		m.placeChild(w, top, *above)
	}
}

// placeUnframed places an entity with no Transform above it or, if it has none either, its children.
func (m *colliderMirror) placeUnframed(w donburi.World, entity donburi.Entity) {
	if local := components.Get(w, entity, components.Transform); local != nil {
		m.place(w, entity, *local)
	} else {
		m.unplace(w, entity)
	}
	id := m.idOf(entity)
	m.waiting[id] = false
}

// unplace takes an entity that is nowhere out of the picture and the collision world, and places its children.
func (m *colliderMirror) unplace(w donburi.World, entity donburi.Entity) {
	m.sync(w, entity, nil, qcam.Pose{})
	w.Entry(entity).RemoveComponent(components.WorldTransform)
	if children := components.Get(w, entity, components.Children); children != nil {
		for _, child := range children.Entities {
			m.placeUnframed(w, child)
		}
	}
}

func (m *colliderMirror) placeChild(w donburi.World, child donburi.Entity, pose qcam.Pose) {
	if local := components.Get(w, child, components.Transform); local != nil {
		pose = pose.Compose(*local)
	}
	id := m.idOf(child)
	m.waiting[id] = false
	m.place(w, child, pose)
}

// place puts an entity at a world pose, and its descendants with it.
func place(w donburi.World, entity donburi.Entity, pose qcam.Pose) {
	mirror.Of(w).forget(entity)
	mirror.Of(w).place(w, entity, pose)
}

func (m *colliderMirror) place(w donburi.World, entity donburi.Entity, pose qcam.Pose) {
	if !pose.Finite() {
		components.Warn(w, "an entity's Transform is not finite; it stays where it was")
		m.forget(entity)
		last := components.Get(w, entity, components.WorldTransform)
		if last == nil {
			return
		}
		pose = *last // its collider and its children may still change
	}
	*components.Ensure(w, entity, components.WorldTransform) = pose
	m.sync(w, entity, components.Get(w, entity, components.Collider), pose)
	if children := components.Get(w, entity, components.Children); children != nil {
		for _, child := range children.Entities {
			m.placeChild(w, child, pose)
		}
	}
}
