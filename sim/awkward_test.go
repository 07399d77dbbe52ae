package sim_test

import (
	"math"
	"regexp"
	"strings"
	"testing"

	"github.com/quell-go/quell/internal/files/profile"
	"github.com/quell-go/quell/scenes"
	"github.com/quell-go/quell/sim"
)

const everyKindOfThing = `spawn = [0, 0, 0]
box = [{ at = [0, -1, 0], size = [40, 1, 40] }, { at = [0, 0, 3], size = [3, 3, 0.5], yaw = 5, pitch = 2, roll = 1, opacity = 1, move = { by = [0, 0, -1], seconds = 1, pause = 0 } }]
ramp = [{ at = [-3, 0, 0], size = [1, 1, 2], repeat = { count = 2, step = [-2, 0, 0] } }]
stairs = [{ at = [3, 0, 0], size = [1, 1, 2], steps = 4 }]
sphere = [{ at = [1, 0, 2], radius = 0.5 }]
capsule = [{ at = [-1, 0, 2], radius = 0.2, height = 3 }]
cylinder = [{ at = [2, 0, 2], radius = 0.2, height = 3 }]
cone = [{ at = [-2, 0, 2], radius = 0.2, height = 3 }]
tree = [{ at = [4, 0, 4], height = 4 }]
lamp = [{ at = [0.5, 0, 1], height = 3 }]
crate = [{ at = [0, 0, -1], size = [1, 1, 1], mass = 20, yaw = 10 }]
door = [{ at = [-0.7, 0, -1.8], size = [1.4, 2.6, 0.1], yaw = 0 }]
pickup = [{ at = [0, 0, -0.5] }]
dummy = [{ at = [2, 0, -5], move = { by = [1, 0, 0], seconds = 2, pause = 1 } }]
zone = [{ at = [0, 0, -2], size = [4, 3, 2], eye = [3, 3, -3], fov = 50, blend_time = 0.2, priority = 1 }]
`

var (
	awkwardNumbers = []string{"0", "1e-300", "99999", "1e300"}
	anyNumber      = regexp.MustCompile(`-?\d[\d.]*`)
)

// playSteadily plays every shot, and requires a finite view on every tick.
func playSteadily(t *testing.T, options sim.Options, change string) {
	t.Helper()
	r := start(t, options)
	r.Hz = 20
	r.AfterTick = func() {
		view, shown := r.View()
		if shown && !(view.Valid() && math.Abs(view.Forward().Len()-1) < 1e-6) || !(r.feet().Len() < 1e12) {
			t.Fatalf("with %s, the view is %+v and the player is at %v", change, view, r.feet())
		}
	}
	r.Play("down mouse_left; down w; tick; down f; wait 0.2; down space; down mouse_right; down x; down e; mouse 300 50; wheel 1; wait 0.3")
}

func loadText(t *testing.T, level string) (*scenes.Scene, error) {
	return scenes.Load(writeFile(t, "level.toml", level), scenes.LoadOptions{Scale: 1})
}

func TestALevelThatLoadsAlsoPlays(t *testing.T) {
	if testing.Short() {
		t.Skip("plays hundreds of levels")
	}
	t.Parallel()
	played := 0
	for _, at := range anyNumber.FindAllStringIndex(everyKindOfThing, -1) {
		for _, value := range awkwardNumbers {
			before := everyKindOfThing[:at[0]] + value
			if scene, err := loadText(t, before+everyKindOfThing[at[1]:]); err == nil {
				playSteadily(t, sim.Options{Loaded: scene, Profile: "guarded"}, before[strings.LastIndex(before, "\n")+1:])
				played++
			}
		}
	}
	if played < 200 {
		t.Errorf("only %d levels loaded", played)
	}
}

func TestAProfileThatLoadsAlsoPlays(t *testing.T) {
	if testing.Short() {
		t.Skip("plays hundreds of profiles")
	}
	t.Parallel()
	played := 0
	scene, err := loadText(t, everyKindOfThing+"opponent = [{ at = [2, 0, 0] }]")
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range profile.Defaults().Settings() {
		for _, value := range awkwardNumbers {
			text := s.Key + " = " + anyNumber.ReplaceAllString(s.Value, value) + "\n"
			if s.Section != "" {
				text = "[" + s.Section + "]\n" + text
			}
			for _, section := range []string{"damping", "shoulder", "aim", "lock_on", "zones", "shake", "look_ahead", "guard", "crossing_fade"} {
				if section != s.Section {
					text += "[" + section + "]\n"
				}
			}
			if _, err := profile.Parse("awkward", []byte(text)); err == nil && anyNumber.MatchString(s.Value) {
				playSteadily(t, sim.Options{Loaded: scene, Profile: writeFile(t, "profile.toml", text)}, text)
				played++
			}
		}
	}
	if played < 100 {
		t.Errorf("only %d profiles loaded", played)
	}
}
