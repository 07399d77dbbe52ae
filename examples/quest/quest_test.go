package main

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/sim/simtest"
)

// play is a quest with a script at its controls.
type play struct {
	*simtest.Driver
	t      *testing.T
	chimes int
	path   string

	peaceful bool // walkTo does not strike
}

func begin(t *testing.T, players int) *play {
	p := &play{t: t, path: filepath.Join(t.TempDir(), "quest.save")}
	q, err := newQuest(players, p.path, func() { p.chimes++ })
	if err != nil {
		t.Fatal(err)
	}
	p.Driver = simtest.Drive(t, q.game)
	return p
}

func (p *play) tap(button string) { p.Playf("down %[1]s; tick; up %[1]s; tick", button) }

func (p *play) choose(item string) {
	p.t.Helper()
	index := slices.Index(p.menu().Items, item)
	p.want(index >= 0, "the menu has "+item)
	for p.menu().Selected != index {
		p.tap("down")
	}
	p.tap("enter")
}

func (p *play) menu() *components.MenuData { return components.Menu.Of(p.World()) }

func (p *play) health() int {
	return components.Get(p.World(), components.PlayerIn(p.World(), 0), hero).Health
}

func (p *play) feet() mgl64.Vec3 {
	_, feet, _ := p.Player()
	return feet
}

func (p *play) want(ok bool, what string) {
	p.t.Helper()
	if !ok {
		p.t.Fatalf("expected that %s; in %s at %.1f, with the menu %+v", what, p.SceneName(), p.feet(), *p.menu())
	}
}

// walkTo steers with the stick, and strikes on the way.
func (p *play) walkTo(x, z float64) {
	p.t.Helper()
	scene := p.SceneName()
	for range 300 {
		way := mgl64.Vec2{x - p.feet()[0], z - p.feet()[2]}
		if way.Len() < 0.5 || p.SceneName() != scene || p.menu().IsOpen() {
			p.Play("stick left 0 0; wait 0.2")
			return
		}
		view, _ := p.View()
		way = mgl64.Rotate2D(mgl64.DegToRad(view.Angles().Yaw)).Mul2x1(way).Mul(0.99 / way.Len())
		p.Playf("stick left %f %f", way[0], way[1])
		if p.peaceful {
			p.Play("tick; tick")
		} else {
			p.tap("e")
		}
	}
	p.want(false, fmt.Sprint("the hero reaches ", x, z))
}

// waitFor lets up to half a minute pass.
func (p *play) waitFor(what string, done func() bool) {
	p.t.Helper()
	for i := 0; !done(); i++ {
		p.want(i < 1800, what)
		p.Play("tick")
	}
}

func (p *play) riding() bool {
	_, riding := relations.MountOf(p.World(), components.PlayerIn(p.World(), 0))
	return riding
}

// faceTheGap turns the view to −Z.
func (p *play) faceTheGap() {
	view, _ := p.View()
	p.Playf("mouse %f 0; tick", view.Angles().Yaw/0.15)
}

func (p *play) gatherTheNearGems() {
	p.walkTo(0, -6)
	p.walkTo(7, -14.5)
	p.faceTheGap()
	p.Play("down w; down space; wait 0.6; up w; up space; wait 0.5")
}

// mount goes by the flag to the horse, and rides it on to the path.
func (p *play) mount() {
	p.t.Helper()
	p.walkTo(0, -27)
	p.walkTo(-2.5, -28.5)
	p.tap("r")
	p.want(p.riding(), "the horse is in its place")
	p.walkTo(0, -34)
	p.faceTheGap()
}

// leap gallops at the gap, and jumps. It returns in the air.
func (p *play) leap() {
	p.Play("down w; down shift")
	p.waitFor("the horse reaches the stripes", func() bool { return p.feet()[2] < -43 })
	p.Play("down space; wait 0.2; up space")
}

func (p *play) cross() {
	p.mount()
	p.leap()
	p.Play("wait 0.7; up w; up shift")
}

func (p *play) finishTheMeadow() {
	p.walkTo(0, -54)
	p.walkTo(0, -69)
	p.want(p.SceneName() == "levels/keep" && p.chimes == 3, "three gems chime, and open the gate")
}

func (p *play) finishTheKeep() {
	p.walkTo(-9.5, -20)
	p.walkTo(0, -12)
	p.walkTo(9.5, -17.5)
	p.Play("down w; down space; wait 0.6; up w; up space; wait 0.5")
	for _, at := range []mgl64.Vec2{{5, -13}, {0, -13}, {0, -27}} {
		p.walkTo(at[0], at[1])
	}
	p.Play("down x")
	p.walkTo(0, -32)
	p.Play("up x")
	for _, at := range []mgl64.Vec2{{0, -36}, {-7, -38}, {0, -39}, {0, -43}} {
		p.walkTo(at[0], at[1])
	}
	p.want(p.menu().Title == "You did it!", "the last gate ends the game")
}

func TestAGateStaysShutWithoutTheGems(t *testing.T) {
	p := begin(t, 1)
	p.choose(newGame)
	p.Play("teleport 0 0 -66; down w; wait 0.6")
	p.want(p.SceneName() == firstLevel && p.feet()[2] < -68, "the hero passes through, and stays in the level")
}

func TestAGuardWearsTheHeroDownAndTheCheckpointBringsThemBack(t *testing.T) {
	p := begin(t, 1)
	p.choose(newGame)
	p.Play("teleport 0 0 -27; wait 0.2; teleport -3 0 -15; wait 1")
	p.want(p.health() == fullHealth-1, "a blow costs a point")
	for range 600 {
		p.Play("tick")
		if components.Respawn.Of(p.World()).Absent {
			break
		}
	}
	p.Play("wait 1.1")
	p.want(p.health() == fullHealth && p.feet().Sub(mgl64.Vec3{0, 0, -27}).Len() < 0.1, "the hero is back at the flag")
}

func TestASaveBringsBackTheRiderTheGemsAndTheHealth(t *testing.T) {
	p := begin(t, 2)
	p.choose(load)
	p.want(p.menu().Title == "Quest" && strings.Contains(p.menu().Text, "no saved game"), "a missing save is explained")
	p.choose(newGame)
	p.Play("teleport 0 0 -6; wait 0.1; teleport -3 0 -15; wait 1; teleport -4 0 -31; wait 0.1")
	p.tap("r")
	p.tap("p")
	p.choose(save)
	saved := p.feet()
	p.choose(newGame)
	p.choose(startAgain)
	p.tap("p")
	p.choose(load)
	_, riding := relations.MountOf(p.World(), components.PlayerIn(p.World(), 0))
	p.want(riding && p.feet().Sub(saved).Len() < 0.01 && p.health() == fullHealth-1, "the hero rides again, as hurt as before")
	p.want(components.Progress.Of(p.World()).Collected == 1 && p.chimes == 1, "the gem stays collected")
}
