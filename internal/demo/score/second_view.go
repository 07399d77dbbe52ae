package score

import (
	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/hud"
)

// showSecondView draws a map while the player is near camera_test's station for it.
func showSecondView(s *hud.Screen) {
	const reach, span, every = 7, 24, 0.1 // metres; metres; seconds
	if !components.Stage.Of(s.World).ShowRig || components.Menu.Of(s.World).IsOpen() {
		return
	}
	station, player := components.Named(s.World, "quell_second_view"), components.PlayerIn(s.World, s.Seat)
	feet := relations.WorldPose(s.World, player).Position
	if station == donburi.Null || player == donburi.Null || feet.Sub(relations.WorldPose(s.World, station).Position).Len() > reach {
		return
	}
	side := min(s.Width, s.Height) / 3
	s.Inset(mgl64.Vec2{s.Width, 0}, hud.Inset{Name: "map", Shot: hud.Map(feet, span), Size: mgl64.Vec2{side, side}, Every: every})
}
