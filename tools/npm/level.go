package main

import (
	"math"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/internal/bodies/solid"
	"github.com/quell-go/quell/internal/files/gltfmaker"
	"github.com/quell-go/quell/qcam/collide"
	"github.com/quell-go/quell/sim"
)

type object = gltfmaker.Object

// levelAsGLB returns a scene's scenery as a model, with its marks in the objects' names.
func levelAsGLB(scene string) ([]byte, error) {
	game, err := sim.New(sim.Options{Scene: scene})
	if err != nil {
		return nil, err
	}
	game.Tick(0, input.State{})
	var file gltfmaker.File
	w := game.World()
	_, feet, _ := game.Player()
	nodes := []int{file.Add("nodes", object{"name": "spawn", "translation": feet})}
	components.Each(w, components.Appearance, func(e donburi.Entity, look *components.AppearanceData) {
		pose := components.Get(w, e, components.WorldTransform)
		if pose == nil || look.Shape.Kind() == collide.KindNone || isActor(w, e) {
			return
		}
		linear := func(channel uint8) float64 { return math.Pow(float64(channel)/255, 2.2) }
		colour := []float64{linear(look.Color.R), linear(look.Color.G), linear(look.Color.B), 1}
		mesh := file.Mesh(object{
			"attributes": object{"POSITION": file.Floats("VEC3", cornersOf(look.Shape)...)},
			"material":   file.Add("materials", object{"pbrMetallicRoughness": object{"baseColorFactor": colour, "metallicFactor": 0}}),
		})
		nodes = append(nodes, file.Add("nodes", object{
			"name": "piece" + markOf(components.Get(w, e, components.Collider)), "mesh": mesh,
			"translation": pose.ToWorld(look.Offset), "rotation": pose.Rotation.V.Vec4(pose.Rotation.W),
		}))
	})
	file.Add("scenes", object{"nodes": nodes})
	return file.GLB(), nil
}

// isActor reports whether an entity belongs to a character, a pickup or a door, none of which the page has.
func isActor(w donburi.World, e donburi.Entity) bool {
	if components.Get(w, e, components.Character) != nil || components.Get(w, e, components.Pickup) != nil || components.Get(w, e, components.Hinge) != nil {
		return true
	}
	parent := components.Get(w, e, components.Parent)
	return parent != nil && isActor(w, parent.Entity)
}

func markOf(collider *components.ColliderData) string {
	switch {
	case collider == nil:
		return "-nocol"
	case collider.Layers&components.LayerFading == 0:
		return ""
	case collider.Layers&components.LayerSeeThrough == 0:
		return "-fadeblock"
	}
	return "-fade"
}

func cornersOf(shape collide.Shape) (corners []float32) {
	const sides = 12
	triangles := solid.Triangles(solid.Of(shape, sides))
	if mesh := shape.Mesh(); mesh != nil {
		mesh.Cull(nil, func(_ int, t *collide.Triangle) { triangles = append(triangles, *t) })
	}
	for _, triangle := range triangles {
		for _, corner := range triangle {
			corners = append(corners, float32(corner[0]), float32(corner[1]), float32(corner[2]))
		}
	}
	return corners
}
