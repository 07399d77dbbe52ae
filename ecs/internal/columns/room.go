package columns

import "github.com/yohamta/donburi"

// firstRoom is how many tables Donburi's storage of a component has room for at first.
const firstRoom = 256

// Room keeps every component's storage ahead of a world's tables. Donburi doubles
// a storage only once when it is short, and panics if that is not enough.
type Room struct{ tables int }

// Make is quick unless the tables have doubled since it was last called.
func (r *Room) Make(w donburi.World) {
	for r.tables = max(r.tables, firstRoom); len(w.Archetypes()) > r.tables; r.tables *= 2 {
		for _, component := range donburi.AllComponentTypes() {
			storage := w.StorageAccessor().Components.Storage(component)
			table, row := firstRow(storage.Component, r.tables)
			for storage.PushComponent(component, table); storage.Contains(table, row+1); {
				row++
			}
			storage.SwapRemove(table, row)
		}
	}
}
