package components_test

import (
	"testing"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
)

func TestAComponentIsFirstUsedAfterAThousandMixesOfOthers(t *testing.T) {
	var optional [11]*donburi.ComponentType[int]
	for i := range optional {
		optional[i] = donburi.NewComponentType[int]()
	}
	spawned, ensured, added := donburi.NewComponentType[int](), donburi.NewComponentType[int](), donburi.NewComponentType[int]()
	w := donburi.NewWorld()
	var entities []donburi.Entity
	for mix := range 1 << len(optional) {
		var values []components.Value
		for i, component := range optional {
			if mix>>i&1 == 1 {
				values = append(values, components.With(component, mix))
			}
		}
		entities = append(entities, components.Spawn(w, values...))
	}
	last := components.Spawn(w, components.With(spawned, 7))
	*components.Ensure(w, last, ensured) = 8
	w.Entry(last).AddComponent(added)
	if *components.Get(w, last, spawned) != 7 || *components.Get(w, last, ensured) != 8 || components.Get(w, last, added) == nil {
		t.Error("the last entity lost a value")
	}
	for mix, entity := range entities {
		for i, component := range optional {
			if value := components.Get(w, entity, component); (value != nil) != (mix>>i&1 == 1) || value != nil && *value != mix {
				t.Fatalf("entity %d has %v for component %d", mix, value, i)
			}
		}
	}
}
