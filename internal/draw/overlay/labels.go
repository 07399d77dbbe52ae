package overlay

import (
	"cmp"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/hud"
)

const signHeight = 2.9 // metres

// drawStation explains the label that the player stands at, or has just stepped away from to try it.
func (o *Overlay) drawStation() {
	const standing, leaving = 2.5, 7 // metres
	player, station := components.PlayerIn(o.world, o.seat), &o.stations[o.seat]
	if _, tracking := activeTracking(o.world, o.seat); player == donburi.Null || tracking == nil || !o.shows(hud.Labels) {
		return
	}
	within := func(entity donburi.Entity, metres float64) bool {
		return o.position(player, 0).Sub(o.position(entity, 0)).Len() < metres
	}
	components.Each(o.world, components.Label, func(entity donburi.Entity, _ *components.LabelData) {
		if within(entity, standing) {
			*station = entity
		}
	})
	label := components.Get(o.world, *station, components.Label)
	if label == nil || !within(*station, leaving) {
		*station = donburi.Null
		return
	}
	lettering := body
	if min(o.width, o.height) < roomyHeight {
		lettering = small
	}
	first, rest, _ := strings.Cut(label.Text, "\n")
	o.hint(mgl64.Vec2{o.width / 2, o.height}, line{label.Title, strong, mint}, line{first, lettering, paper}, line{rest, lettering, gold})
}

// drawSigns names the labels in sight, nearest first, where there is room.
func (o *Overlay) drawSigns() {
	const readable, most = 32, 5 // metres; signs
	if !o.shows(hud.Labels) {
		return
	}
	distance := func(entity donburi.Entity) float64 { return o.position(entity, signHeight).Sub(o.view.Position).Len() }
	var near []donburi.Entity
	components.Each(o.world, components.Label, func(entity donburi.Entity, _ *components.LabelData) {
		if at, ok := o.onScreen(o.position(entity, signHeight)); ok && at[0] > 0 && at[0] < o.width && distance(entity) < readable && entity != o.stations[o.seat] {
			near = append(near, entity)
		}
	})
	slices.SortStableFunc(near, func(a, b donburi.Entity) int { return cmp.Compare(distance(a), distance(b)) })
	for _, entity := range near[:min(len(near), most)] {
		at, _ := o.onScreen(o.position(entity, signHeight))
		o.sign(at, line{components.Get(o.world, entity, components.Label).Title, keycap, paper})
	}
}
