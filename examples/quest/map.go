package main

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/hud"
)

// drawMap shows the level from above at the top right, with dots for what is too small to see there.
func drawMap(s *hud.Screen, player donburi.Entity) {
	if player == donburi.Null {
		return
	}
	feet, side := relations.WorldPose(s.World, player).Position, min(160, s.Width/4, s.Height/4)
	picture := s.Inset(mgl64.Vec2{s.Width, 0}, hud.Inset{Name: "map", Shot: hud.Map(feet, 36), Size: mgl64.Vec2{side, side}, Every: 0.1})
	dot := func(entity donburi.Entity, shade color.NRGBA) {
		if at, inside := picture.Project(relations.WorldPose(s.World, entity).Position); inside {
			s.Panel(at.Sub(mgl64.Vec2{4.5, 4.5}), mgl64.Vec2{9, 9}, 4.5, hud.Ink)
			s.Panel(at.Sub(mgl64.Vec2{3, 3}), mgl64.Vec2{6, 6}, 3, shade)
		}
	}
	components.Each(s.World, components.Pickup, func(gem donburi.Entity, _ *components.PickupData) { dot(gem, hud.Gold) })
	dot(player, hud.Paper)
}
