package scenes

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/art"
	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/files/model"
)

// Wear gives a character a model in place of its figure. The model's body is fitted to the character's
// height, and it gets a Gait of the clips that suit. Unless you change its Model's Yaw first, the next
// tick turns it to face the way that it walks.
// Entities of your own stay; those that hung from the figure become the character's children.
func Wear(w donburi.World, character donburi.Entity, m *art.Model) {
	body := components.Get(w, character, components.Character)
	if body == nil || m == nil {
		return
	}
	removeFigure(w, character)
	gait := components.GaitData(rigOf(m).Gait)
	*components.Ensure(w, character, components.Model) = fit(m, body.Config.Height)
	*components.Ensure(w, character, components.Gait) = gait
	*components.Ensure(w, character, components.Animation) = components.AnimationData{
		Playback: components.Playback{Clip: gait.Idle}, InPlace: true, BySpeed: true, FindsYaw: true,
	}
}

// fit stands a model on the entity's origin. Its own origin stays on the axis, unless that lies outside it.
func fit(m *art.Model, height float64) components.ModelData {
	rig := rigOf(m)
	low, high := rig.Low, rig.High
	look := components.ModelData{Model: m, Yaw: 180, Scale: height / rig.Height()}
	look.Offset[1] = -low[1] * look.Scale
	for _, k := range []int{0, 2} {
		if low[k] > 0 || high[k] < 0 {
			look.Offset[k] = (low[k] + high[k]) / 2 * look.Scale // the half turn changes its sign
		}
	}
	if (*model.Handle)(m).Model().Backward { // it needs no half turn
		look.Yaw, look.Offset[0], look.Offset[2] = 0, -look.Offset[0], -look.Offset[2]
	}
	return look
}

func rigOf(m *art.Model) *model.Rig { return (*model.Handle)(m).Model().Rig() }
