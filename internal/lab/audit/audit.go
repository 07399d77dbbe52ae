// Package audit has seeded bots walk a level with the real player and systems,
// and reports where each camera profile fails.
package audit

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/yohamta/donburi"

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

	// Character is the player's model, and Clips its files of clips. It is fitted
	// to the player's height, so it changes no figure, and only the pictures wear it.
	Character string
	Clips     []string

	Pictures bool     // of the spots, for the page
	Brief    bool     // no places are ranked, no spots replayed and no runs compared
	Against  *Earlier // a run to compare with; may be nil
}

type auditor struct {
	Options
	judge    Judge
	world    donburi.World // in which the ground was explored
	ground   *ground
	lenses   []lens // by profile
	starts   []int  // the cells at which walks begin, in turn
	restless int    // how many such walks there are; the errands are numbered after them
	errands  []plan
	rewalked func() // told of each walk of a suspect place
}

// Run walks every profile through the same scripts, on all cores. The report
// depends only on the options.
func Run(options Options) (*Report, error) {
	a, err := newAuditor(options)
	if err != nil {
		return nil, err
	}
	report := newReport(a)
	report.world, report.still = components.Collision.Of(a.world), stillOnly(a.world)
	a.shareProgress()
	if err := a.walkAll(report); err != nil {
		return nil, err
	}
	return report, report.finish(a)
}

// newAuditor explores the level.
func newAuditor(options Options) (*auditor, error) {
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

	a.restless = int(math.Ceil(options.Seconds * hz / walkTicks))
	a.world = game.World()
	return a, nil
}

func (a *auditor) walkAll(report *Report) error {
	a.errands = make([]plan, (a.restless+walksAnErrand-1)/walksAnErrand)
	profiles := len(a.Profiles)
	walks := (a.restless + len(a.errands)) * profiles
	var done atomic.Int64
	progress := func() { a.Progress(float64(done.Add(1)) / float64(len(a.errands)+walks)) }
	err := onAllCores(len(a.errands), func(number int) (err error) {
		defer progress()
		a.errands[number], err = a.newErrand(number)
		return err
	})
	if err != nil {
		return err
	}
	var tallying sync.Mutex
	return onAllCores(walks, func(job int) error {
		defer progress()
		played, err := a.play(job/profiles, job%profiles)
		tallying.Lock()
		defer tallying.Unlock()
		report.Profiles[job%profiles].tally(a.ground, played)
		return err
	})
}

// onAllCores does jobs that are numbered from 0, until one fails.
func onAllCores(jobs int, do func(job int) error) error {
	var next atomic.Int64
	var group sync.WaitGroup
	failures := make([]error, runtime.GOMAXPROCS(0))
	for core := range failures {
		group.Go(func() {
			for job := int(next.Add(1) - 1); job < jobs && failures[core] == nil; job = int(next.Add(1) - 1) {
				failures[core] = do(job)
			}
		})
	}
	group.Wait()
	return cmp.Or(failures...)
}
