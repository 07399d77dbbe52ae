package sim_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/internal/files/script"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/scenes"
	"github.com/quell-go/quell/sim"
)

func (r *rig) feetIn(seat int) vec {
	return relations.WorldPose(r.World(), components.PlayerIn(r.World(), seat)).Position
}

func (r *rig) viewIn(seat int) qcam.View {
	view, _ := r.ViewIn(seat)
	return view
}

func TestEachSeatMovesLooksAndChoosesByItself(t *testing.T) {
	r := start(t, sim.Options{Level: floorWith(t), Players: 3})
	r.Play("wait 0.2")
	first, second, third := r.feetIn(0), r.feetIn(1), r.feetIn(2)
	r.expect(first.Sub(second).Len() > 1 && first.Sub(third).Len() > 1 && second.Sub(third).Len() > 1, "they start apart")
	r.Play("seat 2; stick right 1 0; wait 0.6; stick right 0 0; stick left 0 -1; wait 1; seat 3; down pad_y; tick")
	r.near("the second's yaw", r.viewIn(1).Angles().Yaw, -90, 1e-6)
	r.near("its way along X", r.feetIn(1)[0]-second[0], 5, 0.2)
	r.expect(r.feetIn(0) == first && r.feetIn(2) == third && r.viewIn(0).Angles().Yaw == 0, "the others keep still")
	for seat, want := range []string{"tracking", "tracking", "spring_arm"} {
		_, tracking := relations.TrackingCameraIn(r.World(), seat)
		r.expect(tracking.Profile == want, fmt.Sprint("seat ", seat, " has ", want))
		r.near("aspect", r.viewIn(seat).Aspect, []float64{16, 16, 32}[seat]/9, 1e-12)
	}
	line := r.line()
	r.expect(len(line.Seats) == 3 && *line.Seats[0].Player == *line.Player && *line.Seats[1].Player == r.feetIn(1), "the trace lists every seat")
	r.expect(r.log.Len() == 0, "nothing warns: "+r.log.String())
}

func TestViewportsTileTheScreen(t *testing.T) {
	screen := image.Rect(0, 0, 101, 57)
	for players := 1; players <= input.MaxSeats; players++ {
		w, covered := start(t, sim.Options{Scene: "arena", Players: players}).World(), map[image.Point]int{}
		for seat := range players {
			port := components.Viewport(w, seat, screen)
			for i := range port.Dx() * port.Dy() {
				covered[port.Min.Add(image.Pt(i%port.Dx(), i/port.Dx()))]++
			}
		}
		if len(covered) != 101*57 || slices.Max(slices.Collect(maps.Values(covered))) != 1 {
			t.Errorf("%d views leave a gap or overlap", players)
		}
	}
}

func TestASeatRespawnsAloneAtTheCheckpoint(t *testing.T) {
	made := map[int]int{}
	r := start(t, sim.Options{Level: floorWith(t), Players: 2, SpawnPlayer: func(w donburi.World, feet vec, seat int) donburi.Entity {
		made[seat]++
		return scenes.SpawnCharacter(w, feet, color.RGBA{}, color.RGBA{})
	}})
	components.Respawn.Of(r.World()).At = vec{20, 0, 0}
	first := r.player()
	r.Play(click + "seat 2; teleport 0 -99 0; wait 0.5")
	line := r.line()
	r.expect(line.Seats[1].Player == nil && line.Seats[1].Camera == nil && line.Camera != nil, "only the second is away")
	r.Play("wait 0.7")
	r.near("its distance from the checkpoint", r.feetIn(1).Sub(vec{20, 0, 0}).Len(), 1.3, 0.3)
	r.expect(r.player() == first && r.line().Captured && r.line().Cameras == 2, "the first plays on")
	r.expect(made[0] == 1 && made[1] == 2, "one function makes every player")
}

func TestAThingFadesOnlyInTheViewThatItHides(t *testing.T) {
	r := start(t, sim.Options{Level: floorWith(t, block("box", vec{30, 0, 2}, vec{4, 5, 0.2}, `camera = "fade"`, `name = "hedge"`)), Players: 2, Profile: "guarded"})
	r.Play("seat 2; teleport 30 0 0; wait 1")
	fade := components.Ensure(r.World(), components.Named(r.World(), "hedge"), components.Fade)
	r.expect(fade.AmountIn(0) == 0 && fade.AmountIn(1) > 0.5, fmt.Sprint("it fades for the second alone: ", *fade))
}

func TestVersusGivesTheSecondFighterToAPerson(t *testing.T) {
	r := start(t, sim.Options{Scene: "versus", Players: 2})
	r.Play("wait 2")
	r.expect(r.line().Opponent == nil && r.line().Cameras == 1 && r.feetIn(1)[0] == 3, "it waits, under one camera")
	r.near("aspect", r.viewIn(1).Aspect, 16.0/9, 1e-12)
	r.Play("seat 2; stick left -1 0; wait 1; stick left 0 0; down pad_x; wait 1")
	r.expect(r.feet()[0] < -5, "the first is shoved")
	r.Play("seat 1; teleport 0 -99 0; wait 0.5")
	r.expect(r.line().Player == nil && r.line().Camera != nil, "the camera stays while the first is away")
	r.Play("wait 1")
	r.expect(r.line().Player != nil && r.line().Cameras == 1, "there is still one camera")
}

func TestSeatsThatDoNotExistAreRefusedOrWarnedOf(t *testing.T) {
	if _, err := sim.New(sim.Options{Players: 5}); err == nil {
		t.Error("five players were seated")
	}
	r := onFloor(t)
	r.Play("seat 2; down w; wait 0.5")
	r.expect(r.feet()[2] == 0 && strings.Contains(r.log.String(), "-players"), "the input does nothing, and is warned of")
}

func TestARecordingOfSeveralSeatsReplays(t *testing.T) {
	options, m := sim.Options{Scene: "arena", Players: 4}, newMonkey(4)
	live, replay := start(t, options), start(t, options)
	var text bytes.Buffer
	recorder := script.NewRecorder(&text, "")
	for range 300 {
		dt, in := m.next()
		for seat := range 4 { // a script's sticks end at 1
			own := in.Seat(seat)
			in.SetSeat(seat, input.Controls{Held: own.Held, Mouse: own.Mouse, LeftStick: own.LeftStick.Mul(0.2), RightStick: own.RightStick.Mul(0.2)})
		}
		in.Held.Set(input.Escape, false) // a replay would stop there
		live.Tick(dt, in)
		live.must(recorder.Tick(dt, in))
	}
	replay.Play(text.String())
	live.expect(reflect.DeepEqual(live.line(), replay.line()), "the replay ends in the same place")
}

func TestSeveralSeatsAllocateNothing(t *testing.T) {
	r := start(t, sim.Options{Level: floorWith(t), Players: 4, Profile: "agile"})
	r.Play("wait 1")
	in := input.State{Focused: true}
	in.Others[1].RightStick[0] = 1
	r.near("allocations a tick", testing.AllocsPerRun(50, func() { r.Tick(1.0/60, in) }), 0, 0)
}
