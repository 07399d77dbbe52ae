package systems

import (
	"math"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/internal/columns"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/qcam"
)

type placelessFault struct {
	component donburi.IComponentType
	warning   string
}

var placeless = [...]placelessFault{
	{components.Appearance, "an entity has an Appearance but no Transform, so it is not drawn"},
	{components.Model, "an entity has a Model but no Transform, so it is not drawn"},
	{components.Collider, "an entity has a Collider but no Transform, so it is not solid"},
	{components.Character, "an entity has a Character but no Transform, so it does not move"},
}

// checkLooks warns of things that would be drawn or be solid, if they had a place.
func checkLooks(w donburi.World, table columns.Table) {
	for _, needy := range placeless {
		for i := 0; table.Has(needy.component) && i < len(table.Entities); i++ {
			if _, place := relations.Nearest(w, table.Entities[i], components.Transform); place == nil {
				components.Warn(w, needy.warning)
				break
			}
		}
	}
}

// checkCharacter warns of a character that will not do as its maker meant.
func checkCharacter(w donburi.World, entity donburi.Entity, character *components.CharacterData) {
	const tolerance = 0.05 // a share of the height
	if !canWalk(&character.Config) {
		components.Warn(w, "a character needs a radius above 0 and a height of two radii or more; it stands still")
		return
	}
	if i := components.Get(w, entity, components.Intent); i != nil && !(i.Move.Len()+i.Focus.Len()+math.Abs(i.Turn)+math.Abs(i.Jump) <= math.MaxFloat64) {
		components.Warn(w, "a character's Intent is not finite; look for Normalize of a zero vector")
	}
	if collider := components.Get(w, entity, components.Collider); collider != nil && !collider.Sensor {
		low, high := collider.Shape.Bounds(qcam.Pose{})
		if math.Abs(high[1]-low[1]-character.Height()) > tolerance*character.Height() {
			components.Warn(w, "a character's Height is not that of its Collider; it walks by the first, and others meet the second")
		}
	}
}

func canWalk(config *components.CharacterConfig) bool {
	return config.Radius > 0 && config.Height >= 2*config.Radius
}
