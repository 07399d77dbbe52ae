package scenes

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/art"
	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/files/fields"
	"github.com/quell-go/quell/internal/files/level"
	"github.com/quell-go/quell/internal/files/model"
	"github.com/quell-go/quell/internal/files/textfile"
	"github.com/quell-go/quell/qcam"
)

// levelPlayer is what a level's [player] says.
type levelPlayer struct {
	config   components.CharacterConfig
	model    *art.Model
	modelYaw *float64            // nil where it is to be found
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
	if p.Model == "" && len(p.ClipFiles) > 0 {
		c.check("clip_files", errors.New("needs a model to give the clips to"))
	}
	if own.model != nil {
		gait, bySpeed := own.wornGait()
		c.scene.Notes = append(c.scene.Notes, rigOf(own.model).SlideNotes(model.Gait(gait), bySpeed, config.Height, config.WalkSpeed, config.RunSpeed)...)
	}
	c.scene.player = own
}

func (c *compiler) playerModel(p *level.Player) *art.Model {
	m, err := art.Load(c.options.Files, c.beside(p.Model))
	if !c.check("model", err) {
		return nil
	}
	for _, path := range p.ClipFiles {
		if m, err = m.WithClips(c.options.Files, c.beside(path)); !c.check("clip_files", err) {
			return nil
		}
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
	gait, animation := components.Get(w, player, components.Gait), components.Get(w, player, components.Animation)
	if gait == nil || animation == nil {
		return
	}
	*gait, animation.BySpeed = p.wornGait()
	if p.modelYaw != nil {
		look := components.Get(w, player, components.Model)
		look.Yaw += *p.modelYaw
		look.Offset = qcam.Angles{Yaw: *p.modelYaw}.Rotation().Rotate(look.Offset)
		animation.FindsYaw = false
	}
}

// wornGait returns the clips that the level names, or else those that were found, and whether their speeds choose between them.
func (p *levelPlayer) wornGait() (gait components.GaitData, bySpeed bool) {
	told, found := p.gait, rigOf(p.model).Gait
	return components.GaitData{
		Idle: cmp.Or(told.Idle, found.Idle), Walk: cmp.Or(told.Walk, found.Walk), Run: cmp.Or(told.Run, found.Run),
		Jump: cmp.Or(told.Jump, found.Jump), Fall: cmp.Or(told.Fall, found.Fall),
	}, told.Walk == "" && told.Run == ""
}
