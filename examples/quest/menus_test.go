package main

import (
	"os"
	"strings"
	"testing"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/input"
)

func TestANewGameAsksFirst(t *testing.T) {
	p := begin(t, 1)
	p.choose(newGame)
	p.walkTo(0, -6)
	gems := func() int { return components.Progress.Of(p.World()).Collected }
	for _, refusal := range []string{"enter", "escape"} {
		p.tap("p")
		p.choose(newGame)
		p.want(p.menu().IsOpen(), "it asks")
		p.tap(refusal)
		p.want(gems() == 1 && !p.menu().IsOpen(), refusal+" keeps the game")
	}
	p.tap("p")
	p.choose(newGame)
	p.choose(startAgain)
	p.want(gems() == 0, "it starts again when told to")
}

func TestLeavingTheGamePausesIt(t *testing.T) {
	for _, leave := range []string{"down escape; tick; up escape", "release; tick", "focus off; tick; focus on"} {
		p := begin(t, 1)
		p.choose(newGame)
		p.Play("wait 1; teleport -3 0 -11; tick;" + leave + "; wait 5")
		p.want(p.menu().Title == "Paused" && p.health() == fullHealth, "the guards wait after: "+leave)
		p.tap("escape")
		p.Play("release; tick")
		p.want(!p.menu().IsOpen(), "Escape resumes, even if a browser keeps the cursor")
		p.Play("down escape; tick")
		p.want(p.menu().IsOpen() && !p.WantsToQuit(), "Escape pauses with a free cursor too")
	}
}

func TestASaveThatFailsIsExplainedInPlainWords(t *testing.T) {
	p := begin(t, 1)
	plain := func(words string) bool {
		return strings.Contains(p.menu().Text, words) && !strings.ContainsAny(p.menu().Text, ":/")
	}
	p.want(os.WriteFile(p.path, []byte("half a sa"), 0o600) == nil, "the file is written")
	p.choose(load)
	p.want(p.menu().Title == "Quest" && plain("damaged"), "a damaged save is explained")
	p.want(os.Remove(p.path) == nil && os.Mkdir(p.path, 0o700) == nil, "a folder is in the way")
	p.choose(newGame)
	p.tap("p")
	p.choose(save)
	p.want(p.menu().Title == "Paused" && plain("could not be saved"), "a failed save is explained")
}

func TestTheWordsFitTheMoment(t *testing.T) {
	p := begin(t, 1)
	p.choose(newGame)
	p.Play("teleport 0 0 -27; wait 0.1")
	w := p.World()
	player := components.PlayerIn(w, 0)
	p.want(newsLines(w, 0)[0].Text == checkpoint, "the flag says what it does")
	p.want(does(w, 0, ride) == "" && !ridesAtTheGap(w, player), "on foot, the words are the usual ones")
	p.mount()
	p.want(does(w, 0, ride) == "get off" && does(w, 0, input.Run) == "gallop" && ridesAtTheGap(w, player), "a rider is told how to gallop")
	p.leap()
	p.Play("wait 0.7; up w; wait 2")
	p.want(newsLines(w, 0)[0].Text == "" && !ridesAtTheGap(w, player), "past the gap, both have gone")
}

func TestASaveWithoutTheHorseGetsOne(t *testing.T) {
	p := begin(t, 1)
	p.choose(newGame)
	lost, _ := components.First(p.World(), horse)
	relations.Despawn(p.World(), lost)
	relations.Flush(p.World())
	p.want(p.Save(p.path) == nil && p.Load(p.path) == nil, "it is saved and loaded")
	p.Play("teleport 0 0 -27; tick")
	p.mount()
}

func TestQuittingAsksFirstExceptAtTheTitle(t *testing.T) {
	p := begin(t, 1)
	p.choose(newGame)
	p.tap("p")
	p.choose(quit)
	p.want(p.menu().IsOpen() && !p.WantsToQuit(), "it asks")
	p.choose(quitAnyway)
	p.want(p.WantsToQuit(), "it quits when told to")

	p = begin(t, 1)
	p.choose(quit)
	p.want(p.WantsToQuit(), "the title has nothing to lose")
}
