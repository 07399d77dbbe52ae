package scenes

import (
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/art"
	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/files/model"
)

// Wear gives a character a model in place of its figure. The model is fitted to the character's
// height, is taken to face +Z as glTF says, and gets a Gait of the clips whose names suit.
// Entities of your own stay; those that hung from the figure become the character's children.
func Wear(w donburi.World, character donburi.Entity, m *art.Model) {
	body := components.Get(w, character, components.Character)
	if body == nil || m == nil {
		return
	}
	removeFigure(w, character)
	gait := findGait(m.Clips())
	*components.Ensure(w, character, components.Model) = fit(m, body.Config.Height)
	*components.Ensure(w, character, components.Gait) = gait
	*components.Ensure(w, character, components.Animation) = components.AnimationData{Playback: components.Playback{Clip: gait.Idle}}
}

// fit stands a model on the entity's origin. Its own origin stays on the axis, unless that lies outside it.
func fit(m *art.Model, height float64) components.ModelData {
	low, high := m.Bounds()
	look := components.ModelData{Model: m, Yaw: 180, Scale: height / max(high[1]-low[1], high.Sub(low).Len()/100, 1e-9)}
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

func findGait(clips []string) components.GaitData {
	gait := components.GaitData{
		Idle: findClip(clips, "idle", "stand", "survey", "static"), Walk: findClip(clips, "walk"),
		Run: findClip(clips, "run", "sprint", "jog", "gallop"), Jump: findClip(clips, "jump"), Fall: findClip(clips, "fall", "inair"),
	}
	if gait == (components.GaitData{}) && len(clips) == 1 { // a lone clip is most often a walk
		gait.Walk = clips[0]
	}
	return gait
}

var clipWords = regexp.MustCompile(`[A-Z]?[a-z]+|[A-Z]+`)

// findClip returns the clip that has the earliest of some words in its name, with the fewest others.
func findClip(clips []string, wanted ...string) (found string) {
	for _, word := range wanted {
		fewest := math.MaxInt
		for _, clip := range clips {
			words := clipWords.FindAllString(clip, -1)
			if len(words) < fewest && slices.ContainsFunc(words, func(own string) bool { return strings.HasPrefix(strings.ToLower(own), word) }) {
				found, fewest = clip, len(words)
			}
		}
		if found != "" {
			break
		}
	}
	return found
}
