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

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/scenes"
	"github.com/quell-go/quell/sim"
)

// Options say what to audit.
type Options struct {
	Scene    *scenes.Scene
	Profiles []string // names or files
	Seconds  float64  // of walking, for each profile
	Seed     uint64
	Size     [2]int  // of the window; zero for a mix of shapes
	FOV      float64 // degrees; zero for a mix
	Bounds   *Box    // the only part to audit; nil for all
	Shots    bool    // every fourth bot also uses the shots
	Progress func(share float64)
}

type auditor struct {
	Options
	judge  Judge
	ground *ground
	lenses []lens // by profile
	starts []int  // the cells at which walks begin, in turn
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
	player, _, _ := game.Player()
	a.ground = a.explore(game.World(), player)
	if len(a.ground.starts) == 0 && a.Bounds != nil {
		return nil, fmt.Errorf("%s: there is no floor to walk on within -bounds", options.Scene.Name)
	}
	if len(a.ground.starts) == 0 {
		return nil, fmt.Errorf("%s: there is no floor to walk on under the start; set -spawn X,Y,Z", options.Scene.Name)
	}
	for _, profile := range a.Profiles {
		l, err := a.referenceLens(profile)
		if err != nil {
			return nil, err
		}
		a.lenses = append(a.lenses, l)
	}
	a.starts = a.ground.starts
	rand.New(rand.NewPCG(options.Seed, math.MaxUint64)).Shuffle(len(a.starts), func(i, j int) { a.starts[i], a.starts[j] = a.starts[j], a.starts[i] })

	report, walks := newReport(a), int(math.Ceil(options.Seconds*hz/walkTicks))
	report.world, report.still = components.Collision.Of(game.World()), stillOnly(game.World())
	var next, done atomic.Int64
	var group sync.WaitGroup
	var tallying sync.Mutex
	for range runtime.GOMAXPROCS(0) {
		group.Go(func() {
			for job := int(next.Add(1) - 1); job < walks*len(a.Profiles); job = int(next.Add(1) - 1) {
				played, walkErr := a.play(job/len(a.Profiles), job%len(a.Profiles))
				tallying.Lock()
				if err == nil {
					err = walkErr
				}
				report.Profiles[job%len(a.Profiles)].tally(a.ground, played)
				tallying.Unlock()
				options.Progress(float64(done.Add(1)) / float64(walks*len(a.Profiles)))
			}
		})
	}
	group.Wait()
	return report, errors.Join(err, report.finish(a))
}
