package sim_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/assets"
	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/systems"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/internal/authoring/directing"
	"github.com/quell-go/quell/profile"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/sim"
)

const parityLevel = `
box = [
  { at = [0, -1, 0], size = [32, 1, 32] },
  { at = [0, 0, -15], size = [32, 9, 1], repeat = { count = 2, step = [0, 0, 30] } },
  { at = [-15, 0, 0], size = [1, 9, 32], repeat = { count = 2, step = [30, 0, 0] } },
  { at = [-9, 0, 5], size = [1, 4, 1], repeat = { count = 6, step = [3.5, 0, 0] } },
  { at = [-6, 0, -3], size = [2, 3, 0.4], camera = "both", opacity = 0.8, repeat = { count = 3, step = [6, 0, 0] } },
  { at = [-4, 0, 0], size = [8, 0.2, 3], move = { by = [8, 0, 0], seconds = 4 } },
]
lamp = [{ at = [-8, 0, 2], repeat = { count = 6, step = [3, 0, 0] } }]
dummy = [{ at = [-9, 0, -9], repeat = { count = 4, step = [6, 0, 1] } }, { at = [0, 0, 11], move = { by = [8, 0, 0] } }]
zone = [{ at = [-9, 0, 9], size = [10, 4, 10], eye = [-13, 3.5, 13] }, { at = [9, 0, -8], size = [10, 4, 10], profile = "shoulder" },
  { at = [9, 0, 9], size = [10, 4, 10], shot = "both" }, { at = [-9, 0, -9], size = [10, 4, 10], shot = "level" }]
rail = [{ name = "r", points = [[-12, 3, -12], [0, 5, -13], [12, 3, -12]] }]
confiner = [{ at = [0, 0, 0], size = [12, 4, 9] }, { at = [6, 0, 0], size = [8, 5, 20] }]
shot = [{ name = "level", best_of = ["beside", "corner"] }, { name = "beside", rail = "r" }, { name = "corner", eye = [-13, 3, -4] },
  { name = "fly", rail = "r", seconds = 1.1, look_at = [0, 0, 0] }, { name = "still", eye = [0, 6, 0], seconds = 0.7 }]
sequence = [{ name = "both", shots = ["fly", "still"] }]
opponent = [{ at = [4, 0, 8] }]
spawn = [0, 0, 0]
`

// restless is seconds of random play, with every control that the camera reads.
func restless(seed uint64, seconds int) string {
	dice := rand.New(rand.NewPCG(seed, 0))
	var script strings.Builder
	script.WriteString("set mouse_sensitivity 1.3; set invert_y on; set shake_scale 0.7; set stick_dead_zone 0.25; set look_follows_zoom on;" + click)
	for leg := range 2 * seconds {
		for _, button := range []string{"w", "a", "d", "shift", "space", "mouse_right", "x", "f", "e"} {
			fmt.Fprintf(&script, "%s %s;", []string{"down", "up", "up", "up"}[dice.IntN(4)], button)
		}
		if leg%9 == 8 { // a fall shakes the view
			fmt.Fprintf(&script, "teleport %d.5 6 %d.5;", dice.IntN(24)-12, dice.IntN(24)-12)
		}
		fmt.Fprintf(&script, "wheel %d; stick right %.2f 0; tick %.3f;", dice.IntN(3)-1, dice.Float64()-0.5, 0.05*dice.Float64())
		fmt.Fprintf(&script, "mouse %d %d; wait 0.5;", dice.IntN(3)*(dice.IntN(400)-200), dice.IntN(120)-60)
	}
	return script.String()
}

// bareInput reads the game as another engine would read its own.
func bareInput(r *rig, level qcam.Level) qcam.CameraInput {
	w := r.World()
	frame, character := components.Frame.Of(w), components.Get(w, r.player(), components.Character)
	in := qcam.CameraInput{
		Target: uint64(r.player()), Feet: r.feet(), Velocity: character.State.Velocity, Carried: character.State.Carried, Level: level, Aspect: 16.0 / 9,
		Airborne: !character.State.Grounded || character.State.AirTime > 0, Strafing: components.Get(w, r.player(), components.Intent).Strafe,
		Mouse: frame.Input.Mouse, Stick: frame.Input.RightStick, Wheel: frame.Input.Wheel,
		Aim: frame.Input.Down(input.Aim), SwapShoulder: frame.Pressed(input.SwapShoulder), LockOn: frame.Pressed(input.LockOn),
		Impulses: components.Impulses.Of(w).List,
	}
	middle := func(entity donburi.Entity, ball *components.SubjectData) (vec, bool) {
		if pose := components.Get(w, entity, components.WorldTransform); pose != nil {
			return pose.ToWorld(vec{0, ball.Height, 0}), true
		}
		return vec{}, false
	}
	components.Each(w, components.Enemy, func(entity donburi.Entity, ball *components.SubjectData) {
		if at, ok := middle(entity, ball); ok {
			in.Enemies = append(in.Enemies, qcam.Enemy{Owner: uint64(entity), Position: at, Radius: ball.Radius})
		}
	})
	components.Each(w, components.Subject, func(entity donburi.Entity, ball *components.SubjectData) {
		if at, ok := middle(entity, ball); ok {
			in.Subjects = append(in.Subjects, qcam.Subject{Position: at, Radius: ball.Radius, Weight: ball.Weight})
		}
	})
	return in
}

func bareLevel(r *rig, own qcam.Camera) qcam.Level {
	lent, err := profile.Load("shoulder")
	r.must(err)
	return qcam.Level{
		FadeLayers: components.LayerFading, ZoneLayers: components.LayerZone,
		Opacity: func(owner uint64) float64 {
			return 1 - components.Get(r.World(), donburi.Entity(owner), components.Appearance).Transparency
		},
		Zone: func(owner uint64) (qcam.Zone, bool) {
			return qcam.Zone(*components.Get(r.World(), donburi.Entity(owner), components.Zone)), true
		},
		Confiners: []qcam.Confiner{
			{Pose: qcam.Pose{Position: vec{0, 2, 0}}, Size: vec{12, 4, 9}}, {Pose: qcam.Pose{Position: vec{6, 2.5, 0}}, Size: vec{8, 5, 20}},
		},
		Sequence: directing.Of(r.World()).Find,
		Profile: func(name string) *qcam.Camera {
			return map[string]*qcam.Camera{"shoulder": &lent, own.Profile: &own}[name]
		},
	}
}

func TestParityOfTheGameAndABareCamera(t *testing.T) {
	t.Parallel()
	level := writeFile(t, "level.toml", parityLevel)
	everything := writeFile(t, "everything.toml", "[recentring]\ndelay = 0\n[spring_arm]\n[avoidance]\n[aim]\n[lock_on]\n[zones]\n[shake]\n[guard]")
	directed := writeFile(t, "directed.toml", "[stick]\n[chase]\non_foot = true\n[orbit_shape]\nwheel_sets_length = true\n[composition]\n[aim]\n[zones]\n[blends]\npairs = '* > aim = 0.1'\n[sway]\n[guard]")
	flat := writeFile(t, "flat.toml", "[orthographic]\n[damping]\n[composition]\n[aim]\n[lock_on]\n[zones]\n[shake]\n[look_ahead]\n[guard]")
	for seed, name := range append(assets.ProfileNames(), everything, directed, "../assets/profiles/versus.toml", flat) {
		r := start(t, sim.Options{Level: level, Profile: name})
		bare, err := profile.Load(name)
		r.must(err)
		bare.Preferences = qcam.Preferences{MouseSensitivity: 1.3, StickSensitivity: 1, InvertY: true, ShakeScale: 0.7, StickDeadZone: 0.25, LookFollowsZoom: true}
		meanings := bareLevel(r, bare)
		r.after(systems.Movement, func(w donburi.World) {
			devices, intent := &components.Frame.Of(w).Input, components.Get(w, r.player(), components.Intent)
			stick := mgl64.Vec2{devices.Axis(input.Left, input.Right), devices.Axis(input.Back, input.Forward)}
			got := bare.Steer(stick.Mul(1/max(stick.Len(), 1)), bareInput(r, meanings), components.Frame.Of(w).DT)
			if got.Circle != intent.Circle || !got.Circle && got.Move != intent.Move {
				t.Fatalf("%s, tick %d: the bare camera steers %+v, and the game %+v", name, r.line().Tick, got, intent)
			}
			if !part(r, components.Tracking).Started { // a script's teleport asks for a cut
				bare.Cut()
			}
		})
		var shown qcam.View
		r.after(systems.LookAhead, func(w donburi.World) {
			in := bareInput(r, meanings)
			in.Impulses = append(slices.Clone(in.Impulses), landings(w)...)
			r.editCamera(func(c *qcam.Camera) { in.Landed = c.Context.Input.Landed }) // only the physics knows when, within a step
			scenery := qcam.Scenery{World: components.Collision.Of(w), Filter: qcam.Filter{Exclude: components.LayerPlayer | components.LayerSeeThrough}}
			shown = bare.Update(in, scenery, components.Frame.Of(w).DT).View
		})
		r.AfterTick = func() {
			if shown != r.view() {
				t.Fatalf("%s, tick %d: the bare camera shows\n%+v, and the game\n%+v", name, r.line().Tick, shown, r.view())
			}
			for _, fade := range bare.Fades() {
				if drawn := components.Get(r.World(), donburi.Entity(fade.Owner), components.Fade); drawn == nil || drawn.Amount != fade.Amount {
					t.Fatalf("%s, tick %d: the bare camera fades %+v, and the game %+v", name, r.line().Tick, fade, drawn)
				}
			}
		}
		r.Play(restless(uint64(seed), orIfShort(45, 8)))
	}
}

// landings is the game's rule for hard landings, which its shake system adds to the other impulses.
func landings(w donburi.World) (list []qcam.Impulse) {
	components.Each(w, components.Character, func(entity donburi.Entity, character *components.CharacterData) {
		if speed := character.State.Landing; speed > 10 {
			list = append(list, qcam.Impulse{
				Position: components.Get(w, entity, components.WorldTransform).Position, Strength: min(0.3+(speed-10)/8, 1.5),
				Seed: components.Impulses.Of(w).Count + uint64(len(list)) + 1,
			})
		}
	})
	return list
}

func TestTheSystemsAreTheCamerasStagesInOrder(t *testing.T) {
	var stages []string
	for _, stage := range qcam.Stages() {
		stages = append(stages, stage.Name)
	}
	got := slices.DeleteFunc(systems.NewSchedule().Names(), func(name string) bool { return !slices.Contains(stages, name) })
	if !slices.Equal(got, stages) {
		t.Errorf("got %v, want %v", got, stages)
	}
}
