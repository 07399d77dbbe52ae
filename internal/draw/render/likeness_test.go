package render

import (
	"testing"
	"testing/fstest"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/art"
	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/files/gltfmaker"
	"github.com/quell-go/quell/internal/files/model"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
	"github.com/quell-go/quell/sim/simtest"
)

// spawnCreature adds a skinned model of 5,000 triangles, some seconds into a clip that bends it.
func spawnCreature(tb testing.TB, game *simtest.Driver, at mgl64.Vec3, seconds float64) donburi.Entity {
	m, err := art.Load(fstest.MapFS{"creature.glb": {Data: gltfmaker.Creature(50, 50)}}, "creature.glb")
	if err != nil {
		tb.Fatal(err)
	}
	return components.Spawn(game.World(), components.With(components.Transform, qcam.Pose{Position: at}),
		components.With(components.Model, components.ModelData{Model: m}),
		components.With(components.Animation, components.AnimationData{Playback: components.Playback{Clip: "Strike", Time: seconds}}))
}

func posedTriangles(m *model.Model, layers [4]model.Layer) (all []collide.Triangle) {
	pose := model.NewPose(m)
	pose.Set(layers[:]...)
	for i, draw := range m.Draws {
		for at, points := 0, pose.Draws[i].Positions; at < len(draw.Indices); at += 3 {
			all = append(all, collide.Triangle{points[draw.Indices[at]], points[draw.Indices[at+1]], points[draw.Indices[at+2]]})
		}
	}
	return all
}

func TestAPosedModelLooksTheSameFromFewerTriangles(t *testing.T) {
	game, r := play(t, "arena"), Renderer{}
	creature := spawnCreature(t, game, mgl64.Vec3{}, 0.25)
	game.Play("tick")
	prepared(&r, game.Game)
	posed, drawn := r.posed[creature], r.items[len(r.items)-1:]
	shape := shapeOf(t, posedTriangles(posed.model, posed.layers))
	whole := []item{{look: &components.AppearanceData{Shape: shape}, opacity: 1, outline: &outline{}}}
	for distance, most := range map[float64]int{1.9: 5000, 3: 2500, 8: 700, 20: 300} {
		for _, yaw := range []float64{0, 100, 230} {
			turn := qcam.Angles{Yaw: yaw, Pitch: -10}.Rotation()
			eye := qcam.Pose{Position: turn.Rotate(mgl64.Vec3{0.05, 1, distance}), Rotation: turn}
			view := qcam.View{Shot: qcam.Shot{Pose: eye, FOV: 60}, Near: 0.1}
			r.frame.project(drawn, view, testWidth, testHeight)
			sent, _ := r.Sent()
			if wrong := countWrong(asDrawn(&r.frame), reference(whole, view), 1, 0.01); wrong > 4 || sent > most {
				t.Errorf("from %g m at %g°, %d pixels of %d triangles are more than a pixel out", distance, yaw, wrong, sent)
			}
		}
	}
}

// BenchmarkCrowd has fifty characters of 14,000 triangles run on the spot, all in view.
func BenchmarkCrowd(b *testing.B) {
	m, err := art.Load(nil, "../../../../shared/art/mannequiny.glb")
	if err != nil {
		b.Skip("the model is not beside the repository")
	}
	game, r := play(b, "arena"), Renderer{}
	show(b, game, hills(1, 1))
	for i := range 50 {
		components.Spawn(game.World(), components.With(components.Transform, qcam.Pose{Position: mgl64.Vec3{float64(i%10)*1.5 - 7, 0, -2 - float64(i/10)*1.5}}),
			components.With(components.Model, components.ModelData{Model: m}),
			components.With(components.Animation, components.AnimationData{Playback: components.Playback{Clip: "run_root.001", Time: float64(i) * 0.037}}))
	}
	game.Play("tick")
	prepared(&r, game.Game)
	for b.Loop() {
		game.Play("tick")
		prepared(&r, game.Game)
	}
	triangles, _ := r.Sent()
	b.ReportMetric(float64(triangles), "triangles")
}

func TestAPosedModelCastsTheShadowOfItsMesh(t *testing.T) {
	game := playYard(t, "")
	creature := spawnCreature(t, game, mgl64.Vec3{5, 0, 0}, 0.25)
	game.Play("tick")
	var coarse, whole Renderer
	prepared(&coarse, game.Game)
	w, posed := game.World(), coarse.posed[creature]
	components.Ensure(w, creature, components.Appearance).Shape = shapeOf(t, posedTriangles(posed.model, posed.layers))
	w.Entry(creature).RemoveComponent(components.Model)
	prepared(&whole, game.Game)
	area, wrong := coarse.shadow.casters[creature].area, 0
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if gap := coarse.shadow.buffer.Depth[y*shadowStride+x] - whole.shadow.buffer.Depth[y*shadowStride+x]; mgl64.Abs(float64(gap)) > maxBias {
				wrong++
			}
		}
	}
	if count := len(posed.casting.Draws[0].Indices) / 3; wrong > area.Dx()+area.Dy() || count > 1000 {
		t.Errorf("%d texels of %v are wrong, from %d triangles", wrong, area.Size(), count)
	}
}
