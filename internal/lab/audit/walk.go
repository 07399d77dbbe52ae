package audit

import (
	"github.com/quell-go/quell/internal/files/script"
	"github.com/quell-go/quell/sim"
)

// walked is one walk under one profile.
type walked struct {
	number    int
	plan      plan
	frames    []frame // through the walk's own lens
	reference []frame // through the reference lens; none for a walk that uses shots
}

func (a *auditor) plan(number, profile int) plan {
	if number >= a.restless {
		return a.errands[number-a.restless].through(a.lenses[profile])
	}
	p := newPlan(a.Seed, number, a.ground.feet[a.starts[number%len(a.starts)]], a.Size, a.Shots && number%4 == 3)
	if a.FOV != 0 {
		p.wheel = a.lenses[profile].wheel
	}
	return p
}

// play takes a walk through its own lens. It takes a plain walk again through
// the reference lens, since the lens changes what a camera does. An errand has no other lens.
func (a *auditor) play(number, profile int) (w *walked, err error) {
	w = &walked{number: number, plan: a.plan(number, profile)}
	w.frames, err = a.walk(&w.plan, a.Profiles[profile], true)
	if err != nil || w.plan.shots {
		return w, err
	}
	w.reference = w.frames
	if again := w.plan.through(a.lenses[profile]); again.size != w.plan.size || again.wheel != w.plan.wheel {
		w.reference, err = a.walk(&again, a.Profiles[profile], false)
	}
	return w, err
}

// walk plays one plan in a fresh game, exactly as its script would be replayed.
// Its frames have a Verdict only if judged is true.
func (a *auditor) walk(p *plan, profile string, judged bool) ([]frame, error) {
	game, player, err := a.load(sim.Options{Profile: profile}, p.script(walkTicks))
	if err != nil {
		return nil, err
	}
	for range setupTicks {
		player.Step(game)
	}
	judge, frames := a.judge.Watch(game.World()), make([]frame, 0, walkTicks)
	var fall fall
	for last := observe(game, frame{}); player.Step(game); {
		last = observe(game, last)
		if judged {
			last.Verdict, _ = judge()
		}
		if a.Bounds.holds(last.feet) {
			frames = append(frames, last)
		} else {
			frames = append(frames, frame{}) // it counts for nothing
		}
		fall.follow(game, frames)
	}
	fall.finish(game, frames)
	return frames, nil
}

// load starts a game on the level, with a script that is ready to play.
func (a *auditor) load(options sim.Options, text string) (*sim.Game, *script.Player, error) {
	options.Loaded = a.Scene
	game, err := sim.New(options)
	if err != nil {
		return nil, nil, err
	}
	commands, err := script.Parse("bot", []byte(text))
	player := script.NewPlayer(1280, 720)
	player.Load(commands, hz)
	return game, player, err
}
