package names

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/systems"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/internal/files/level"
	"github.com/quell-go/quell/internal/files/settings"
	"github.com/quell-go/quell/profile"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/scenes"
	"github.com/quell-go/quell/sim"
	"github.com/quell-go/quell/sim/simtest"
)

const floor = `spawn = [0, 0, 0]
box = [{ at = [0, -1, 0], size = [30, 1, 30] }]
shot = [{ name = "far", eye = [9, 9, 9], seconds = 5 }]
`

func onFloor(t *testing.T, options sim.Options, more string) *simtest.Driver {
	options.Scenes, options.Scene = fstest.MapFS{"floor.toml": {Data: []byte(floor + more)}}, "floor"
	return simtest.New(t, options)
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// declared holds what lasts as long as the process, which several releases may ask for.
var declared = map[string]any{}

func once[T any](key string, declare func() T) T {
	if declared[key] == nil {
		declared[key] = declare()
	}
	return declared[key].(T)
}

func useAsSystem(t *testing.T, name string) {
	game, ran := onFloor(t, sim.Options{}, ""), ""
	schedule, before := game.Schedule(), game.Schedule().Names()
	check(t, schedule.InsertBefore(systems.Physics, systems.System{Name: name, Run: func(donburi.World) { ran += "mine " }}))
	check(t, schedule.InsertBefore(name, systems.System{Name: "my first", Run: func(donburi.World) { ran += "first " }}))
	check(t, schedule.InsertAfter(name, systems.System{Name: "my last", Run: func(donburi.World) { ran += "last " }}))
	game.Play("tick")
	check(t, schedule.Remove(name))
	game.Play("tick")
	if ran != "first mine last first last " {
		t.Errorf("these ran: %s", ran)
	}
	left := slices.DeleteFunc(schedule.Names(), func(name string) bool { return strings.HasPrefix(name, "my ") })
	if before[slices.Index(before, name)] = "quell_" + name; !slices.Equal(left, before) {
		t.Errorf("Quell's systems are now %v", left)
	}
}

type coins struct{ Count int }

func useAsComponentAndResource(t *testing.T, name string) {
	component := once("component "+name, func() *donburi.ComponentType[coins] { return donburi.NewComponentType[coins]().SetName(name) })
	resource := once("resource "+name, func() components.Resource[coins] { return components.NewResource(name, coins{}) })
	game, path := onFloor(t, sim.Options{Profile: "agile"}, ""), filepath.Join(t.TempDir(), "save")
	camera, _ := components.First(game.World(), components.Tracking)
	components.Ensure(game.World(), camera, component).Count = 3
	resource.Of(game.World()).Count = 4
	game.Play("tick")
	check(t, game.Save(path))
	check(t, game.Load(path))
	game.Play("tick")
	if _, mine := components.First(game.World(), component); mine == nil || mine.Count != 3 || resource.Of(game.World()).Count != 4 {
		t.Errorf("loaded as %v and %v", mine, resource.Of(game.World()))
	}
}

func useAsAction(t *testing.T, name string) {
	builtin := input.Action(slices.Index(quellsActions, name))
	mine := once("action "+name, func() input.Action { return input.NewAction(name, "", input.Key('j')) })
	read, err := settings.Parse("settings.toml", fmt.Appendf(nil, "[bindings]\n%s = ['u']\nquell_%[1]s = ['i']", name))
	check(t, err)
	if !read.Bound(mine).Has(input.Key('u')) || !read.Bound(builtin).Has(input.Key('i')) {
		t.Errorf("mine is on %v, and Quell's on %v", read.Bound(mine).List(), read.Bound(builtin).List())
	}
	game := onFloor(t, sim.Options{}, "")
	game.Playf("bind %s o; down o; tick", name)
	if frame := components.Frame.Of(game.World()); !frame.Pressed(mine) || frame.Pressed(builtin) {
		t.Error("a script bound Quell's action, and not mine")
	}
}

var quellsActions = input.ActionNames()

type lift struct{ Metres float64 }

func (lift) Validate() qcam.Issues { return nil }

func useAsPart(t *testing.T, name string) {
	text := fmt.Appendf(nil, "[%s]\nmetres = 2\n", name)
	var part qcam.Part[lift, int]
	_, err := profile.Parse("mine", text, profile.Own(name, &part))
	if check(t, err); !part.Enabled || part.Config.Metres != 2 {
		t.Errorf("a bare camera's part is %+v", part)
	}
	system := once("part "+name, func() systems.System {
		_, system := systems.NewPart(name, lift{}, func(c *qcam.Camera, config lift, _ *int) { c.Context.Shot.Position[1] += config.Metres })
		return system
	})
	eyeHeight := func(choice string) float64 {
		game := onFloor(t, sim.Options{Profile: choice}, "")
		check(t, game.Schedule().InsertBefore(systems.Guard, system))
		game.Play("tick")
		view, _ := game.View()
		return view.Position.Y()
	}
	path := filepath.Join(t.TempDir(), "mine.toml")
	check(t, os.WriteFile(path, text, 0o600))
	if plain, mine, agile := eyeHeight("tracking"), eyeHeight(path), eyeHeight("agile"); !mgl64.FloatEqual(mine, plain+2) || !mgl64.FloatEqual(agile, plain) {
		t.Errorf("the eye is %g m high; %g under my profile, and %g under agile", plain, mine, agile)
	}
	if agile, err := profile.Load("agile", profile.Own(name, &qcam.Part[lift, int]{})); err != nil || !agile.Detour.Enabled {
		t.Errorf("agile is not itself beside my part: %v", err)
	}
}

func useAsMode(t *testing.T, id string) {
	game := onFloor(t, sim.Options{Profile: "first_person"}, "")
	check(t, game.PlayShot("far"))
	game.Play("wait 1")
	eye := func() mgl64.Vec3 { view, _ := game.View(); return view.Position }
	quells := eye()
	_, manager := components.First(game.World(), components.Manager)
	mine := qcam.ModeSpec{ID: id, Priority: 1000, Active: true, Shot: qcam.Shot{Pose: qcam.Pose{Position: mgl64.Vec3{0, 5, 5}, Rotation: mgl64.QuatIdent()}, FOV: 40}}
	check(t, manager.Submit(mine))
	if game.Play("wait 1"); eye() != mine.Position {
		t.Errorf("my mode is not shown: the eye is at %v", eye())
	}
	manager.Remove(id)
	if game.Play("wait 1"); eye().Sub(quells).Len() > 1e-9 {
		t.Errorf("Quell's mode did not come back: the eye is at %v, not %v", eye(), quells)
	}
	check(t, manager.Submit(mine))
	check(t, game.SwitchProfile("tracking"))
	if game.Play("wait 4"); eye() != mine.Position {
		t.Errorf("my mode went with Quell's: the eye is at %v", eye())
	}
}

func useAsProfileFile(t *testing.T, name string) {
	t.Chdir(t.TempDir())
	check(t, os.WriteFile(name, []byte("[arm]\nlength = 7.25\n"), 0o600))
	game := onFloor(t, sim.Options{Profile: name}, "")
	for _, next := range []string{"tracking", name, name} {
		if _, arm := components.First(game.World(), components.Arm); next == "tracking" && arm.Length != 7.25 {
			t.Errorf("the game began with an arm of %g m", arm.Length)
		}
		check(t, game.SwitchProfile(next))
	}
	if _, arm := components.First(game.World(), components.Arm); arm.Length != 7.25 {
		t.Errorf("the game came back to an arm of %g m", arm.Length)
	}
	if camera, err := profile.Load(name); err != nil || camera.Arm.Length != 7.25 {
		t.Errorf("a bare camera has an arm of %g m: %v", camera.Arm.Length, err)
	}
}

func useAsScene(t *testing.T, name string) {
	game := simtest.New(t, sim.Options{Scenes: fstest.MapFS{name + ".toml": {Data: []byte("title = 'Mine'\n" + floor)}}, Scene: name})
	if title := components.Stage.Of(game.World()).Title; title != "Mine" {
		t.Errorf("the scene is %q", title)
	}
}

func useAsMarker(t *testing.T, name string) {
	spawned := 0
	marker := scenes.NewMarker(name, coins{}, func(w donburi.World, _ qcam.Pose, keys coins) donburi.Entity {
		spawned += keys.Count
		return components.Spawn(w)
	})
	if onFloor(t, sim.Options{Markers: []scenes.Marker{marker}}, fmt.Sprintf("marker = [{ name = %q, count = 3 }]", name)); spawned != 3 {
		t.Errorf("it spawned %d coins", spawned)
	}
}

func useAsMarkerKey(t *testing.T, key string) {
	read, _, err := level.Parse("level.toml", fmt.Appendf(nil, "[[marker]]\nname = 'mine'\n%s = 'my value'", key), 1)
	if check(t, err); read.Marker[0].Own()[key] != "my value" {
		t.Errorf("my keys are %v", read.Marker[0].Own())
	}
}
