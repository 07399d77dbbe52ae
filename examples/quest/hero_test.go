package main

import (
	"math"
	"testing"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/sound"
)

func TestThePassageTakesACrouch(t *testing.T) {
	p := begin(t, 1)
	p.choose(newGame)
	p.want(p.SwitchScene("levels/keep") == nil, "the keep opens")
	p.Play("tick; teleport 0 3 -27; down w; wait 1; down space; wait 1; up space")
	p.want(p.feet()[2] > -30, "the wall stops a hero who walks or jumps")
	w := p.World()
	player := components.PlayerIn(w, 0)
	shoulder := func() float64 {
		pose, _ := relations.LocalBonePose(w, player, "left_arm")
		return pose.Position[1]
	}
	tall := shoulder()
	p.Play("down x; wait 0.5")
	p.want(math.Abs(shoulder()/tall-0.6) < 0.01, "the model ducks with the capsule")
	p.Play("up x; wait 0.7")
	p.want(p.feet()[2] < -32, "a hero who has crouched into it comes through")
}

func TestAStrikeShowsAndItsVictimFlashes(t *testing.T) {
	p := begin(t, 1)
	p.choose(newGame)
	p.Play("teleport -3 0 -15; tick")
	w := p.World()
	player := components.PlayerIn(w, 0)
	victim, held := nearest(w, player, guard, strikeReach), relations.Children(w, player)
	p.want(len(held) == 3, "the hero holds a flame, a stick and a sword")
	low := relations.WorldPose(w, held[2]).Position[1]
	p.tap("e")
	p.Play("wait 0.05")
	p.want(relations.WorldPose(w, held[2]).Position[1] > low+0.5, "the sword is raised")
	p.want(components.Get(w, victim, components.Tint).Flash.A > 128, "the guard flashes")
	p.Play("wait 0.3")
	p.want(components.Get(w, victim, components.Tint).Flash.A == 0, "the flash ends")
}

func TestTheMusicLoopsAndIsSoftUnderAMenu(t *testing.T) {
	p := begin(t, 1)
	_, err := sound.FromWAV(musicWAV)
	p.want(err == nil, "the music is a WAV file")
	p.Play("tick")
	_, music := components.First(p.World(), components.Sound)
	soft := *music
	p.choose(newGame)
	_, loud := components.First(p.World(), components.Sound)
	p.want(loud.Loop && loud.Name == "music" && loud.Volume > soft.Volume && soft.Volume > 0, "it plays in both")
}

func TestASaveOfAnEarlierReleaseCanBeWon(t *testing.T) {
	p := begin(t, 1)
	p.want(p.Load("testdata/c14ea16.save") == nil, "it loads")
	p.Play("wait 0.1")
	p.want(p.feet()[2] == -27 && components.Progress.Of(p.World()).Collected == 1, "the hero is at the flag, with a gem")
	p.gatherTheNearGems()
	p.cross()
	p.chimes++ // for the gem in the save
	p.finishTheMeadow()
	p.finishTheKeep()
}
