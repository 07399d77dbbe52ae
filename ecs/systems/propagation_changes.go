package systems

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/columns"
	"github.com/quell-go/quell/qcam"
)

// changes finds the entities that are no longer as they were last placed.
type changes struct {
	roots, branches []donburi.Entity // without a parent, and the others
	children        []placedChild    // by entity id

	locals, worlds columns.Column[qcam.Pose]
	parents        columns.Column[components.LinkData]
	families       columns.Column[components.LinksData]
	colliders      columns.Column[components.ColliderData]
}

// placedChild is how a child was last placed.
type placedChild struct {
	entity, parent donburi.Entity
	local, world   qcam.Pose
	changed        bool
}

func (c *changes) childOf(entity donburi.Entity) *placedChild {
	for int(entity.Id()) >= len(c.children) {
		c.children = append(c.children, placedChild{})
	}
	return &c.children[entity.Id()]
}

func (m *colliderMirror) findChanges(w donburi.World) {
	m.roots, m.branches = m.roots[:0], m.branches[:0]
	columns.Each(w, func(table columns.Table) {
		m.locals.Read(table, components.Transform)
		m.parents.Read(table, components.Parent)
		if m.families = m.families[:0]; len(m.locals) == 0 {
			m.families.Read(table, components.Children)
		}
		if len(m.locals)+len(m.parents)+len(m.families) > 0 {
			m.worlds.Read(table, components.WorldTransform)
			m.colliders.Read(table, components.Collider)
			m.compare(table.Entities)
		}
	})
}

// compare lists what has changed among the entities whose columns are in hand.
func (m *colliderMirror) compare(entities []donburi.Entity) {
	var none qcam.Pose
	for row, entity := range entities {
		local, world, link := m.locals.At(row), m.worlds.At(row), m.parents.At(row)
		settled := world != nil && m.agrees(entity, m.colliders.At(row), world)
		if local != nil && (link == nil || link.Entity == donburi.Null) {
			if !settled || !samePose(local, world) {
				m.roots = append(m.roots, entity)
			}
			continue
		}
		if local == nil {
			local = &none
		}
		known := m.childOf(entity)
		known.changed = !settled || link == nil || known.entity != entity || known.parent != link.Entity ||
			!samePose(&known.local, local) || !samePose(&known.world, world)
		if known.changed {
			m.branches = append(m.branches, entity)
		}
	}
}

// samePose is ==, in a form that the compiler does not turn into a call.
func samePose(a, b *qcam.Pose) bool {
	p, q, r, s := &a.Position, &b.Position, &a.Rotation, &b.Rotation
	return p[0] == q[0] && p[1] == q[1] && p[2] == q[2] && r.W == s.W && r.V[0] == s.V[0] && r.V[1] == s.V[1] && r.V[2] == s.V[2]
}
