package sim_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/assets"
	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/sim"
)

const floorList = "spawn = [0, 0, 0]\nbox = [{ at = [0, -1, 0], size = [99, 1, 99] }]\n"

const withIntro = floorList + `intro = "Opening"
shot = [{ name = "opening", eye = [0, 20, 1], seconds = 2, hold_input = true }, { name = "hall", eye = [9, 4, 0] }]
`

var introEye, hallEye = vec{0, 20, 1}, vec{9, 4, 0}

func (r *rig) looksFrom(seat int, eye vec) bool {
	view, _ := r.ViewIn(seat)
	return view.Position.Sub(eye).Len() < 0.01
}

// edit adds a line to a level's file, and lets the game read it.
func (r *rig) edit(path, line string) error {
	text, err := os.ReadFile(path)
	r.must(err)
	r.must(os.WriteFile(path, append(text, line+"\n"...), 0o600))
	return r.settleFiles()
}

func (r *rig) respawn() {
	relations.Despawn(r.World(), r.player())
	r.Play("wait 1.5")
}

func TestAnIntroFillsTheFirstFrameOfEverySeatUnderAnyProfile(t *testing.T) {
	for _, profile := range assets.ProfileNames() {
		r, ended := start(t, sim.Options{Level: writeFile(t, "level.toml", withIntro), Profile: profile, Players: 2}), 0
		r.after("events", func(w donburi.World) {
			for _, event := range components.Events.Of(w).List {
				if event.Kind == components.ShotEnded && event.Name == "opening" {
					ended++
				}
			}
		})
		r.Play("tick 0")
		r.expect(r.looksFrom(0, introEye) && r.looksFrom(1, introEye), profile+" starts on the intro")
		r.Play("wait 3")
		r.expect(!r.looksFrom(0, introEye) && ended == 2, profile+" has ended it in each seat")
	}
}

func TestAnIntroPlaysAgainOnlyWhenTheSceneStartsAfresh(t *testing.T) {
	level, save := writeFile(t, "level.toml", withIntro), filepath.Join(t.TempDir(), "save")
	r := start(t, sim.Options{Level: level})
	r.Play("wait 1.5")
	r.must(r.Save(save))
	r.must(r.Load(save))
	r.Play("wait 0.4")
	r.expect(r.looksFrom(0, introEye), "a save keeps its place")
	r.Play("wait 1")
	for name, act := range map[string]func(){
		"a load":    func() { r.must(r.Save(save)); r.must(r.Load(save)) },
		"a respawn": r.respawn,
		"a reload":  func() { r.must(r.edit(level, "# edited")) },
		"a stop":    func() { r.must(r.SwitchScene("level.toml")); r.Play("stop") },
	} {
		act()
		r.Play("tick")
		r.expect(r.view().Position.Y() < 4, "it does not play after "+name)
	}
	r.must(r.SwitchScene("level.toml"))
	r.Play("tick")
	r.expect(r.looksFrom(0, introEye), "it plays after a restart")
}

func TestAZonesShotAtTheSpawnWaitsForTheIntro(t *testing.T) {
	r := start(t, sim.Options{Level: writeFile(t, "level.toml", withIntro+"zone = [{ size = [4, 4, 4], shot = 'hall', once = true }]"), Profile: "agile"})
	r.Play("wait 1.9")
	r.expect(r.looksFrom(0, introEye), "the intro goes on")
	r.Play("wait 2")
	r.expect(r.looksFrom(0, hallEye), "the zone's shot follows")
}

func TestAnIntroMustExistAndEnd(t *testing.T) {
	for name, want := range map[string]string{"hal": `:3: intro: unknown shot "hal"`, "hall": `:3: intro: the shot "hall" would never end`} {
		if _, err := sim.New(sim.Options{Level: writeFile(t, "level.toml", strings.Replace(withIntro, "Opening", name, 1))}); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAZoneWithOnceActsOnEachSeatsFirstVisit(t *testing.T) {
	for _, does := range []string{"shot = 'hall'", "eye = [9, 4, 0]"} {
		level := writeFile(t, "level.toml", floorList+"shot = [{ name = 'hall', eye = [9, 4, 0] }]\nzone = [{ at = [0, 0, -9], size = [4, 4, 4], once = true, "+does+" }]\n")
		r, save := start(t, sim.Options{Level: level, Profile: "agile", Players: 2}), filepath.Join(t.TempDir(), "save")
		visit := func(seat int) bool {
			r.TeleportIn(seat, vec{})
			r.Play("wait 0.2")
			r.TeleportIn(seat, vec{float64(seat), 0, -9})
			r.Play("wait 1")
			return r.looksFrom(seat, hallEye)
		}
		r.expect(visit(0), does+" acts at first")
		r.must(r.Save(save))
		r.must(r.Load(save))
		r.Play("wait 1")
		r.expect(r.looksFrom(0, hallEye), does+" lasts through a save in it")
		r.expect(!visit(0), does+" does not act again")
		r.respawn()
		r.expect(!visit(0), does+" does not act after a respawn")
		r.expect(visit(1) && !visit(1), does+" acts once for the second seat")
		r.must(r.edit(level, "# edited"))
		r.expect(visit(0), does+" acts again in the edited level")
	}
}

func TestSpawnYawTurnsEachPlayerAndCameraAtTheStartAndOnARespawn(t *testing.T) {
	r := start(t, sim.Options{Level: writeFile(t, "level.toml", floorList+"spawn_yaw = 90"), Players: 2, Scale: 2})
	r.Play("wait 0.2")
	for range 2 {
		for seat := range 2 {
			view, _ := r.ViewIn(seat)
			r.near("the camera's yaw", view.Angles().Yaw, 90, 1e-6)
			r.near("the player's yaw", relations.WorldPose(r.World(), components.PlayerIn(r.World(), seat)).Angles().Yaw, 90, 1e-6)
		}
		r.respawn()
	}
}

func TestTheNextSceneLeavesTheCursorAsItWas(t *testing.T) {
	r := start(t, sim.Options{})
	r.Play("tick; down n; tick; up n; tick")
	r.expect(!r.line().Captured, "a free cursor stays free")
	r.Play(click + "down n; tick; up n; tick")
	r.expect(r.line().Captured, "a captured one stays captured")
}
