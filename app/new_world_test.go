package app

import (
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/systems"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/sim"
)

func TestASceneThatASystemStartsIsPlacedBeforeItIsDrawn(t *testing.T) {
	game, err := sim.New(sim.Options{})
	if err != nil {
		t.Fatal(err)
	}
	err = game.Schedule().InsertBefore(systems.Physics, systems.System{Name: "door", Run: func(w donburi.World) {
		if components.Frame.Of(w).Pressed(input.Jump) && game.SwitchScene("arena") != nil {
			t.Error("there is no arena")
		}
	}})
	if err != nil {
		t.Fatal(err)
	}
	o, in := outputs{game: game}, input.State{Focused: true, Width: 360, Height: 640, Mouse: mgl64.Vec2{300, 0}}
	in.Held.Set(input.Space, true)
	o.Tick(1.0/60, in)
	o.placeNewWorld()
	o.placeNewWorld()

	w := game.World()
	components.Each(w, components.Appearance, func(entity donburi.Entity, _ *components.AppearanceData) {
		if components.Get(w, entity, components.WorldTransform) == nil {
			t.Fatalf("%v has no place", entity)
		}
	})
	if frame := components.Frame.Of(w); game.SceneName() != "arena" || frame.Tick != 2 || components.Progress.Of(w).Seconds != 0 {
		t.Errorf("in %s on tick %d, after %g s", game.SceneName(), frame.Tick, components.Progress.Of(w).Seconds)
	}
	first, _ := game.View()
	o.Tick(1.0/60, input.State{Focused: true, Width: 360, Height: 640})
	if next, _ := game.View(); first.Aspect != 360.0/640 || next.Position.Sub(first.Position).Len() > 0.05 {
		t.Errorf("the first view is %+v, and the next %+v", first, next)
	}
}
