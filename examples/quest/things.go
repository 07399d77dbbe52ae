package main

import (
	"errors"
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/art"
	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
	"github.com/quell-go/quell/scenes"
)

const fullHealth = 3

type heroData struct{ Health int }

// guardData is also the keys of a guard's marker.
type guardData struct {
	Health int
	Speed  float64 // m/s
	Sight  float64 // metres
	rest   float64 // seconds until it moves again
}

func (g guardData) Validate() error {
	if g.Health < 1 || g.Speed < 0 {
		return errors.New("a guard needs a health of 1 or more, and a speed of 0 or more")
	}
	return nil
}

type gateData struct {
	To string // the next scene; "" ends the game
}

// A save finds components by these names.
var (
	hero  = donburi.NewComponentType[heroData]().SetName("Hero")
	guard = donburi.NewComponentType[guardData]().SetName("Guard")
	gate  = donburi.NewComponentType[gateData]().SetName("Gate")
	horse = donburi.NewTag().SetName("Horse")
)

func markers(guardModel *art.Model) []scenes.Marker {
	spawnGuard := func(w donburi.World, at qcam.Pose, keys guardData) donburi.Entity {
		entity := scenes.SpawnCharacter(w, at.Position, red, dark, components.With(components.Transform, at), components.With(guard, keys),
			components.With(components.Enemy, components.SubjectData{Height: 1.1, Radius: 0.9})) // so that it can be locked on to
		components.Get(w, entity, components.Character).Config.WalkSpeed = keys.Speed
		scenes.Wear(w, entity, guardModel)
		return entity
	}
	return []scenes.Marker{
		scenes.NewMarker("guard", guardData{Health: 2, Speed: 3, Sight: 9}, spawnGuard),
		scenes.NewMarker("gate", gateData{}, spawnGate),
		scenes.NewMarker("checkpoint", struct{}{}, spawnCheckpoint),
		scenes.NewMarker("horse", struct{}{}, spawnStall),
	}
}

var (
	green = color.RGBA{90, 200, 120, 255}
	red   = color.RGBA{206, 72, 72, 255}
	gold  = color.RGBA{255, 208, 84, 255}
	brown = color.RGBA{140, 92, 60, 255}
	steel = color.RGBA{214, 222, 232, 255}
	dark  = color.RGBA{42, 48, 62, 255}
	coats = []color.RGBA{{90, 150, 255, 255}, {255, 150, 70, 255}, {190, 150, 255, 255}, {70, 200, 190, 255}}
)

// sensor reports whoever walks into a box that stands on its entity.
func sensor(size mgl64.Vec3) components.Value {
	return components.With(components.Collider, components.ColliderData{Shape: collide.Box(size), Offset: mgl64.Vec3{0, size[1] / 2, 0}, Sensor: true})
}

func block(size, centre mgl64.Vec3, shade color.RGBA) components.AppearanceData {
	return components.AppearanceData{Shape: collide.Box(size), Offset: centre, Color: shade}
}

func attach(w donburi.World, parent donburi.Entity, at mgl64.Vec3, look components.AppearanceData) donburi.Entity {
	child := components.Spawn(w, components.With(components.Transform, qcam.Pose{Position: at}), components.With(components.Appearance, look))
	_ = relations.SetParent(w, child, parent) // both are new
	return child
}

func spawnGate(w donburi.World, at qcam.Pose, keys gateData) donburi.Entity {
	light := block(mgl64.Vec3{3, 4, 0.1}, mgl64.Vec3{0, 2, 0}, gold)
	light.Glow, light.Transparency = true, 0.5
	return components.Spawn(w, components.With(components.Transform, at), components.With(components.Appearance, light),
		sensor(mgl64.Vec3{3, 4, 1}), components.With(gate, keys))
}

func spawnCheckpoint(w donburi.World, at qcam.Pose, _ struct{}) donburi.Entity {
	flag := components.Spawn(w, components.With(components.Transform, at), sensor(mgl64.Vec3{4, 3, 4}),
		components.With(components.Appearance, block(mgl64.Vec3{1, 0.6, 0.05}, mgl64.Vec3{2, 2.6, 0}, red)))
	attach(w, flag, mgl64.Vec3{1.5, 0, 0}, block(mgl64.Vec3{0.08, 3, 0.08}, mgl64.Vec3{0, 1.5, 0}, dark))
	return flag
}

var saddle = mgl64.Vec3{0, 0.75, 0.1}

func spawnHorse(w donburi.World, at qcam.Pose) donburi.Entity {
	config := components.DefaultCharacterConfig()
	config.Radius, config.Height = 0.6, 1.5
	config.WalkSpeed, config.RunSpeed, config.JumpSpeed, config.TurnSpeed = 9, 13, 9.5, 400
	body := components.ColliderData{Shape: collide.Capsule(config.Radius, config.Height), Offset: mgl64.Vec3{0, config.Height / 2, 0}, Layers: components.LayerPlayer}
	entity := components.Spawn(w, components.With(components.Transform, at), components.With(components.Collider, body),
		components.With(components.Character, components.CharacterData{Config: config}), components.With(horse, ""),
		components.With(components.Appearance, block(mgl64.Vec3{0.55, 0.6, 1.5}, mgl64.Vec3{0, 1.1, 0}, brown)))
	attach(w, entity, mgl64.Vec3{0, 1.5, -0.7}, block(mgl64.Vec3{0.28, 0.7, 0.35}, mgl64.Vec3{}, brown))
	attach(w, entity, mgl64.Vec3{0, 1.8, -0.92}, block(mgl64.Vec3{0.3, 0.3, 0.65}, mgl64.Vec3{}, brown))
	attach(w, entity, mgl64.Vec3{0, 1.05, 0.8}, block(mgl64.Vec3{0.12, 0.6, 0.12}, mgl64.Vec3{}, dark))
	for _, hip := range []mgl64.Vec3{{-0.2, 0.85, -0.55}, {0.2, 0.85, -0.55}, {-0.2, 0.85, 0.55}, {0.2, 0.85, 0.55}} {
		leg := attach(w, entity, hip, block(mgl64.Vec3{0.15, 0.85, 0.15}, mgl64.Vec3{0, -0.425, 0}, brown))
		components.Ensure(w, leg, components.Limb).Swing = math.Copysign(30, hip[0]*hip[2])
	}
	return entity
}
