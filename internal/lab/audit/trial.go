package audit

import (
	"math"
	"slices"
	"sync/atomic"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/sim"
)

const (
	firstTrialWalk = 1 << 30 // an audit's walks are numbered far below this
	judgeLength    = 3       // times Options.Seconds: in one such run a single rare fault can hide a gain of a quarter
	popsTarget     = 3       // a minute
	distanceWeight = 3       // points for each factor of e by which the eye is closer
)

// Trial is an explored level, on which variants of a profile are compared.
type Trial struct {
	auditor *auditor
	walks   atomic.Int64 // taken so far
	share   float64      // of the progress, for each; Judge has the rest
}

// NewTrial explores the level, for variants of the options' one profile. They must zoom as it does.
func NewTrial(options Options, shareAWalk float64) (*Trial, error) {
	a, err := newAuditor(options)
	return &Trial{auditor: a, share: shareAWalk}, err
}

// Walk takes each group of cameras on a walk of its own, which nothing has taken before. For each
// camera it returns the terms of its score, and two more, so that a lower score is not bought
// with pops or with a closer view. Every fifth walk is an errand.
func (t *Trial) Walk(groups [][]qcam.Camera) ([][][]float64, error) {
	a, first := t.auditor, firstTrialWalk+int(t.walks.Load())
	terms := make([][][]float64, len(groups))
	return terms, onAllCores(len(groups), func(group int) (err error) {
		defer func() { a.Progress(float64(t.walks.Add(1)) * t.share) }()
		number := first + group
		p := newPlan(a.Seed, number, a.ground.feet[a.starts[number%len(a.starts)]], a.Size, false)
		if number%(walksAnErrand+1) == 0 {
			if p, err = a.newErrand(number); err != nil {
				return err
			}
		}
		walks, err := a.shadow(p.through(a.lenses[0]), groups[group])
		for _, frames := range walks {
			var figures Errands
			figures.tally(frames)
			figures.finish(a.lenses[0])
			terms[group] = append(terms[group], append(figures.terms(), figures.PopsPerMinute/popsTarget, -distanceWeight*math.Log(max(figures.MeanDistance, 0.1))))
		}
		return err
	})
}

// shadow plays a plan once, and gives more cameras what the game's own camera is given. That is
// several times quicker than a game for each, and the same, since no camera changes the player's path.
// Confiners are not passed on.
func (a *auditor) shadow(p plan, settings []qcam.Camera) ([][]frame, error) {
	game, player, err := a.load(sim.Options{Profile: a.Profiles[0]}, p.script(walkTicks))
	if err != nil {
		return nil, err
	}
	cameras, walks, last := slices.Clone(settings), make([][]frame, len(settings)), make([]frame, len(settings))
	for tick := 0; player.Step(game); tick++ {
		entity, _ := relations.ActiveCamera(game.World())
		target := components.Get(game.World(), entity, components.Tracking)
		if target == nil {
			continue
		}
		var given qcam.Context
		components.EditCamera(game.World(), entity, func(c *qcam.Camera) { given = c.Context })
		in := given.Input
		in.Aspect = given.View.Aspect
		for i := range cameras {
			c := &cameras[i]
			in.Level.Profile = func(name string) *qcam.Camera {
				if name == settings[i].Profile {
					return &settings[i]
				}
				return given.Input.Level.Profile(name)
			}
			c.Update(in, given.Scenery, 1.0/hz)
			last[i] = frameOf(target, c.Context.View, c.Orbit.State.Angles, &c.Manager, last[i])
			if tick >= setupTicks && a.Bounds.holds(in.Feet) {
				walks[i] = append(walks[i], last[i])
			}
		}
	}
	return walks, nil
}

// Judge returns the figures that a longer audit would give for the profile, and for a variant's file.
// It ends the trial.
func (t *Trial) Judge(variant string) (before, after *Result, err error) {
	a, progress, done := t.auditor, t.auditor.Progress, float64(t.walks.Load())*t.share
	a.Profiles, a.lenses = []string{a.Profiles[0], variant}, []lens{a.lenses[0], a.lenses[0]}
	a.Seconds, a.restless = judgeLength*a.Seconds, judgeLength*a.restless
	a.Progress = func(share float64) { progress(done + (1-done)*share) }
	report := newReport(a)
	if err := a.walkAll(report); err != nil {
		return nil, nil, err
	}
	for i, result := range report.Profiles {
		result.finishFigures(a.lenses[i])
	}
	return report.Profiles[0], report.Profiles[1], nil
}

// LessSafe names a measure of safety in which a result is worse than an earlier one, or returns "".
// The times may differ by what two runs of one profile do.
func (r *Result) LessSafe(before *Result) string {
	slack := math.Max(0.1, 0.001*float64(r.Frames)/hz) // seconds
	switch {
	case r.Clipped > before.Clipped:
		return "clipped"
	case r.Behind > before.Behind:
		return "behind wall"
	case r.NoSpace > before.NoSpace+slack:
		return "no space"
	case r.Hidden > before.Hidden+slack:
		return "hidden"
	}
	return ""
}
