package render

import (
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/internal/bodies/solid"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/sim"
	"github.com/quell-go/quell/sim/simtest"
)

func TestACutShowsWhatIsUnderARoofAndInsideAWall(t *testing.T) {
	const house = `spawn = [0, 0, 0]
box = [{ at = [0, -1, 0], size = [60, 1, 60] }, { at = [0, 3, 0], size = [60, 0.5, 60] }, { at = [0, 0, 2], size = [20, 3, 2] }]`
	path := filepath.Join(t.TempDir(), "house.toml")
	if err := os.WriteFile(path, []byte(house), 0o600); err != nil {
		t.Fatal(err)
	}
	oneMesh := solid.Triangles(slices.Concat(
		solid.Box(mgl64.Vec3{-30, -2, -30}, mgl64.Vec3{30, -1, 30}), solid.Box(mgl64.Vec3{-29, 3, -29}, mgl64.Vec3{29, 3.5, 29}), solid.Box(mgl64.Vec3{-10, 0, 1}, mgl64.Vec3{10, 2.9, 3})))
	for _, mesh := range []bool{false, true} {
		game := simtest.New(t, sim.Options{Level: path, Profile: "top_down"})
		game.Play("wait 0.5")
		seen := []mgl64.Vec3{{2, 0, -2}, {2, 0.2, 2}, {9, 3.5, 0}} // the floor, the wall's cap, and the roof outside the window
		if mesh {
			show(t, game, oneMesh)
			seen[0][1], seen[1][1] = -1, 0 // the wall's own underside is a back face
		}
		view, _ := game.ViewIn(0)
		view.Aspect = float64(testWidth) / testHeight
		r := Renderer{trees: &trees{}, outlines: outlines{}, posed: map[donburi.Entity]*posedModel{}}
		r.collect(game.World())
		r.findCut(game.World(), view)
		r.frame.project(r.items, view, testWidth, testHeight)
		drawn := asDrawn(&r.frame)
		for _, point := range seen {
			if got, want := depthAt(drawn, view, point), -view.ToLocal(point)[2]; math.Abs(got-want) > 0.1 {
				t.Errorf("mesh %v: %v is drawn at %.2f m, want %.2f", mesh, point, got, want)
			}
		}
	}
}

func depthAt(drawn []float32, view qcam.View, point mgl64.Vec3) float64 {
	at, _ := view.Project(point)
	return -1 / float64(drawn[int((1-at[1])*testHeight/2)*testWidth+int((1+at[0])*testWidth/2)])
}
