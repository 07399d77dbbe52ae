package systems

import (
	"math/bits"
	"slices"
	"unsafe"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/internal/columns"
	"github.com/quell-go/quell/qcam"
)

// fewEntities is a world so small that all of it is placed on every tick.
const fewEntities = 2000

// changes finds the entities that are no longer as they were last placed. It keeps
// only a 64-bit hash of each, since reading memory is nearly all of its cost.
type changes struct {
	roots, branches []donburi.Entity // without a parent, and the others
	hashes          []uint64         // by entity id
	waiting         []bool           // by entity id: among the branches, and not yet placed

	kinds []tableKind // by table

	locals    columns.Column[qcam.Pose]
	parents   columns.Column[components.LinkData]
	colliders columns.Column[components.ColliderData]
}

// mix adds a component's memory to a hash. Package maphash would double the cost of a still entity.
func mix[T qcam.Pose | components.LinkData | components.ColliderData](hash uint64, value *T) uint64 {
	const odd = 0x9e3779b97f4a7c15
	if value == nil {
		return hash
	}
	for _, word := range unsafe.Slice((*uint64)(unsafe.Pointer(value)), unsafe.Sizeof(*value)/8) {
		hash = (bits.RotateLeft64(hash, 29) + (word ^ word>>32) + 1) * odd
	}
	return hash
}

// idOf returns an entity's id, with room for it.
func (c *changes) idOf(entity donburi.Entity) int {
	for int(entity.Id()) >= len(c.hashes) {
		c.hashes, c.waiting = append(c.hashes, 0), append(c.waiting, false)
	}
	return int(entity.Id())
}

// forget makes an entity count as changed on the next tick.
func (c *changes) forget(entity donburi.Entity) {
	id := c.idOf(entity)
	c.hashes[id] = 0
}

func (m *colliderMirror) find(w donburi.World) {
	m.roots, m.branches = m.roots[:0], m.branches[:0]
	columns.Each(w, func(table columns.Table) {
		kind := m.kindOf(table)
		if kind.needsPlace {
			checkLooks(w, table)
		}
		if !kind.placed {
			m.findStripped(table, kind.drawn)
			return
		}
		m.locals.Read(table, components.Transform)
		m.parents.Read(table, components.Parent)
		m.colliders.Read(table, components.Collider)
		m.compare(table.Entities, w.Len() < fewEntities || len(m.locals) > 0 && !kind.drawn)
	})
}

// tableKind is what a table's components mean for placing it. Asking Donburi is slow, so it is kept.
type tableKind struct {
	known, placed, drawn bool
	needsPlace           bool // it has no Transform, and something that is of no use without a place
}

func (c *changes) kindOf(table columns.Table) tableKind {
	for table.Index() >= len(c.kinds) {
		c.kinds = append(c.kinds, tableKind{})
	}
	kind := &c.kinds[table.Index()]
	if !kind.known {
		kind.known, kind.drawn = true, table.Has(components.WorldTransform)
		kind.placed = table.Has(components.Transform) || table.Has(components.Parent) || table.Has(components.Children)
		kind.needsPlace = !table.Has(components.Transform) && slices.ContainsFunc(placeless[:], func(p placelessFault) bool { return table.Has(p.component) })
	}
	return *kind
}

// findStripped lists the entities that were placed, and have lost all that placed them.
func (m *colliderMirror) findStripped(table columns.Table, drawn bool) {
	for _, entity := range table.Entities {
		if drawn || m.holds(entity) {
			m.forget(entity)
			m.branches, m.waiting[entity.Id()] = append(m.branches, entity), true
		}
	}
}

// compare lists the entities of the table that was last read: all, or those that have changed.
func (c *changes) compare(entities []donburi.Entity, all bool) {
	for row, entity := range entities {
		local, link, id := c.locals.At(row), c.parents.At(row), c.idOf(entity)
		hash := mix(mix(mix(uint64(entity), local), link), c.colliders.At(row))
		if hash == c.hashes[id] && !all {
			continue
		}
		c.hashes[id] = hash
		if local != nil && (link == nil || link.Entity == donburi.Null) {
			c.roots = append(c.roots, entity)
		} else {
			c.branches, c.waiting[id] = append(c.branches, entity), true
		}
	}
}
