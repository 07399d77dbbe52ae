package render

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/bodies/posing"
	"github.com/quell-go/quell/internal/files/model"
	"github.com/quell-go/quell/qcam/collide"
)

// posedModel is one entity's copy of a model's vertices.
type posedModel struct {
	outline
	look       components.AppearanceData
	model      *model.Model
	likenesses likenesses
	moment
	version uint64 // counts its poses, for the shadow map
	seen    bool   // on this frame

	// The copy that casts its shadow and gives its bounds.
	casting *likeness
	pose    *model.Pose

	// The one that is drawn, which is posed only while it is in the view.
	shown        *likeness
	draws        []model.Posed
	shownVersion uint64

	hiddenNodes []string
	hidden      []bool // by draw
}

// moment is all that a pose depends on.
type moment struct {
	layers        [4]model.Layer
	scale, squash float64
	inPlace       bool
}

func (r *Renderer) collectModels(w donburi.World) {
	r.moved = r.moved[:0]
	components.Each(w, components.Model, func(entity donburi.Entity, look *components.ModelData) {
		m := (*model.Handle)(look.Model).Model()
		if m == nil || !(look.Scale >= 0 && look.Scale < collide.MaxCoordinate) {
			return
		}
		posed := r.posed[entity]
		if posed == nil || posed.model != m {
			posed = &posedModel{model: m, likenesses: r.trees.likenessesOf(w, m), draws: make([]model.Posed, len(m.Draws)), hidden: make([]bool, len(m.Draws))}
			r.posed[entity] = posed
		}
		posed.seen, posed.look.Transparency = true, look.Transparency
		a := components.Get(w, entity, components.Animation)
		if now := (moment{posing.Layers(m, a), cmp.Or(look.Scale, 1), posing.Squash(look), a != nil && a.InPlace}); now != posed.moment {
			posed.moment, r.moved = now, append(r.moved, posed)
		}
		posed.hide(components.Get(w, entity, components.Hidden))
		r.add(w, item{entity: entity, look: &posed.look, pose: posing.Origin(look), outline: &posed.outline, model: m, posed: posed})
	})
	together(len(r.moved), func(i int) { r.moved[i].update() })
	if len(r.posed) > 0 { // a clip may have flung one away
		r.items = slices.DeleteFunc(r.items, func(it item) bool { return it.posed != nil && !(it.half.Len() < collide.MaxCoordinate) })
	}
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

// update poses the joints, and the copy that casts the shadow.
func (p *posedModel) update() {
	if casting := p.likenesses.within(0.7 * shadowTexel / p.scale); casting != p.casting {
		p.casting, p.pose = casting, model.NewPose(casting.Model)
	}
	p.pose.InPlace, p.pose.Squash = p.inPlace, p.squash
	p.pose.Set(p.layers[:]...)
	margin := 3 * p.casting.error // for what the finer copies add
	p.centre, p.half = p.pose.Low.Add(p.pose.High).Mul(0.5), p.pose.High.Sub(p.pose.Low).Mul(0.5).Add(mgl64.Vec3{margin, margin, margin})
	p.version++
}

// show poses the coarsest copy whose error is within some metres.
func (p *posedModel) show(metres float64) {
	shown := p.likenesses.within(metres / p.scale)
	if shown == p.shown && p.version == p.shownVersion {
		return
	}
	p.shown, p.shownVersion = shown, p.version
	for i := range p.draws {
		if !p.hidden[i] {
			p.pose.Deform(&shown.Draws[i], &p.draws[i])
		}
	}
}
