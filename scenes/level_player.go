package scenes

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/art"
	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/internal/files/fields"
	"github.com/quell-go/quell/internal/files/level"
	"github.com/quell-go/quell/internal/files/model"
	"github.com/quell-go/quell/internal/files/textfile"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
)

// levelPlayer is what a level's [player] says.
type levelPlayer struct {
	config   components.CharacterConfig
	model    *art.Model
	modelYaw float64
	gait     components.GaitData // "" where the name is to be found
}

// config returns the settings of the scene's player.
func (s *Scene) config() components.CharacterConfig {
	if s.player == nil {
		return components.DefaultCharacterConfig()
	}
	return s.player.config
}

func (c *compiler) player(p *level.Player) {
	c.path = "player"
	own := &levelPlayer{config: components.DefaultCharacterConfig(), modelYaw: p.ModelYaw, gait: components.GaitData(p.Clips)}
	config := &own.config
	if p.Height != nil {
		size := *p.Height / config.Height
		config.Radius, config.StepHeight = config.Radius*size, config.StepHeight*size
	}
	for _, setting := range []struct {
		key         string
		given, into *float64
		low, high   float64
	}{
		{"height", p.Height, &config.Height, 0.1, 100}, {"radius", p.Radius, &config.Radius, 0.02, 50}, {"step_height", p.StepHeight, &config.StepHeight, 0, 100},
		{"max_slope", p.MaxSlope, &config.MaxSlope, 1, 85}, {"walk_speed", p.WalkSpeed, &config.WalkSpeed, 0.01, 200}, {"run_speed", p.RunSpeed, &config.RunSpeed, 0.01, 200},
		{"acceleration", p.Acceleration, &config.Acceleration, 0.1, 10000}, {"turn_speed", p.TurnSpeed, &config.TurnSpeed, 1, 100000},
		{"jump_speed", p.JumpSpeed, &config.JumpSpeed, 0, 200}, {"gravity", p.Gravity, &config.Gravity, 0.1, 1000},
	} {
		*setting.into = *cmp.Or(setting.given, setting.into)
		if *setting.into < setting.low || *setting.into > setting.high {
			c.check(setting.key, fmt.Errorf("must be from %g to %g", setting.low, setting.high))
		}
	}
	if config.Plane = p.Plane; p.Plane != "" && config.Track() == (mgl64.Vec3{}) {
		c.check("plane", fmt.Errorf(`must be "x" or "z", not %q`, p.Plane))
	}
	if config.Height < 2*config.Radius {
		c.check("radius", fmt.Errorf("must be at most half the height of %g m", config.Height))
	}
	if config.StepHeight > config.Height {
		c.check("step_height", fmt.Errorf("must be at most the height of %g m", config.Height))
	}
	if p.Model != "" && c.err == nil {
		own.model = c.playerModel(p)
	}
	c.scene.player = own
}

func (c *compiler) playerModel(p *level.Player) *art.Model {
	m, err := art.Load(c.options.Files, c.beside(p.Model))
	if !c.check("model", err) {
		return nil
	}
	c.noteFiles((*model.Handle)(m).Model())
	for _, field := range fields.Of(reflect.ValueOf(&p.Clips).Elem()) {
		if clip := field.Value.String(); clip != "" && !slices.Contains(m.Clips(), clip) {
			c.check("clips."+field.Key, textfile.Unknown("clip", clip, m.Clips()))
		}
	}
	return m
}

// outfit gives a new player the level's size, and the model that the game or the level asks for.
func (p *levelPlayer) outfit(w donburi.World, player donburi.Entity) {
	chosen := components.Respawn.Of(w).Model
	if p != nil {
		resize(w, player, p.config)
	}
	if p == nil || chosen != nil || p.model == nil {
		Wear(w, player, chosen)
		return
	}
	Wear(w, player, p.model)
	if gait := components.Get(w, player, components.Gait); gait != nil {
		told := p.gait
		*gait = components.GaitData{
			Idle: cmp.Or(told.Idle, gait.Idle), Walk: cmp.Or(told.Walk, gait.Walk), Run: cmp.Or(told.Run, gait.Run),
			Jump: cmp.Or(told.Jump, gait.Jump), Fall: cmp.Or(told.Fall, gait.Fall),
		}
		look := components.Get(w, player, components.Model)
		look.Yaw += p.modelYaw
		look.Offset = qcam.Angles{Yaw: p.modelYaw}.Rotation().Rotate(look.Offset)
	}
}

// resize gives a character new settings, with a collider and looks to match.
func resize(w donburi.World, entity donburi.Entity, config components.CharacterConfig) {
	character := components.Get(w, entity, components.Character)
	if character == nil {
		return
	}
	size := config.Height / character.Config.Height
	character.Config = config
	if collider := components.Get(w, entity, components.Collider); collider != nil {
		collider.Shape, collider.Offset = collide.Capsule(config.Radius, config.Height), mgl64.Vec3{0, config.Height / 2, 0}
	}
	if ball := components.Get(w, entity, components.Subject); ball != nil {
		ball.Height, ball.Radius = ball.Height*size, ball.Radius*size
	}
	scaleLooks(w, entity, size)
}

func scaleLooks(w donburi.World, entity donburi.Entity, size float64) {
	if look := components.Get(w, entity, components.Appearance); look != nil {
		look.Shape, look.Offset = scaled(look.Shape, size), look.Offset.Mul(size)
	}
	if look := components.Get(w, entity, components.Model); look != nil {
		look.Scale, look.Offset = cmp.Or(look.Scale, 1)*size, look.Offset.Mul(size)
	}
	for _, child := range relations.Children(w, entity) {
		local := components.Ensure(w, child, components.Transform)
		local.Position = local.Position.Mul(size)
		scaleLooks(w, child, size)
	}
}

// scaled leaves a mesh as it is.
func scaled(shape collide.Shape, size float64) collide.Shape {
	_, half := shape.Bounds(qcam.Pose{})
	half = half.Mul(size)
	switch shape.Kind() {
	case collide.KindBox:
		return collide.Box(half.Mul(2))
	case collide.KindSphere:
		return collide.Sphere(half[0])
	case collide.KindCapsule:
		return collide.Capsule(half[0], 2*half[1])
	default:
		return shape
	}
}
