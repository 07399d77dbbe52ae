package render

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/art"
	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/files/gltfmaker"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/sim"
	"github.com/quell-go/quell/sim/simtest"
)

type object = gltfmaker.Object

// ballFile writes a closed ball of radius 1, dense enough to share its vertices if it is smooth.
// mirror is "", or what mirrors it: a "node", a node with a "morph", or a "joint".
func ballFile(t *testing.T, material object, inward, smooth bool, mirror string) string {
	const side = 20
	var f gltfmaker.File
	var positions []float32
	for _, triangle := range grid(side, func(i, k int) mgl64.Vec3 {
		return mgl64.SphericalToCartesian(1, mgl64.DegToRad(180*float64(k)/side), mgl64.DegToRad(360*float64(i)/side))
	}) {
		if inward {
			slices.Reverse(triangle[:])
		}
		for _, corner := range triangle {
			positions = append(positions, float32(corner[0]), float32(corner[1]), float32(corner[2]))
		}
	}
	attributes, count := object{"POSITION": f.Floats("VEC3", positions...)}, len(positions)/3
	primitive, node := object{"attributes": attributes}, object{}
	if material != nil {
		primitive["material"] = f.Add("materials", material)
	}
	if smooth {
		attributes["NORMAL"] = attributes["POSITION"]
	}
	switch mirror {
	case "morph":
		primitive["targets"] = []object{{"POSITION": attributes["POSITION"]}}
		fallthrough
	case "node":
		node["scale"] = []int{-1, 1, 1}
	case "joint":
		attributes["JOINTS_0"], attributes["WEIGHTS_0"] = f.Shorts("VEC4", make([]uint16, 4*count)...), f.Floats("VEC4", slices.Repeat([]float32{1, 0, 0, 0}, count)...)
		node["skin"] = f.Add("skins", object{"joints": []int{f.Add("nodes", object{"scale": []int{-1, 1, 1}})}})
	}
	node["mesh"] = f.Mesh(primitive)
	f.Add("nodes", node)
	path := filepath.Join(t.TempDir(), "ball.glb")
	if err := os.WriteFile(path, f.GLB(), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// ballDistances returns how far off a ball is drawn from 5 m, as a level and as a model.
func ballDistances(t *testing.T, path string) (distances [2]float64) {
	game := simtest.New(t, sim.Options{Level: path, Spawn: &mgl64.Vec3{0, 9, 0}})
	loaded, err := art.Load(nil, path)
	if err != nil {
		t.Fatal(err)
	}
	components.Spawn(game.World(), components.With(components.Transform, qcam.Pose{}), components.With(components.Model, components.ModelData{Model: loaded, Yaw: 40}))
	game.Play("tick")
	r := Renderer{trees: &trees{}, outlines: outlines{}, posed: map[donburi.Entity]*posedModel{}}
	r.collect(game.World())
	view := qcam.View{Shot: qcam.Shot{Pose: qcam.Pose{Position: mgl64.Vec3{0.01, 0.02, 5}, Rotation: mgl64.QuatIdent()}, FOV: 60}, Near: 0.1}
	for i := range distances {
		one := slices.DeleteFunc(slices.Clone(r.items), func(it item) bool { return (it.posed != nil) != (i == 1) })
		r.frame.project(one, view, testWidth, testHeight)
		distances[i] = -1 / float64(asDrawn(&r.frame)[testHeight/2*testWidth+testWidth/2])
	}
	return distances
}

func TestSingleSidedFacesShowOnlyTheirFronts(t *testing.T) {
	if testing.Short() {
		t.Skip("loads and draws 32 models")
	}
	const nearSide, farSide = 4, 6
	for _, c := range []struct {
		material object
		inward   bool
		want     float64
	}{{object{}, false, nearSide}, {object{}, true, farSide}, {object{"doubleSided": true}, true, nearSide}, {nil, true, nearSide}} {
		for _, mirror := range []string{"", "node", "morph", "joint"} {
			for _, smooth := range []bool{false, true} {
				t.Run(fmt.Sprint(c, mirror, smooth), func(t *testing.T) {
					if got := ballDistances(t, ballFile(t, c.material, c.inward, smooth, mirror)); mgl64.Abs(got[0]-c.want) > 0.1 || mgl64.Abs(got[1]-c.want) > 0.1 {
						t.Errorf("as a level it is %.2f m off, and as a model %.2f; want %g", got[0], got[1], c.want)
					}
				})
			}
		}
	}
}

func TestSingleSidedFacesCollideAndShadeOnBothSides(t *testing.T) {
	var shadows [2][]float32
	for i, material := range []object{{}, {"doubleSided": true}} {
		game, r := simtest.New(t, sim.Options{Level: ballFile(t, material, true, false, ""), Spawn: &mgl64.Vec3{0, 1.5, 0}}), Renderer{}
		game.Play("wait 0.5")
		if feet := components.Get(game.World(), components.PlayerIn(game.World(), 0), components.WorldTransform).Position; mgl64.Abs(feet[1]-1) > 0.05 {
			t.Errorf("%v: the player is at %v, and not on the backs of the faces", material, feet)
		}
		prepared(&r, game.Game)
		shadows[i] = r.shadow.buffer.Depth
	}
	if !slices.Equal(shadows[0], shadows[1]) {
		t.Error("the shadows differ")
	}
}
