package audit

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/internal/files/script"
	"github.com/quell-go/quell/sim"
)

// frame is what is kept of one tick.
type frame struct {
	Verdict
	seen      bool // a camera followed the player
	offScreen bool // the chest is
	feet      mgl64.Vec3
	length    float64 // metres from pivot to eye
	distance  float64 // metres from eye to chest
	drift     float64 // degrees from the chosen direction to the view

	// Since the tick before:
	jump   float64 // of the length, in metres
	rush   float64 // of the distance, in metres
	growth float64 // of the distance's logarithm
}

// walked is one walk under one profile.
type walked struct {
	number    int
	plan      plan
	frames    []frame // through the walk's own lens
	reference []frame // through the reference lens; none for a walk that uses shots
}

func (a *auditor) plan(number, profile int) plan {
	p := newPlan(a.Seed, number, a.ground.feet[a.starts[number%len(a.starts)]], a.Size, a.Shots && number%4 == 3)
	if a.FOV != 0 {
		p.wheel = a.lenses[profile].wheel
	}
	return p
}

// play takes a walk through its own lens. It takes a plain walk again through
// the reference lens, since the lens changes what a camera does.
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
	}
	return frames, nil
}

// observe measures the frame that a game shows, after the one that it showed last.
func observe(game *sim.Game, last frame) (f frame) {
	const touching = 1e-6 // metres: keeps the logarithm of a distance finite
	w := game.World()
	entity, camera := relations.ActiveCamera(w)
	t, orbit := components.Get(w, entity, components.Tracking), components.Get(w, entity, components.Orbit)
	if t == nil || orbit == nil {
		return f
	}
	view := camera.View
	screen, inFront := view.Project(t.Chest())
	chosen := orbit.State.Forward()
	f = frame{
		seen: true, offScreen: !inFront || max(math.Abs(screen[0]), math.Abs(screen[1])) > 1,
		length: view.ArmLength(), distance: max(view.Position.Sub(t.Chest()).Len(), touching),
		drift: mgl64.RadToDeg(math.Atan2(view.Forward().Cross(chosen).Len(), view.Forward().Dot(chosen))),
	}
	_, f.feet, _ = game.Player()
	if last.seen {
		f.jump, f.rush = math.Abs(f.length-last.length), math.Abs(f.distance-last.distance)
		f.growth = math.Abs(math.Log(f.distance / last.distance))
	}
	return f
}
