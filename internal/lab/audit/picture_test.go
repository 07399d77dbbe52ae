package audit

import (
	"math"
	"os"
	"path/filepath"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/sim"
	"github.com/quell-go/quell/sim/simtest"
)

// A ray through each pixel says whether it shows the red floor, the green ramp or neither.
func TestThePictureAgainstRays(t *testing.T) {
	level := "spawn = [0, 0, 0]\n" + plane(30) + "color = '#ff0000'\nname = 'red'\n" +
		"[[ramp]]\nat = [2.5, 0, 0]\nsize = [2, 3, 16]\nyaw = 10\ncolor = '#00ff00'\nname = 'green'\n" +
		box(-2, 0, -3, 1, 3, 1) + "color = '#00ff00'\nopacity = 0\ncamera = 'ignore'\n"
	flat := filepath.Join(t.TempDir(), "flat.toml")
	if err := os.WriteFile(flat, []byte("[orthographic]\nheight = 12"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, profile := range []string{"tracking", flat} {
		game := simtest.New(t, sim.Options{Loaded: loaded(t, level), Profile: profile})
		game.Play("size 800 600\nwait 2")
		w := game.World()
		_, camera := relations.ActiveCamera(w)
		drawn, corners, lens := picture(w), camera.View.NearCorners(), canvas{view: camera.View}
		size, seen, wrong := drawn.Rect.Size(), map[string]int{}, 0
		for i := 0; i < size.X*size.Y; i += 37 {
			x, y := i%size.X, i/size.X
			across, down := (float64(x)+0.5)/float64(size.X), (float64(y)+0.5)/float64(size.Y)
			on := mix(mix(corners[3], corners[2], across), mix(corners[0], corners[1], across), down)
			ray := qcam.Sweep{Origin: on, Direction: on.Sub(lens.rayStart(on)).Normalize(), Length: 100, Radius: 1e-4}
			want, got := "", ""
			if hit, found := components.Collision.Of(w).SweepSphere(ray, qcam.Filter{Exclude: components.LayerSeeThrough}); found {
				if want = (&auditor{Options: Options{Scene: game.Scene()}}).nameOf(w, hit); want != "red" && want != "green" {
					continue // the player, whose figure is not its capsule
				}
			}
			if pixel := drawn.RGBAAt(x, y); pixel.R/2 > pixel.G && pixel.R/2 > pixel.B {
				got = "red"
			} else if pixel.G/2 > pixel.R && pixel.G/2 > pixel.B {
				got = "green"
			}
			seen[want]++
			count(&wrong, got != want)
		}
		if size.X*3 != size.Y*4 || min(seen["red"], seen["green"], seen[""]) < 100 || wrong > 50 {
			t.Errorf("%s: %d pixels of %v are wrong, in %v", profile, wrong, seen, size)
		}
	}
}

func TestABlockerIsNamedByItsObjectItsNameOrItsPlace(t *testing.T) {
	const wall = "v -9 0 2\nv 9 0 2\nv 9 9 2\nv -9 9 2\n"
	folder := t.TempDir()
	mesh := func(name, text string) string {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		return "[[mesh]]\nname = 'house'\nat = [1, 0, 0]\nfile = '" + filepath.Join(folder, name) + "'\n"
	}
	const rug = "o rug\nv -9 0 -9\nv 9 0 -9\nf 1 2 -1 -2\n"
	for want, piece := range map[string]string{
		"the box at 1.0, 0.0, 2.5": box(1, 0, 2.5, 9, 9, 1),
		"gate":                     named("gate", box(1, 0, 2.5, 9, 9, 1)),
		"house":                    mesh("bare.obj", wall+"f 1 2 3 4\n"),
		"north wall":               mesh("objects.obj", wall+rug+"o north wall\nf 1 2 3 4\n"+rug),
		"hall/arch":                mesh("groups.obj", wall+"o hall\ng arch\nf 1 2 3 4\n"),
		"":                         box(0, 0, -2.5, 9, 9, 1),
	} {
		for _, profile := range []string{"tracking", "spring_arm", "guarded"} {
			a := &auditor{Options: Options{Scene: loaded(t, "spawn = [0, 0, 0]\n"+plane(30)+piece)}}
			spot := Spot{Script: "wait 0.1\n", Tick: 6}
			if err := a.replay(&spot, profile); err != nil || spot.Blocker != want || want != "" && math.Abs(spot.BlockerAt.Dot(mgl64.Vec3{0, 0, 1})-2) > 1e-3 {
				t.Errorf("%s: got %q at %v, %v; want %q", profile, spot.Blocker, spot.BlockerAt, err, want)
			}
		}
	}
}
