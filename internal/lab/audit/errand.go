package audit

import (
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/internal/bodies/walk"
	"github.com/quell-go/quell/internal/files/script"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/sim"
)

const (
	walksAnErrand = 4 // restless walks for each errand
	legTicks      = 4
	legSeconds    = float64(legTicks) / hz
	lateLegs      = 4    // by which the hand on the mouse trails the path: about a quarter of a second
	settleSeconds = 0.35 // it turns the view at the rate that would catch up in this time,
	fastestHand   = 150  // up to this many degrees a second
	stuckLegs     = 8    // without coming nearer to a corner, after which it goes elsewhere
	goalsDrawn    = 3    // of which it goes to the farthest
)

// runner runs an errand in a game of its own, to write down the input that does it.
type runner struct {
	router
	game     *sim.Game
	dice     *rand.Rand
	corners  []mgl64.Vec3 // that are left of the route
	nearest  float64      // metres: the least so far, to the first of them
	stuck    int          // legs since then
	bearings []float64    // the yaw of its path, on each leg
}

// newErrand makes a walk from one cell to a far one, and on to another if there is time.
// It is run under the tracking profile, whatever is audited, so that all profiles get the same script.
func (a *auditor) newErrand(number int) (plan, error) {
	dice := rand.New(rand.NewPCG(a.Seed, math.MaxUint64-1-uint64(number)))
	p := plan{size: referenceSize, start: a.ground.anyStart(dice), errand: true}
	game, err := sim.New(sim.Options{Loaded: a.Scene, Profile: "tracking"})
	if err != nil {
		return p, err
	}
	hands := script.NewPlayer(referenceSize[0], referenceSize[1])
	play := func(text string) error {
		commands, err := script.Parse("errand", []byte(text))
		for hands.Load(commands, hz); hands.Step(game); {
		}
		return err
	}
	err = play(p.script(0))
	w := game.World()
	walker := walk.Walker{World: components.Collision.Of(w), Filter: stillOnly(w), Config: a.ground.player}
	r := runner{router: router{a.ground, walker}, game: game, dice: dice}
	for left := walkTicks; left > 0 && err == nil; left -= legTicks {
		next := r.steer()
		p.legs = append(p.legs, next)
		err = play(next.script(legTicks))
	}
	return p, err
}

func (g *ground) anyStart(dice *rand.Rand) mgl64.Vec3 {
	return g.feet[g.starts[dice.IntN(len(g.starts))]]
}

// way returns the level step from feet to the next corner, or nothing if there is nowhere to go.
func (r *runner) way(feet mgl64.Vec3) mgl64.Vec3 {
	passing := 0.75 * r.walker.Config.WalkSpeed * legSeconds // metres: over half a leg, so that no corner is overshot
	if r.stuck++; r.stuck > stuckLegs {
		r.setOut(feet)
	}
	for ; len(r.corners) > 0; r.corners, r.nearest = r.corners[1:], math.Inf(1) {
		way := r.corners[0].Sub(feet)
		way[1] = 0
		if way.Len() < r.nearest-passing/2 {
			r.nearest, r.stuck = way.Len(), 0
		}
		if way.Len() > passing {
			return way
		}
	}
	return mgl64.Vec3{}
}

func (r *runner) setOut(feet mgl64.Vec3) {
	goal := feet
	for range goalsDrawn {
		if other := r.ground.anyStart(r.dice); other.Sub(feet).Len() > goal.Sub(feet).Len() {
			goal = other
		}
	}
	r.corners, r.nearest, r.stuck = r.route(feet, goal), math.Inf(1), 0
}

// steer returns the next leg: the stick keeps to the route, and the mouse turns the view after it.
func (r *runner) steer() leg {
	w := r.game.World()
	_, feet, _ := r.game.Player()
	if len(r.bearings) == 0 && r.stuck == 0 {
		r.setOut(feet)
	}
	camera, _ := relations.ActiveCamera(w)
	orbit, way := components.Get(w, camera, components.Orbit), r.way(feet)
	if orbit == nil || way == (mgl64.Vec3{}) { // it has arrived, and pauses until it counts as stuck
		return leg{commands: "stick left 0 0\n", ticks: legTicks}
	}
	bearing := qcam.AnglesToward(way)
	r.bearings = append(r.bearings, bearing.Yaw)
	turn := 0.0 // degrees over this leg
	if late := len(r.bearings) - 1 - lateLegs; late >= 0 {
		behind := math.Remainder(r.bearings[late]-orbit.State.Yaw, 360)
		turn = mgl64.Clamp(behind/settleSeconds, -fastestHand, fastestHand) * legSeconds
	}
	forward := qcam.Angles{Yaw: orbit.State.Yaw + turn/2}
	if mode, _ := components.Get(w, camera, components.Manager).Winner(); mode.Walking == qcam.WalkByView {
		forward.Yaw = mode.Angles().Yaw
	}
	way = way.Normalize()
	return leg{
		commands: fmt.Sprintf("stick left %.2f %.2f\n", way.Dot(forward.Right()), -way.Dot(forward.Forward())),
		mouse:    mgl64.Vec2{math.Round(-turn/degreePixel/legTicks*16) / 16, 0}, ticks: legTicks,
	}
}
