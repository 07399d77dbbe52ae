// Package audit has seeded bots walk a level with the real player and systems,
// and reports where each camera profile fails.
package audit

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/internal/files/script"
	"github.com/quell-go/quell/scenes"
	"github.com/quell-go/quell/sim"
)

// popLength is the change of arm length in one tick, in metres, above which it is a pop.
const popLength = 0.5 + 1e-9 // an arm that pulls in at exactly 30 m/s does not pop by rounding

// Options say what to audit.
type Options struct {
	Scene    *scenes.Scene
	Profiles []string // names or files
	Seconds  float64  // of walking, for each profile
	Seed     uint64
	Size     [2]int // of the window; zero for a mix of shapes
	Shots    bool   // every fourth bot also uses the shots
	Progress func(share float64)
}

// frame is what is kept of one tick.
type frame struct {
	Verdict
	seen   bool // there was a camera
	feet   mgl64.Vec3
	length float64
	jump   float64 // of the length, since the tick before
}

type auditor struct {
	Options
	judge  Judge
	ground *ground
	starts []int // the cells at which walks begin, in turn
}

// Run walks every profile through the same scripts, on all cores. The report
// depends only on the options.
func Run(options Options) (*Report, error) {
	a := &auditor{Options: options}
	game, err := sim.New(sim.Options{Loaded: options.Scene})
	if err != nil {
		return nil, err
	}
	game.Tick(0, input.State{})
	if a.ground = explore(game.World(), options.Scene.Start); len(a.ground.starts) == 0 {
		return nil, fmt.Errorf("%s: there is no floor to walk on under the start; set -spawn X,Y,Z", options.Scene.Name)
	}
	a.starts = a.ground.starts
	rand.New(rand.NewPCG(options.Seed, math.MaxUint64)).Shuffle(len(a.starts), func(i, j int) { a.starts[i], a.starts[j] = a.starts[j], a.starts[i] })

	report, walks := newReport(a), int(math.Ceil(options.Seconds*hz/walkTicks))
	var next, done atomic.Int64
	var group sync.WaitGroup
	var tallying sync.Mutex
	for range runtime.GOMAXPROCS(0) {
		group.Go(func() {
			for job := int(next.Add(1) - 1); job < walks*len(a.Profiles); job = int(next.Add(1) - 1) {
				p := a.plan(job / len(a.Profiles))
				frames, walkErr := a.walk(&p, a.Profiles[job%len(a.Profiles)])
				tallying.Lock()
				if err == nil {
					err = walkErr
				}
				report.Profiles[job%len(a.Profiles)].tally(a.ground, job/len(a.Profiles), &p, frames)
				tallying.Unlock()
				options.Progress(float64(done.Add(1)) / float64(walks*len(a.Profiles)))
			}
		})
	}
	group.Wait()
	return report, errors.Join(err, report.finish(a))
}

func (a *auditor) plan(number int) plan {
	return newPlan(a.Seed, number, a.ground.feet[a.starts[number%len(a.starts)]], a.Size, a.Shots && number%4 == 3)
}

// walk plays one plan in a fresh game, exactly as its script would be replayed.
func (a *auditor) walk(p *plan, profile string) ([]frame, error) {
	game, err := sim.New(sim.Options{Loaded: a.Scene, Profile: profile})
	if err != nil {
		return nil, err
	}
	commands, err := script.Parse("bot", []byte(p.script(walkTicks)))
	if err != nil {
		return nil, err
	}
	player := script.NewPlayer(1280, 720)
	player.Load(commands, hz)
	for range setupTicks {
		player.Step(game)
	}
	judge, frames := a.judge.Watch(game.World()), make([]frame, 0, walkTicks)
	view, _ := game.View()
	for last := (frame{seen: true, length: view.ArmLength()}); player.Step(game); last = frames[len(frames)-1] {
		var f frame
		f.Verdict, f.seen = judge()
		view, _ = game.View()
		_, f.feet, _ = game.Player()
		if f.length = view.ArmLength(); f.seen && last.seen {
			f.jump = math.Abs(f.length - last.length)
		}
		frames = append(frames, f)
	}
	return frames, nil
}
