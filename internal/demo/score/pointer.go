package score

import (
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/hud"
)

func nextGem(w donburi.World) (entity donburi.Entity, next *components.PickupData) {
	components.Each(w, components.Pickup, func(candidate donburi.Entity, pickup *components.PickupData) {
		if next == nil || pickup.Order < next.Order {
			entity, next = candidate, pickup
		}
	})
	return entity, next
}

// pointAtNextGem points from the edge of the screen if the gem is out of view.
func pointAtNextGem(s *hud.Screen) {
	const edge, halfCard = 0.86, 13 // of the way from the centre; pixels
	entity, next := nextGem(s.World)
	player := components.PlayerIn(s.World, s.Seat)
	if next == nil || player == donburi.Null || components.Cursor.Of(s.World).Busy {
		return
	}
	gem := relations.WorldPose(s.World, entity).Position
	above := gem.Add(mgl64.Vec3{0, 1.7, 0})
	unit, inFront := s.View.Project(above)
	pointing := mgl64.Vec2{0, 1}
	if !inFront {
		local := s.View.ToLocal(above)
		unit = mgl64.Vec2{math.Copysign(1, local[0]), -min(0.4, local[2]/50)}
	}
	if out := max(math.Abs(unit[0]), math.Abs(unit[1])); out > edge {
		unit = unit.Mul(edge / out)
		pointing = mgl64.Vec2{unit[0] * s.Width, -unit[1] * s.Height}.Normalize()
	}
	tip, aside := mgl64.Vec2{(1 + unit[0]) / 2 * s.Width, (1 - unit[1]) / 2 * s.Height}, mgl64.Vec2{-pointing[1], pointing[0]}.Mul(8)
	back := tip.Sub(pointing.Mul(9))
	chevron := []mgl64.Vec2{back.Add(aside), tip, back.Sub(aside)}
	s.Path(chevron, 6, hud.Ink)
	s.Path(chevron, 3.5, hud.Gold)
	metres := gem.Sub(relations.WorldPose(s.World, player).Position).Len()
	s.Hint(tip.Sub(pointing.Mul(36)).Add(mgl64.Vec2{0, halfCard}), hud.Line{Text: fmt.Sprintf("%.0f m", metres), Size: 12, Bold: true, Color: hud.Gold})
}
