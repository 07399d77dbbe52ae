// Package trace writes one JSON object a tick, as docs/commands.md describes.
package trace

import (
	"encoding/json"
	"io"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
)

// Line is the state after one tick.
type Line struct {
	Tick     uint64      `json:"tick"`
	Focused  bool        `json:"focused"`
	Captured bool        `json:"captured"`
	Quit     bool        `json:"quit"`
	Cameras  int         `json:"cameras"`
	Player   *mgl64.Vec3 `json:"player"`
	Opponent *mgl64.Vec3 `json:"opponent,omitempty"`
	Camera   *Camera     `json:"camera"`
}

// Camera is the active camera, as drawn.
type Camera struct {
	Kind     string      `json:"kind"`
	Position mgl64.Vec3  `json:"position"`
	Forward  mgl64.Vec3  `json:"forward"`
	Up       mgl64.Vec3  `json:"up"`
	Pivot    *mgl64.Vec3 `json:"pivot,omitempty"`
	FOV      float64     `json:"fov"`
	Aspect   float64     `json:"aspect"`
	Near     float64     `json:"near"`
}

// Of reads a world's line.
func Of(w donburi.World) Line {
	frame, cursor := components.Frame.Of(w), components.Cursor.Of(w)
	line := Line{Tick: frame.Tick, Focused: frame.Input.Focused, Captured: cursor.Captured, Quit: cursor.Quit}
	components.Each(w, components.Camera, func(donburi.Entity, *components.CameraData) { line.Cameras++ })
	line.Player, line.Opponent = feet(w, components.Player), feet(w, components.Opponent)
	if entity, camera := relations.ActiveCamera(w); camera != nil {
		view := camera.View
		line.Camera = &Camera{
			Kind: "free", Position: view.Position, Forward: view.Forward(), Up: view.Up(),
			FOV: view.FOV, Aspect: view.Aspect, Near: view.Near,
		}
		if components.Get(w, entity, components.Tracking) != nil {
			line.Camera.Kind, line.Camera.Pivot = "tracking", &view.Pivot
		}
	}
	return line
}

func feet[T any](w donburi.World, tag *donburi.ComponentType[T]) *mgl64.Vec3 {
	entity, _ := components.First(w, tag)
	if pose := components.Get(w, entity, components.WorldTransform); pose != nil {
		position := pose.Position
		return &position
	}
	return nil
}

// Write writes a world's line, in one write.
func Write(out io.Writer, w donburi.World) error { return json.NewEncoder(out).Encode(Of(w)) }
