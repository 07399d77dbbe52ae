package optionspage_test

import (
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/systems"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/internal/device/touch"
	"github.com/quell-go/quell/internal/state/optionspage"
	"github.com/quell-go/quell/sim"
)

func TestAFingerDragsASliderAndTapsASwitch(t *testing.T) {
	const fovRow, invertXRow = 1, 8
	d, layout := onOpenGround(t, sim.Options{}), optionspage.LayOut(360, 640)
	var screen touch.Controls
	finger := func(phase touch.Phase, row, x int) {
		screen.Add(touch.Event{Phase: phase, At: mgl64.Vec2{float64(x), float64(layout.Row(row).Min.Y + 10)}})
		for range 2 {
			in := input.State{Focused: true, Width: 360, Height: 640}
			screen.Read(&in, false, true)
			d.Tick(1.0/60, in)
		}
	}
	systems.OpenOptions(d.World())
	track := layout.Track(fovRow)
	finger(touch.Began, fovRow, track.Min.X)
	finger(touch.Moved, fovRow, track.Min.X+20)
	finger(touch.Ended, fovRow+2, track.Min.X+track.Dx()/2)
	finger(touch.Began, invertXRow, 50)
	finger(touch.Ended, invertXRow, 50)
	if p := components.Preferences.Of(d.World()); p.ExtraFOV != 10 || !p.InvertX || p.ShakeScale != 1 {
		t.Errorf("the settings are %+v", p)
	}
}
