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
	Seats    []Seat      `json:"seats,omitempty"` // with more than one
}

// Seat is one seat's player and camera.
type Seat struct {
	Player *mgl64.Vec3 `json:"player"`
	Camera *Camera     `json:"camera"`
}

// Camera is the active camera, as drawn.
type Camera struct {
	Kind       string      `json:"kind"`
	Position   mgl64.Vec3  `json:"position"`
	Forward    mgl64.Vec3  `json:"forward"`
	Up         mgl64.Vec3  `json:"up"`
	Pivot      *mgl64.Vec3 `json:"pivot,omitempty"`
	FOV        float64     `json:"fov"`
	Height     float64     `json:"height,omitempty"` // of an orthographic lens
	Aspect     float64     `json:"aspect"`
	Underwater bool        `json:"underwater,omitempty"`
	Near       float64     `json:"near"`
}

// Of reads a world's line.
func Of(w donburi.World) Line {
	frame, cursor := components.Frame.Of(w), components.Cursor.Of(w)
	line := Line{Tick: frame.Tick, Focused: frame.Input.Focused, Captured: cursor.Captured, Quit: cursor.Quit}
	components.Each(w, components.Camera, func(donburi.Entity, *components.CameraData) { line.Cameras++ })
	opponent, _ := components.First(w, components.Opponent)
	line.Player, line.Opponent, line.Camera = feet(w, components.PlayerIn(w, 0)), feet(w, opponent), cameraIn(w, 0)
	for seat := 0; seat < frame.Seats() && frame.Seats() > 1; seat++ {
		line.Seats = append(line.Seats, Seat{feet(w, components.PlayerIn(w, seat)), cameraIn(w, seat)})
	}
	return line
}

func cameraIn(w donburi.World, seat int) *Camera {
	entity, camera := relations.CameraIn(w, seat)
	if camera == nil {
		return nil
	}
	view := camera.View.Dollied()
	traced := &Camera{
		Kind: "free", Position: view.Position, Forward: view.Forward(), Up: view.Up(),
		FOV: view.FOV, Height: view.OrthoHeight, Aspect: view.Aspect, Near: view.Near,
	}
	if tracking := components.Get(w, entity, components.Tracking); tracking != nil {
		traced.Kind, traced.Pivot, traced.Underwater = "tracking", &view.Pivot, tracking.Underwater
	}
	return traced
}

func feet(w donburi.World, entity donburi.Entity) *mgl64.Vec3 {
	if pose := components.Get(w, entity, components.WorldTransform); pose != nil {
		position := pose.Position
		return &position
	}
	return nil
}

// Write writes a world's line, in one write.
func Write(out io.Writer, w donburi.World) error { return json.NewEncoder(out).Encode(Of(w)) }
