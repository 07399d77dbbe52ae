package sim_test

import (
	"errors"
	"flag"
	"image/color"
	"math"
	"math/rand/v2"
	"path/filepath"
	"runtime"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/ecs/systems"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/internal/authoring/directing"
	"github.com/quell-go/quell/internal/demo/pause"
	"github.com/quell-go/quell/internal/state/trace"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/scenes"
	"github.com/quell-go/quell/sim"
)

var soakTicks = flag.Int("soak", 8000, "ticks of random input in each scene")

// monkey changes a little of the input on each tick.
type monkey struct {
	*rand.Rand
	in      input.State
	seats   int
	buttons []input.Button // the common ones several times over
}

func newMonkey(seats int) *monkey {
	m := &monkey{seats: seats, Rand: rand.New(rand.NewPCG(7, 7)), in: input.State{Focused: true, Width: 1280, Height: 720}}
	for action := range input.Action(len(input.ActionNames())) {
		often := map[input.Action]int{input.NextScene: 0, input.Despawn: 1, input.Inspector: 1, input.FreeCamera: 3}
		times, rare := often[action]
		if !rare {
			times = 8
		}
		m.buttons = append(m.buttons, slices.Repeat(m.in.Preferences().Bound(action).List(), times)...)
	}
	m.buttons = append(m.buttons, input.ArrowUp, input.ArrowDown, input.ArrowLeft, input.ArrowRight, input.Enter)
	return m
}

func (m *monkey) next() (dt float64, in input.State) {
	pair := func(size float64) mgl64.Vec2 { return mgl64.Vec2{m.NormFloat64(), m.NormFloat64()}.Mul(size) }
	m.in.Held.Set(m.buttons[m.IntN(len(m.buttons))], m.IntN(3) == 0)
	m.in.Mouse, m.in.Wheel, m.in.CursorLost, m.in.Focused = pair(20), math.Trunc(m.NormFloat64()/2), m.IntN(500) == 0, m.in.Focused || m.IntN(10) == 0
	if seat := m.IntN(m.seats); seat > 0 {
		other := &m.in.Others[seat-1]
		other.Held.Set(m.buttons[m.IntN(len(m.buttons))], m.IntN(3) == 0)
		other.LeftStick, other.RightStick = pair(0.5), pair(0.3)
	}
	switch m.IntN(400) {
	case 0:
		m.in.Focused = false
	case 1:
		m.in.Width, m.in.Height = m.IntN(5)*m.IntN(900), m.IntN(5)*m.IntN(500)
	case 2, 3, 4, 5:
		m.in.LeftStick, m.in.RightStick, m.in.Pointer = pair(0.5), pair(0.3), pair(900)
	case 6:
		return []float64{0, 1e-12, 0.4, 1e9}[m.IntN(4)], m.in
	}
	return m.Float64() / 30, m.in
}

// meddle now and then does what a game's own systems might: it mounts, slows time, plays shots, saves, loads and so on.
func (m *monkey) meddle(game *sim.Game, savePath string) error {
	w := game.World()
	player := components.PlayerIn(w, m.IntN(m.seats))
	switch roll := m.IntN(2000); {
	case roll < 6:
		mount := components.Named(w, "mount")
		if mount == donburi.Null {
			mount = scenes.SpawnCharacter(w, game.Scene().Start, color.RGBA{}, color.RGBA{}, components.With(components.Name, "mount"))
		}
		_ = relations.Mount(w, player, mount, mgl64.Vec3{0, 1, 0}) // the player may be away
	case roll < 10:
		relations.Dismount(w, player)
	case roll < 11:
		relations.Despawn(w, components.Named(w, "mount"))
	case roll < 16:
		game.SetTimeScale([]float64{0, 0.3, 1, 1, 1, 2}[m.IntN(6)])
	case roll < 17:
		return game.Save(savePath)
	case roll < 18:
		return game.Load(savePath)
	case roll < 20:
		if names := directing.Of(w).Names; len(names) > 0 {
			return game.PlayShot(names[m.IntN(len(names))])
		}
	case roll < 21:
		systems.OpenOptions(w)
	case roll < 40:
		m.handle(w, player)
	}
	return nil
}

// handle launches, crouches or floats a character, and casts from it.
func (m *monkey) handle(w donburi.World, player donburi.Entity) {
	character := components.Get(w, player, components.Character)
	if character == nil {
		return
	}
	way := mgl64.Vec3{m.NormFloat64(), m.NormFloat64(), m.NormFloat64()}.Mul(8)
	character.Crouch, character.Floating = m.IntN(3) == 0, m.IntN(6) == 0
	if m.IntN(2) == 0 {
		character.Launch(way)
	}
	feet := relations.WorldPose(w, player).Position
	systems.Cast(w, player, qcam.SweepBetween(feet, feet.Add(way), m.Float64()))
}

func TestSoak(t *testing.T) {
	for i, scene := range firstIfShort(scenes.Names()) {
		t.Run(scene, func(t *testing.T) {
			m, savePath := newMonkey([]int{1, 4, 2, 3}[i%4]), filepath.Join(t.TempDir(), "soak.save")
			game, err := sim.New(sim.Options{Scene: scene, Players: m.seats, DemoKeys: true})
			if err != nil {
				t.Fatal(err)
			}
			if err := errors.Join(pause.Install(game), game.Save(savePath)); err != nil {
				t.Fatal(err)
			}
			var settled, stats runtime.MemStats
			for tick := range *soakTicks {
				if tick%5000 == 999 { // go round every scene, as the player would; first before the heap is measured
					for range scenes.Names() {
						m.in.Focused = true
						for _, down := range []bool{true, false} {
							m.in.Held.Set(input.PadBack, down)
							game.Tick(0.01, m.in)
						}
					}
				}
				game.Tick(m.next())
				if err := m.meddle(game, savePath); err != nil {
					t.Fatalf("tick %d: %v", tick, err)
				}
				active := 0
				components.Each(game.World(), components.Camera, func(_ donburi.Entity, camera *components.CameraData) {
					if camera.Active {
						active++
					}
					if v := camera.View; !v.Valid() || !(v.Near > 0 && v.Aspect > 0) || math.Abs(v.Forward().Len()-1) > 1e-6 {
						t.Fatalf("tick %d: %+v", tick, v)
					}
				})
				if _, feet, _ := game.Player(); active > m.seats || trace.Of(game.World()).Cameras > m.seats+1 || !(feet.Len() < 1e4) || game.SceneName() != scene {
					t.Fatalf("tick %d: %d active cameras, the player at %v in %s", tick, active, feet, game.SceneName())
				}
				if tick == *soakTicks/4 || tick == *soakTicks-1 {
					settled = stats
					runtime.GC()
					runtime.GC() // a pool takes two collections to empty
					runtime.ReadMemStats(&stats)
				}
			}
			t.Logf("heap: %d KiB after a quarter, %d KiB at the end", settled.HeapAlloc>>10, stats.HeapAlloc>>10)
			if stats.HeapAlloc > settled.HeapAlloc+4<<20 {
				t.Error("memory grew")
			}
			runtime.KeepAlive(game)
		})
	}
}
