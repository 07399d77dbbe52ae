// Package columns reads Donburi's storage an archetype at a time, for loops over very many entities.
// That is about ten times quicker than going through each entity's Entry.
package columns

import (
	"unsafe"

	"github.com/yohamta/donburi"
)

// Table is the entities that have one set of components. It is good until the world's entities or their sets change.
type Table struct {
	Entities []donburi.Entity
	world    donburi.World
	index    int
}

// Each calls visit for every table with entities, in the order in which queries list them.
func Each(w donburi.World, visit func(Table)) {
	for index, archetype := range w.Archetypes() {
		if archetype.Count() > 0 {
			visit(Table{archetype.Entities(), w, index})
		}
	}
}

// Index is the table's place among the world's, which never changes.
func (t Table) Index() int { return t.index }

// Has reports whether the table's entities have a component.
func (t Table) Has(component donburi.IComponentType) bool {
	return t.world.Archetypes()[t.index].Layout().HasComponent(component)
}

// Column is one component of a table's entities, in their order. It is empty if they lack it.
type Column[T any] []*T

// Read fills the column from a table, in the room that it already has.
func (c *Column[T]) Read(t Table, component *donburi.ComponentType[T]) {
	list := (*c)[:0]
	if t.Has(component) {
		storage := t.world.StorageAccessor().Components.Storage(component)
		table, row := firstRow(storage.Component, t.index)
		for range t.Entities {
			list = append(list, (*T)(storage.Component(table, row)))
			row++
		}
	}
	*c = list
}

// At returns a row's component, or nil if the table lacks it.
func (c Column[T]) At(row int) *T {
	if row < len(c) {
		return c[row]
	}
	return nil
}

// firstRow makes indices of the types that get takes, which Donburi does not export.
func firstRow[T, R ~int](_ func(T, R) unsafe.Pointer, table int) (T, R) { return T(table), 0 }
