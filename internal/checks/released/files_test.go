package released

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/internal/files/profile"
	"github.com/quell-go/quell/internal/files/settings"
	"github.com/quell-go/quell/internal/lab/contract"
	"github.com/quell-go/quell/internal/state/trace"
	"github.com/quell-go/quell/sim"
	"github.com/quell-go/quell/sim/simtest"
)

func frozen(name string) string { return filepath.Join("testdata", "6decaca", name) }

func read(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(frozen(name))
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

func all[T any](w donburi.World, component *donburi.ComponentType[T]) (list []T) {
	components.Each(w, component, func(_ donburi.Entity, value *T) { list = append(list, *value) })
	return list
}

func TestAReleasedLevelOpensWhole(t *testing.T) {
	game := simtest.New(t, sim.Options{Level: frozen("level.toml")})
	w := game.World()
	stage, zones := components.Stage.Of(w), all(w, components.Zone)
	_, feet, _ := game.Player()
	for what, ok := range map[string]bool{
		"title":     stage.Title == "Everything" && stage.Blurb == "One of each" && stage.ShowRig,
		"spawn":     feet == mgl64.Vec3{1, 0, 2},
		"profile":   all(w, components.Arm)[0].Length == 5.4,
		"colliders": len(all(w, components.Collider)) == 20,
		"movers":    len(all(w, components.Mover)) == 2,
		"props":     len(all(w, components.Body)) == 2 && len(all(w, components.Hinge)) == 1,
		"pickups":   components.Progress.Of(w).Total == 2 && all(w, components.Pickup)[0].Hint == "Here",
		"label":     all(w, components.Label)[0] == components.LabelData{Title: "Sign", Text: "Read me"},
		"actors":    len(all(w, components.Enemy)) == 1 && len(all(w, components.Opponent)) == 1,
		"zones": len(zones) == 2 && zones[1].Profile == "shoulder" &&
			zones[0] == components.ZoneData{Eye: mgl64.Vec3{18, 4, -18}, FOV: 50, BlendTime: 0.3, Priority: 2},
	} {
		if !ok {
			t.Errorf("the level lost its %s", what)
		}
	}
}

func TestAReleasedProfileKeepsEveryKey(t *testing.T) {
	p, err := profile.Read(frozen("profile.toml"))
	if err != nil {
		t.Fatal(err)
	}
	have := map[string]bool{}
	for _, s := range p.Settings() {
		have["["+s.Section+"]"+s.Key+" = "+s.Value] = true
	}
	section := "[]"
	for _, line := range strings.Split(read(t, "profile.toml"), "\n")[2:] {
		if strings.HasPrefix(line, "[") {
			section = line
		} else if line != "" && !have[section+line] {
			t.Errorf("lost %s %s", section, line)
		}
	}
}

func TestReleasedSettingsOpenWhole(t *testing.T) {
	p, err := settings.Read(frozen("settings.toml"))
	if err != nil {
		t.Fatal(err)
	}
	if p.MouseSensitivity != 1.5 || p.StickSensitivity != 0.5 || p.ShakeScale != 0.25 || !p.InvertX || !p.InvertY {
		t.Errorf("read as %+v", p)
	}
	if !p.Bound(input.Forward).Has(input.Key('1')) || !p.Bound(input.Jump).Has(input.Key('p')) || p.Bound(input.Despawn).List() != nil {
		t.Error("lost a binding")
	}
}

func TestAReleasedScriptEndsWhereItDid(t *testing.T) {
	game := simtest.New(t, sim.Options{Level: frozen("arena.toml")})
	game.Play(read(t, "script.txt"))
	var want trace.Line
	if err := json.Unmarshal([]byte(read(t, "script_end.json")), &want); err != nil {
		t.Fatal(err)
	}
	got := trace.Of(game.World())
	if got.Tick != want.Tick || got.Focused != want.Focused || got.Camera.FOV != want.Camera.FOV || got.Camera.Aspect != want.Camera.Aspect ||
		got.Player.Sub(*want.Player).Len() > 1e-9 || got.Camera.Position.Sub(want.Camera.Position).Len() > 1e-9 {
		t.Errorf("got %+v %+v\nwant %+v %+v", got, got.Camera, want, want.Camera)
	}
}

func TestReleasedContractsHold(t *testing.T) {
	for name, cases := range map[string]int{"manager.json": 9, "spring_arm_edges.json": 5, "collision_avoidance_edges.json": 5} {
		result, err := contract.Run(name, []byte(read(t, name)))
		if err != nil || result.Cases != cases || result.Failed > 0 {
			t.Errorf("%s: %+v, %v", name, result, err)
		}
	}
}
