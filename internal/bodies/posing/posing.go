// Package posing turns an entity's components into a pose of its model, so that bones are where they are drawn.
package posing

import (
	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/files/model"
	"github.com/quell-go/quell/qcam"
)

// Layers returns the clips that an animation mixes. With nil, that is the rest pose.
func Layers(m *model.Model, a *components.AnimationData) (layers [4]model.Layer) {
	if a == nil {
		return layers
	}
	layers[0] = model.Layer{Clip: m.FindClip(a.Clip), Time: a.Time, Weight: a.Weight()}
	for i, fading := range a.Fading {
		if fading.Weight > 0 {
			layers[1+i] = model.Layer{Clip: m.FindClip(fading.Clip), Time: fading.Time, Weight: fading.Weight}
		}
	}
	return layers
}

// Origin returns where a model stands in its entity's frame.
func Origin(look *components.ModelData) qcam.Pose {
	at := look.Offset
	at[1] *= 1 - Squash(look)
	return qcam.Pose{Position: at, Rotation: qcam.Angles{Yaw: look.Yaw}.Rotation()}
}

// Squash returns the share of its height that a model loses, within its range.
func Squash(look *components.ModelData) float64 {
	if look.Squash > 0 {
		return min(look.Squash, 0.9)
	}
	return 0
}
