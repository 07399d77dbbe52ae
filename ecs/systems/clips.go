package systems

import (
	"cmp"
	"math"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/art"
	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/files/textfile"
)

// playClips chooses each gait's clip, and lets every animation run on.
func playClips(w donburi.World, dt float64) {
	components.Each(w, components.Gait, func(entity donburi.Entity, gait *components.GaitData) {
		if character := components.Get(w, entity, components.Character); character != nil {
			followGait(components.Ensure(w, entity, components.Animation), gait, character, components.Get(w, entity, components.Model))
		}
	})
	components.Each(w, components.Animation, func(entity donburi.Entity, a *components.AnimationData) {
		look := components.Get(w, entity, components.Model)
		if look == nil || look.Model == nil {
			return
		}
		if a.FindsYaw {
			findYaw(look)
			a.FindsYaw = false
		}
		if _, known := look.Model.Seconds(a.Clip); !known && a.Clip != "" {
			components.Warn(w, textfile.Unknown("clip", a.Clip, look.Model.Clips()).Error())
		}
		a.Finished = advance(&a.Playback, look.Model, dt*cmp.Or(a.Speed, 1))
		kept := 0.0
		if a.FadeLeft > dt {
			kept = 1 - dt/a.FadeLeft
		}
		a.FadeLeft *= kept
		for i := range a.Fading {
			advance(&a.Fading[i].Playback, look.Model, dt)
			a.Fading[i].Weight *= kept
		}
	})
}

// advance moves a clip on, and reports whether one that plays once has ended.
func advance(p *components.Playback, m *art.Model, seconds float64) (finished bool) {
	length, _ := m.Seconds(p.Clip)
	p.Time += seconds
	switch {
	case length == 0 || math.IsNaN(p.Time) || math.IsInf(p.Time, 0):
		p.Time = 0
	case p.Once:
		p.Time = mgl64.Clamp(p.Time, 0, length)
	default:
		p.Time -= length * math.Floor(p.Time/length)
	}
	return p.Once && p.Time == length
}
