package render

import (
	"cmp"
	"slices"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/bodies/posing"
	"github.com/quell-go/quell/internal/files/model"
	"github.com/quell-go/quell/qcam/collide"
)

// posedModel is one entity's copy of a model's vertices.
type posedModel struct {
	*model.Pose
	outline
	look    components.AppearanceData
	model   *model.Model
	layers  [4]model.Layer
	scale   float64
	version uint64 // counts its poses, for the shadow map
	seen    bool   // on this frame

	hiddenNodes []string
	hidden      []bool // by draw
}

func (r *Renderer) collectModels(w donburi.World) {
	components.Each(w, components.Model, func(entity donburi.Entity, look *components.ModelData) {
		m := (*model.Handle)(look.Model).Model()
		if m == nil || !(look.Scale >= 0 && look.Scale < collide.MaxCoordinate) {
			return
		}
		posed := r.posed[entity]
		if posed == nil || posed.model != m {
			posed = &posedModel{Pose: model.NewPose(m), model: m, hidden: make([]bool, len(m.Draws))}
			r.posed[entity] = posed
		}
		posed.seen, posed.look.Transparency = true, look.Transparency
		posed.update(components.Get(w, entity, components.Animation), cmp.Or(look.Scale, 1), posing.Squash(look))
		posed.hide(components.Get(w, entity, components.Hidden))
		if posed.half.Len() < collide.MaxCoordinate { // or a clip has flung it away
			r.add(w, item{entity: entity, look: &posed.look, pose: posing.Origin(look), outline: &posed.outline, model: m, posed: posed})
		}
	})
	for entity, posed := range r.posed {
		if !posed.seen {
			delete(r.posed, entity)
		}
		posed.seen = false
	}
}

// hide notes which draws are left out. given may be nil.
func (p *posedModel) hide(given *components.HiddenData) {
	var names []string
	if given != nil {
		names = given.Nodes
	}
	if !slices.Equal(names, p.hiddenNodes) {
		p.hiddenNodes, p.hidden = slices.Clone(names), p.model.DrawsBelow(names)
		p.version++
	}
}

// update poses the model again if its clips have moved.
func (p *posedModel) update(a *components.AnimationData, scale, squash float64) {
	layers, inPlace := posing.Layers(p.model, a), a != nil && a.InPlace
	if p.version > 0 && layers == p.layers && scale == p.scale && inPlace == p.InPlace && squash == p.Squash {
		return
	}
	p.InPlace, p.Squash = inPlace, squash
	p.Set(layers[:]...)
	p.layers, p.scale = layers, scale
	p.centre, p.half = p.Low.Add(p.High).Mul(0.5), p.High.Sub(p.Low).Mul(0.5)
	p.version++
}
