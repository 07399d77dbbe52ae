package audit

import (
	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/internal/bodies/walk"
	"github.com/quell-go/quell/qcam"
)

// Numbers of cells.
const (
	maxCells     = 100_000 // near geometry
	maxOpenCells = 30_000  // of open ground that is flooded in search of more geometry
	smallOpen    = 10_000  // of open ground that is audited with the rest, if that is all of it
	openSample   = 2_500   // audited where there is nothing but wide open ground
)

// explorer floods a world with the player's own walking, near geometry first.
type explorer struct {
	walker      walk.Walker
	survey      survey
	bounds      *Box
	reached     cells
	states      []components.CharacterState // by cell
	built, open []int                       // cells near geometry and in bounds, and the others

	builtDone, openDone int  // how many of each have been walked on from
	gaveUp              bool // some geometry was too far off to walk to
}

var solidToPlayer = qcam.Filter{Exclude: components.LayerPlayer | components.LayerWalkThrough}

// stillOnly leaves out things that move, since doors open and blockers pass.
func stillOnly(w donburi.World) qcam.Filter {
	still := solidToPlayer
	components.Each(w, components.Collider, func(entity donburi.Entity, _ *components.ColliderData) {
		if _, motion := relations.Nearest(w, entity, components.Motion); motion != nil {
			still.Ignore = append(still.Ignore, uint64(entity))
		}
	})
	return still
}

// explore finds the floor. If the player can only stand on what moves, such as a lift, that is the floor, where it starts.
func (a *auditor) explore(w donburi.World, player donburi.Entity) *ground {
	if g := a.exploreAmong(w, player, stillOnly(w)); len(g.starts) > 0 {
		return g
	}
	return a.exploreAmong(w, player, solidToPlayer)
}

func (a *auditor) exploreAmong(w donburi.World, player donburi.Entity, solids qcam.Filter) *ground {
	config := components.DefaultCharacterConfig()
	if character := components.Get(w, player, components.Character); character != nil {
		config = character.Config
	}
	e := &explorer{
		walker: walk.Walker{World: components.Collision.Of(w), Filter: solids, Config: config, State: &components.CharacterState{}, Feet: a.Scene.Start},
		survey: newSurvey(a.judge.obstacles(w), config.StepHeight+0.15),
		bounds: a.Bounds, reached: cells{cellSize: 2.5 * config.Radius, cellHeight: config.Height / 1.2},
	}
	for try := 0; try < 10 && !e.walker.WalkTo(a.Scene.Start); try++ { // it may start high up
	}
	e.settle()
	e.flood()
	sites := e.sites()
	e.travel(sites)
	e.enterBounds(sites)
	g := e.chooseGround()
	g.unreached = e.findUnreached(sites)
	for _, feet := range g.unreached.feet {
		count(&g.shutOff, e.indoors(feet))
	}
	g.cutShort = e.gaveUp || max(len(e.built), len(g.unreached.feet)) >= maxCells
	return g
}

// settle makes a cell of where the walker stands, and reports whether that is a new one.
func (e *explorer) settle() bool {
	feet := e.walker.Feet
	if !e.walker.State.Grounded || e.reached.find(feet) >= 0 {
		return false
	}
	cell := e.reached.add(feet)
	e.states = append(e.states, *e.walker.State)
	if e.matters(feet) {
		e.built = append(e.built, cell)
	} else {
		e.open = append(e.open, cell)
	}
	return true
}

func (e *explorer) matters(feet mgl64.Vec3) bool {
	return e.bounds.holds(feet) && (e.survey.near(feet) || e.roofed(feet))
}

func (e *explorer) standIn(cell int) {
	e.walker.Feet, *e.walker.State = e.reached.feet[cell], e.states[cell]
}

func (e *explorer) flood() {
	for len(e.built) < maxCells {
		switch {
		case e.builtDone < len(e.built):
			e.builtDone++
			e.walkOn(e.built[e.builtDone-1])
		case e.openDone < min(len(e.open), maxOpenCells):
			e.openDone++
			e.walkOn(e.open[e.openDone-1])
		default:
			return
		}
	}
}

// walkOn walks from a cell to its neighbours. It also tries from a little to
// each side, since a narrow door is seldom in line with the cells.
func (e *explorer) walkOn(cell int) {
	from := e.reached.feet[cell]
	for _, step := range compass {
		goal := e.reached.beside(from, step[0], step[1])
		for _, share := range doorShares {
			if e.reached.find(goal) >= 0 {
				break
			}
			e.standIn(cell)
			aside := e.reached.aside(step, share)
			if share != 0 {
				e.walker.WalkTo(e.reached.beside(from, 0, 0).Add(aside))
			}
			arrived := e.walker.State.Grounded && e.walker.WalkTo(goal.Add(aside))
			e.settle()
			if arrived || !e.walker.State.Grounded {
				break
			}
		}
	}
}
