package overlay

import (
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/qcam"
)

// onScreen returns where a world point is drawn, if it is in front of the camera.
func (o *Overlay) onScreen(point mgl64.Vec3) (mgl64.Vec2, bool) {
	at, inFront := o.view.Project(point)
	return o.fromUnit(at), inFront
}

func (o *Overlay) fromUnit(at mgl64.Vec2) mgl64.Vec2 {
	return mgl64.Vec2{(1 + at[0]) / 2 * o.width, (1 - at[1]) / 2 * o.height}
}

func (o *Overlay) position(entity donburi.Entity, lift float64) mgl64.Vec3 {
	return relations.WorldPose(o.world, entity).Position.Add(mgl64.Vec3{0, lift, 0})
}

// drawLabels names the stations in sight, and explains the one that the player stands at.
func (o *Overlay) drawLabels() {
	const readable, standing = 32, 2.5 // metres
	player, _ := components.First(o.world, components.Player)
	components.Each(o.world, components.Label, func(entity donburi.Entity, label *components.LabelData) {
		sign := o.position(entity, 2.9)
		if player != donburi.Null && o.position(player, 2.9).Sub(sign).Len() < standing {
			o.card(o.width/2, o.helpTop-margin, mgl64.Vec2{0.5, 1}, line{label.Title, strong, mint}, line{label.Text, body, paper})
		} else if at, ok := o.onScreen(sign); ok && sign.Sub(o.view.Position).Len() < readable {
			o.card(at[0], at[1], mgl64.Vec2{0.5, 1}, line{label.Title, keycap, paper})
		}
	})
}

func nextPickup(w donburi.World) (entity donburi.Entity, next *components.PickupData) {
	components.Each(w, components.Pickup, func(candidate donburi.Entity, pickup *components.PickupData) {
		if next == nil || pickup.Order < next.Order {
			entity, next = candidate, pickup
		}
	})
	return entity, next
}

// drawNextPickup points at the next gem, from the edge of the screen if it is out of view.
func (o *Overlay) drawNextPickup() {
	const edge = 0.86 // of the way from the centre
	entity, next := nextPickup(o.world)
	player, _ := components.First(o.world, components.Player)
	if next == nil || player == donburi.Null {
		return
	}
	target := o.position(entity, 1.7)
	unit, inFront := o.view.Project(target)
	pointing := mgl64.Vec2{0, 1}
	if !inFront {
		local := o.view.ToLocal(target)
		unit = mgl64.Vec2{math.Copysign(1, local[0]), -min(0.4, local[2]/50)}
	}
	if out := max(math.Abs(unit[0]), math.Abs(unit[1])); out > edge {
		unit = unit.Mul(edge / out)
		pointing = mgl64.Vec2{unit[0] * o.width, -unit[1] * o.height}.Normalize()
	}
	tip, aside := o.fromUnit(unit), mgl64.Vec2{-pointing[1], pointing[0]}.Mul(8)
	back := tip.Sub(pointing.Mul(9))
	chevron := []mgl64.Vec2{back.Add(aside), tip, back.Sub(aside)}
	o.path(chevron, 6, ink)
	o.path(chevron, 3.5, gold)
	at := tip.Sub(pointing.Mul(36))
	o.card(at[0], at[1], mgl64.Vec2{0.5, 0.5}, line{fmt.Sprintf("%.0f m", o.position(entity, 0).Sub(o.position(player, 0)).Len()), keycap, gold})
}

// drawSights marks the locked enemy, or the middle of an aiming view.
func (o *Overlay) drawSights() {
	camera, _ := relations.ActiveCamera(o.world)
	at, radius, shade, shown := mgl64.Vec2{o.width / 2, o.height / 2}, 9.0, paper, walking(o.world, camera) == qcam.WalkAiming
	if enemy, locked := relations.Lock(o.world, camera); locked && !shown {
		height := 0.0
		if ball := components.Get(o.world, enemy, components.Enemy); ball != nil {
			height = ball.Height
		}
		at, shown = o.onScreen(o.position(enemy, height))
		radius, shade = 16, gold
	}
	if shown {
		o.ring(at, radius, 5, ink)
		o.ring(at, radius, 2.5, shade)
		o.dot(at, 2, shade)
	}
}
