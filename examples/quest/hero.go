package main

import (
	"image/color"
	"log"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/art"
	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/scenes"
)

func spawnHero(w donburi.World, feet mgl64.Vec3, seat int, model *art.Model) donburi.Entity {
	player := scenes.SpawnCharacter(w, feet, coats[seat], gold, components.With(hero, heroData{fullHealth}))
	scenes.Wear(w, player, model)
	components.Ensure(w, player, components.Tint).Color = coats[seat]

	flame := block(mgl64.Vec3{0.15, 0.15, 0.24}, mgl64.Vec3{0, 0, 0.6}, gold)
	flame.Glow = true
	hold(w, player, "left_hand", flame)
	hold(w, player, "left_hand", block(mgl64.Vec3{0.06, 0.06, 0.66}, mgl64.Vec3{0, 0, 0.18}, brown))
	hold(w, player, "right_hand", block(mgl64.Vec3{0.04, 0.1, 0.95}, mgl64.Vec3{0, 0, 0.4}, steel))
	return player
}

// hold puts a shape in a hand. A tint of its own keeps the coat's colour off it.
func hold(w donburi.World, player donburi.Entity, hand string, look components.AppearanceData) {
	thing := components.Spawn(w, components.With(components.Appearance, look), components.With(components.Tint, components.TintData{}))
	if err := relations.Attach(w, thing, player, hand, qcam.Pose{}); err != nil {
		log.Print(err)
	}
}

const flashSeconds = 0.3

// flash is the seconds for which one who was hit still shines.
var flash = donburi.NewComponentType[float64]().SetName("Flash")

func fadeFlashes(w donburi.World) {
	components.Each(w, flash, func(entity donburi.Entity, left *float64) {
		*left = max(*left-components.Frame.Of(w).DT, 0)
		components.Ensure(w, entity, components.Tint).Flash = color.NRGBA{255, 255, 255, uint8(255 * *left / flashSeconds)}
	})
}
