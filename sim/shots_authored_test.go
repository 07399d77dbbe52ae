package sim_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/systems"
	"github.com/quell-go/quell/internal/authoring/directing"
	"github.com/quell-go/quell/internal/files/gltfmaker"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/sim"
)

const authoredLevel = `
[[marker]]
name = "boss"
at = [0, 0, -20]
[[rail]]
name = "flyby"
points = [[-10, 3, 10], [10, 3, 10]]
[[shot]]
name = "Approach"
rail = "flyby"
look_at = "boss"
seconds = 4
blend_time = 0
[[shot]]
name = "above"
eye = [0, 20, 1]
[[sequence]]
name = "opening"
shots = ["Approach", "above"]
hold_input = true`

func TestASequenceKeepsItsPathHoldsInputAndHandsBack(t *testing.T) {
	for _, profile := range []string{"tracking", "agile", "first_person"} {
		r := start(t, sim.Options{Level: floorWith(t, wallBehind(8), authoredLevel), Profile: profile})
		r.Play(click + "wait 1")
		own, ended := r.view(), 0
		r.after(systems.Window, func(w donburi.World) {
			for _, event := range components.Events.Of(w).List {
				if event.Kind == components.ShotEnded && event.Name == "opening" {
					ended++
				}
			}
		})
		r.Play("play opening; down w; down space; mouse 0 0; wait 1; timescale 0; wait 1; timescale 1")
		r.near("the eye's distance from its place behind the wall", r.view().Position.Sub(vec{-5, 3, 10}).Len(), 0, 1e-6)
		r.must(r.Load(r.saved()))
		r.Play("wait 1")
		r.near("the yaw toward the boss", r.view().Angles().Yaw, 0, 1e-4)
		r.Play("wait 3; up w; up space")
		r.expect(r.view().Position.Sub(vec{0, 20, 1}).Len() < 1e-6 && r.feet().Len() < 0.01, "the second shot is on, and the player has not moved")
		r.Play("wait 2.4")
		r.expect(r.view().Position[1] > 4 && r.view().Position[1] < 19, "it is blending back")
		r.Play("wait 2")
		r.expect(r.view().Position.Sub(own.Position).Len() < 0.01 && ended == 1, profile+" has the view again")
	}
}

func TestASequenceIsSkippedOrLosesItsPlayerWithoutHarm(t *testing.T) {
	for _, script := range []string{"down enter", "teleport 0 -99 0"} {
		r := onFloor(t, authoredLevel)
		r.Play("play opening; wait 1;" + script + "; wait 1.5; down w; wait 1")
		r.expect(r.feet()[2] < -4 && math.Abs(r.arm()-6) < 1e-6 && r.line().Cameras == 1 && r.log.Len() == 0, "play goes on after "+script)
	}
}

func TestAShotThroughAWallKeepsItsLensClear(t *testing.T) {
	r := onFloor(t, block("box", vec{0, 0, 10}, vec{1.3, 9, 3}), authoredLevel)
	r.AfterTick = func() {
		_, touches := components.Collision.Of(r.World()).Closest(r.view().Position, r.view().LensRadius(), qcam.Filter{Exclude: components.LayerPlayer})
		r.expect(!touches, "the lens is clear")
	}
	r.Play("play approach; wait 5")
	found := directing.Of(r.World()).Collisions(qcam.Scenery{World: components.Collision.Of(r.World())})
	r.expect(len(found) == 1 && strings.Contains(found[0], `"Approach" meets a wall at [-0.`), fmt.Sprint("the check finds it: ", found))
}

func TestAZonesRailShotLastsWhileThePlayerIsInIt(t *testing.T) {
	level := floorWith(t, authoredLevel, "[[shot]]\nname = 'side'\nrail = 'flyby'", block("zone", vec{}, vec{10, 4, 10}, "shot = 'side'"))
	r := start(t, sim.Options{Level: level, Profile: "guarded"})
	r.Play("down d; wait 0.8")
	r.near("the eye's distance from level with the player", r.view().Position.Sub(vec{r.feet()[0], 3, 10}).Len(), 0, 1e-3)
	r.Play("wait 2")
	r.expect(r.view().HasPivot && r.feet()[0] > 13, "the orbit is back, and the held key has kept its meaning")
}

func TestBadDirectionNamesItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"[[rail]]\nname = 'a'\npoints = [[0, 0, 0]]":                                        ":7: rail[0].points: a rail needs 2",
		"[[rail]]\nname = 'a'\npoints = [[0, 0, 0], [1, 0, 0], [1, 0, 0]]":                  ":7: rail[0].points: points 2 and 3 of the rail are the same",
		"[[shot]]\nname = 'a'\nrail = 'b'":                                                  `:7: shot[0].rail: unknown rail "b"`,
		"[[shot]]\neye = [0, 1, 0]":                                                         ":5: shot[0].name: must be given",
		"[[shot]]\nname = 'a'\neye = [0, 1, 0]\nlook_at = 'palyer'":                         `:8: shot[0].look_at: unknown name "palyer"; did you mean "player"?`,
		"[[sequence]]\nname = 'a'\nshots = ['a']":                                           `:7: sequence[0].shots: the sequence "a" names itself`,
		"[[sequence]]\nname = 'a'\nshots = ['b']\n[[sequence]]\nname = 'b'\nshots = ['a']":  `:10: sequence[1].shots: the sequence "a" names itself`,
		"[[shot]]\nname = 'a'\nbest_of = []":                                                ":7: shot[0].best_of: must name from 1 to 32 shots",
		"[[shot]]\nname = 'a'\nbest_of = ['A']":                                             `:7: shot[0].best_of: the shot "a" names itself`,
		"[[shot]]\nname = 'a'\nbest_of = ['b']":                                             `:7: shot[0].best_of: unknown shot "b"`,
		"[[shot]]\nname = 'a'\nbest_of = ['b']\n[[shot]]\nname = 'b'\nbest_of = ['a']":      `:7: shot[0].best_of: "b" has a best_of of its own`,
		"[[shot]]\nname = 'a'\nbest_of = ['b']\n[[sequence]]\nname = 'b'\nshots = ['a']":    `:7: shot[0].best_of: "b" is a sequence`,
		"[[shot]]\nname = 'a'\nbest_of = ['b']\neye = [0, 1, 0]":                            ":7: shot[0].best_of: takes the eye",
		"[[rail]]\nname = 'a'\npoints = [[0, 0, 0], [1, 0, 0]]\nfacing = [[0, 0]]":          ":8: rail[0].facing: a rail of 2 points needs as many directions, not 1",
		"[[rail]]\nname = 'a'\npoints = [[0, 0, 0], [1, 0, 0]]\nfacing = [[0, 0], [0, 91]]": ":8: rail[0].facing: direction 2 needs",
		"[[confiner]]\nsize = [4, 0, 4]":                                                    ":6: confiner[0].size: must be given, and above 0",
		"[[confiner]]\nat = [0, 0, 0]":                                                      ":5: confiner[0].size: must be given, and above 0",
		"[[zone]]\nsize = [1, 1, 1]\nshot = 'a'":                                            `:7: zone[0].shot: unknown shot "a"`,
	} {
		if _, err := sim.New(sim.Options{Level: floorWith(t, text)}); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAModelsCameraIsAShot(t *testing.T) {
	var f gltfmaker.File
	f.Add("nodes", gltfmaker.Object{"mesh": f.Mesh(f.Quad([3]float32{-9, 0, -9}, [3]float32{18, 0, 0}, [3]float32{0, 0, 18}, 1, gltfmaker.Object{}))})
	lens := f.Add("cameras", gltfmaker.Object{"perspective": gltfmaker.Object{"yfov": math.Pi / 4}})
	f.Add("nodes", gltfmaker.Object{"name": "Side Cam", "camera": lens, "translation": []int{8, 2, 0}, "rotation": []int{0, 1, 0, 1}})
	r := start(t, sim.Options{Level: writeFile(t, "level.glb", string(f.GLB()))})
	r.Play("play Side Cam; wait 1")
	r.near("the way from its eye, yaw and lens", r.view().Position.Sub(vec{8, 2, 0}).Len()+math.Abs(r.view().Angles().Yaw-90)+math.Abs(r.view().FOV-45), 0, 1e-6)
}

func TestRecordedViewsAreLevelTextThatPlays(t *testing.T) {
	needsDevelopment(t)
	r := start(t, sim.Options{Level: floorWith(t), DemoKeys: true})
	r.Play("tick; down tab; wait 0.1; down m; wait 0.1; down k; tick; up k; down e; wait 1; up e; wait 1; down k; down l; tick")
	replay := onFloor(t, r.log.String())
	for _, name := range []string{"my_flight", "my_shot_1"} {
		replay.Playf("play %s; wait %g", name, directing.Of(replay.World()).Find(name).Takes[0].Seconds)
		replay.near(name+": the way from the recorded view", replay.view().Position.Sub(r.view().Position).Len()+replay.view().Forward().Sub(r.view().Forward()).Len(), 0, 0.02)
	}
}

func TestTheLastGemPlaysTheEnding(t *testing.T) {
	r := start(t, sim.Options{})
	components.Progress.Of(r.World()).Collected = 6
	r.Play("teleport -1.8 0 -7; wait 2")
	r.expect(r.view().Position[1] > 14, "the view flies round the keep")
	r.Play("wait 6.5")
	r.expect(r.view().HasPivot && r.view().Position[1] < 5, "it is the player's again")
}

func TestFirstPersonHidesTheBodyAndBlendsBothWays(t *testing.T) {
	r := onFloor(t)
	r.Play(click + "wait 0.2")
	last := r.view().Position
	smoothly := func() {
		r.expect(r.view().Position.Sub(last).Len() < 0.6, "the eye does not jump")
		last = r.view().Position
	}
	r.AfterTick = smoothly
	r.must(r.SwitchProfile("first_person"))
	r.Play("wait 1; mouse 0 900; wait 0.5")
	r.expect(r.view().Position.Sub(vec{0, 1.6, 0}).Len() < 0.01 && r.view().Angles().Pitch < -88.9, "it looks straight down from the head")
	r.near("the body's fade", components.Get(r.World(), r.player(), components.Fade).Amount, 1, 0)
	r.must(r.SwitchProfile("agile"))
	r.Play("wait 2")
	r.near("the arm", r.arm(), 6, 0.3)
}
