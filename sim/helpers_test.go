package sim_test

import (
	"bytes"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/systems"
	"github.com/quell-go/quell/internal/program/build"
	"github.com/quell-go/quell/internal/state/trace"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
	"github.com/quell-go/quell/sim"
	"github.com/quell-go/quell/sim/simtest"
)

type vec = mgl64.Vec3

// rig is a game under test, with its log.
type rig struct {
	*simtest.Driver
	t   testing.TB
	log *bytes.Buffer
}

func start(t testing.TB, options sim.Options) *rig {
	t.Helper()
	log := &bytes.Buffer{}
	options.Log = log
	return &rig{simtest.New(t, options), t, log}
}

func writeFile(t testing.TB, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// floorWith is a level of a wide floor and whatever TOML follows.
func floorWith(t testing.TB, more ...string) string {
	t.Helper()
	text := "spawn = [0, 0, 0]\n[[box]]\nat = [0, -1, 0]\nsize = [400, 1, 400]\n"
	for _, piece := range more {
		text += piece + "\n"
	}
	return writeFile(t, "level.toml", text)
}

func onFloor(t testing.TB, more ...string) *rig {
	return start(t, sim.Options{Level: floorWith(t, more...)})
}

// block is a piece of a level, standing on the point at.
func block(kind string, at, size vec, more ...string) string {
	text := fmt.Sprintf("[[%s]]\nat = [%v, %v, %v]\nsize = [%v, %v, %v]", kind, at[0], at[1], at[2], size[0], size[1], size[2])
	for _, key := range more {
		text += "\n" + key
	}
	return text
}

// wallBehind has its near face z metres behind the start.
func wallBehind(z float64, more ...string) string {
	return block("box", vec{0, 0, z + 0.25}, vec{40, 12, 0.5}, more...)
}

const (
	click     = "down mouse_left; tick; up mouse_left; tick;"
	lookLevel = click + "mouse 0 -100; tick;" // from the starting pitch of −15°
)

func (r *rig) tap(button string) { r.Playf("down %s; tick; up %[1]s", button) }
func (r *rig) line() trace.Line  { return trace.Of(r.World()) }
func (r *rig) arm() float64      { return r.view().ArmLength() }

func (r *rig) view() qcam.View {
	view, _ := r.View()
	return view
}

func (r *rig) feet() vec {
	_, feet, _ := r.Player()
	return feet
}

func (r *rig) player() donburi.Entity {
	player, _, _ := r.Player()
	return player
}

func (r *rig) camera() donburi.Entity {
	camera, _ := components.First(r.World(), components.Tracking)
	return camera
}

// part returns a component of the tracking camera.
func part[T any](r *rig, component *donburi.ComponentType[T]) *T {
	return components.Get(r.World(), r.camera(), component)
}

func (r *rig) near(what string, got, want, tolerance float64) {
	r.t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		r.t.Errorf("%s is %.6g, want %.6g ± %g", what, got, want, tolerance)
	}
}

func (r *rig) expect(ok bool, what string) {
	r.t.Helper()
	if !ok {
		r.t.Errorf("at tick %d, expected that %s", r.line().Tick, what)
	}
}

func (r *rig) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r *rig) after(name string, run func(donburi.World)) {
	r.t.Helper()
	r.must(r.Schedule().InsertAfter(name, systems.System{Name: fmt.Sprint("test ", len(r.Schedule().Names())), Run: run}))
}

// ball spawns a solid sphere.
func (r *rig) ball(at vec, layers qcam.Layers, more ...components.Value) donburi.Entity {
	return components.Spawn(r.World(), append(more,
		components.With(components.Transform, qcam.Pose{Position: at}),
		components.With(components.Collider, components.ColliderData{Shape: collide.Sphere(0.5), Layers: layers}))...)
}

func needsDevelopment(t *testing.T) {
	if !build.Development {
		t.Skip("a release build leaves this out")
	}
}

// physicsObjects counts what cp holds. Only the systems may import that package, so it finds the resource by name.
func physicsObjects(w donburi.World) int {
	for _, archetype := range w.Archetypes() {
		for _, component := range archetype.ComponentTypes() {
			if component.Name() == "Physics" && archetype.Count() > 0 {
				space := reflect.NewAt(component.Typ(), w.Entry(archetype.Entities()[0]).Component(component))
				return space.Interface().(interface{ Count() int }).Count()
			}
		}
	}
	panic("the world has no physics")
}
