package audit

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/internal/play/walk"
	"github.com/quell-go/quell/qcam"
)

const (
	maxCells   = 100_000
	cellHeight = 1.5 // metres: less than the player, so that two floors never share a cell
)

// ground is the places that the player can walk or drop to from the start, one a cell.
type ground struct {
	cellSize float64      // metres
	feet     []mgl64.Vec3 // of each cell
	starts   []int        // the cells that no crate, door or blocker stands in
	columns  map[[2]int][]int
}

func (g *ground) column(feet mgl64.Vec3) [2]int {
	return [2]int{int(math.Floor(feet[0] / g.cellSize)), int(math.Floor(feet[2] / g.cellSize))}
}

// find returns the cell that feet stand in or jump above, or −1.
func (g *ground) find(feet mgl64.Vec3) int {
	for _, cell := range g.columns[g.column(feet)] {
		if math.Abs(g.feet[cell][1]-feet[1]) < cellHeight*max(g.cellSize/1.5, 1) {
			return cell
		}
	}
	return -1
}

// explore floods a world with the player's own walking. Things that move are
// left out, since doors open and blockers pass.
func explore(w donburi.World, start mgl64.Vec3) *ground {
	stage := components.Stage.Of(w)
	size := stage.High.Sub(stage.Low)
	g := &ground{cellSize: max(1, math.Ceil(math.Sqrt(size[0]*size[2]/(maxCells/2)))), columns: map[[2]int][]int{}}
	everything := qcam.Filter{Exclude: components.LayerPlayer | components.LayerWalkThrough}
	still := everything
	components.Each(w, components.Collider, func(entity donburi.Entity, _ *components.ColliderData) {
		if _, motion := relations.Nearest(w, entity, components.Motion); motion != nil {
			still.Ignore = append(still.Ignore, uint64(entity))
		}
	})
	walker := walk.Walker{World: components.Collision.Of(w), Config: components.DefaultCharacterConfig(), State: &components.CharacterState{}}
	var states []components.CharacterState
	settle := func() {
		if !walker.State.Grounded || g.find(walker.Feet) >= 0 {
			return
		}
		if walker.Filter = everything; walker.Fits() {
			g.starts = append(g.starts, len(g.feet))
		}
		column := g.column(walker.Feet)
		g.columns[column] = append(g.columns[column], len(g.feet))
		g.feet, states = append(g.feet, walker.Feet), append(states, *walker.State)
	}
	walker.Feet, walker.Filter = start, still
	for try := 0; try < 10 && !walker.WalkTo(start); try++ { // it may start high up
	}
	settle()
	for cell := 0; cell < len(g.feet) && cell < maxCells; cell++ {
		for _, step := range [4][2]int{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
			column := g.column(g.feet[cell])
			goal := mgl64.Vec3{(float64(column[0]+step[0]) + 0.5) * g.cellSize, g.feet[cell][1], (float64(column[1]+step[1]) + 0.5) * g.cellSize}
			if g.find(goal) < 0 {
				walker.Feet, walker.Filter, *walker.State = g.feet[cell], still, states[cell]
				walker.WalkTo(goal)
				settle()
			}
		}
	}
	return g
}
