package scenes

import (
	"cmp"
	"errors"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/bodies/solid"
	"github.com/quell-go/quell/internal/files/level"
	"github.com/quell-go/quell/internal/files/model"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
)

const (
	roundSides = 12
	maxSteps   = 1000
)

var markLayers = [...]qcam.Layers{
	model.Unmarked: components.LayerScenery,
	model.Block:    components.LayerScenery,
	model.Fade:     components.LayerScenery | components.LayerFading | components.LayerSeeThrough,
	model.Both:     components.LayerScenery | components.LayerFading,
	model.Water:    components.LayerWater | components.LayerSeeThrough | components.LayerWalkThrough,
	model.Ignore:   components.LayerScenery | components.LayerSeeThrough,
}

// dress makes the prefab of a shape whose centre is lift metres above its base.
// A mark from a model file outranks the level's.
func (c *compiler) dress(piece level.Piece, shape collide.Shape, lift float64, mark model.Mark) prefab {
	shade, err := level.ParseColor(cmp.Or(piece.Color, "stone"))
	c.check("color", err)
	own, err := model.ParseMark(cmp.Or(piece.Camera, "block"))
	c.check("camera", err)
	if piece.Opacity < 0 || piece.Opacity > 1 {
		c.check("opacity", errors.New("must be from 0 to 1"))
	}
	p := prefab{look: components.AppearanceData{
		Shape: shape, Offset: mgl64.Vec3{0, lift, 0}, Color: shade, Transparency: 1 - piece.Opacity, Grid: !piece.Glow, Glow: piece.Glow,
	}}
	if piece.Solid || piece.Sensor || piece.Camera != "" {
		p = p.solidified(markLayers[cmp.Or(mark, own)])
		p.collider.Sensor = piece.Sensor
		if !piece.Solid {
			p.collider.Layers |= components.LayerWalkThrough
		}
	}
	return p
}

// addPiece tilts a prefab, sets it moving and places it.
func (c *compiler) addPiece(piece level.Piece, p prefab) {
	p.pose.Rotation = tilt(piece.Pitch, piece.Roll)
	if piece.Move != nil {
		p.mover = c.mover(piece.Move)
		p.look.Grid = false // the lines are the world's, and would slide over it
	}
	c.add(piece.Place, p)
}

func (c *compiler) mover(move *level.Move) *components.MoverData {
	c.positive("move.seconds", move.Seconds)
	if move.Pause < 0 {
		c.check("move.pause", errors.New("must be 0 or more"))
	}
	return &components.MoverData{To: move.By, Seconds: move.Seconds, Pause: move.Pause}
}

func (c *compiler) addShape(piece level.Piece, shape collide.Shape, lift float64) {
	c.addPiece(piece, c.dress(piece, shape, lift, model.Unmarked))
}

// faceted makes a solid mesh shape of faces.
func (c *compiler) faceted(faces []solid.Face) collide.Shape {
	mesh, err := collide.NewSolidMesh(solid.Triangles(faces))
	c.check("size", err)
	return mesh.Shape()
}

func (c *compiler) box(b level.Block) {
	if c.positive("size", b.Size[:]...) {
		c.addShape(b.Piece, collide.Box(b.Size), b.Size[1]/2)
	}
}

func (c *compiler) ramp(b level.Block) {
	if c.positive("size", b.Size[:]...) {
		c.addShape(b.Piece, c.faceted(solid.Ramp(b.Size)), 0)
	}
}

func (c *compiler) stairs(s level.Stairs) {
	const usualRise = 0.2 // metres
	steps := cmp.Or(s.Steps, int(min(math.Ceil(s.Size[1]/usualRise-1e-9), maxSteps)))
	if c.positive("size", s.Size[:]...) && (steps < 1 || steps > maxSteps) {
		c.check("steps", errors.New("must be from 1 to 1000"))
	}
	if c.err == nil {
		c.addShape(s.Piece, c.faceted(solid.Stairs(s.Size, steps)), 0)
	}
}

func (c *compiler) sphere(r level.Round) {
	if c.positive("radius", r.Radius) {
		c.addShape(r.Piece, collide.Sphere(r.Radius), r.Radius)
	}
}

func (c *compiler) capsule(r level.Round) {
	if c.positive("radius", r.Radius) && c.positive("height", r.Height) {
		c.addShape(r.Piece, collide.Capsule(r.Radius, r.Height), max(r.Height/2, r.Radius))
	}
}

func (c *compiler) cylinder(r level.Round) {
	c.lathe(r, mgl64.Vec2{r.Radius, r.Height}, mgl64.Vec2{0, r.Height})
}

func (c *compiler) cone(r level.Round) { c.lathe(r, mgl64.Vec2{0, r.Height}) }

func (c *compiler) lathe(r level.Round, top ...mgl64.Vec2) {
	if c.positive("radius", r.Radius) && c.positive("height", r.Height) {
		c.addShape(r.Piece, c.faceted(solid.Lathe(append([]mgl64.Vec2{{}, {r.Radius, 0}}, top...), roundSides)), 0)
	}
}
