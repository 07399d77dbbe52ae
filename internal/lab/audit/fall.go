package audit

import (
	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/sim"
)

// fall marks the frames of a walk from stepping off the level until standing on it again.
type fall struct {
	stood int  // how many frames there were when the player last stood
	lost  bool // it has left the world since
}

// follow takes the walk's frames so far, after each tick.
func (f *fall) follow(game *sim.Game, frames []frame) {
	player, _, alive := game.Player()
	f.lost = f.lost || !alive
	if body := components.Get(game.World(), player, components.Character); body == nil || !body.State.Grounded {
		return
	}
	f.mark(frames)
	f.stood, f.lost = len(frames), false
}

// finish also marks a fall that the walk's end cut short, if there is nothing below.
func (f *fall) finish(game *sim.Game, frames []frame) {
	w := game.World()
	_, feet, _ := game.Player()
	down := qcam.Sweep{Origin: feet.Add(mgl64.Vec3{0, 0.1, 0}), Direction: mgl64.Vec3{0, -1, 0}, Radius: 0.01}
	down.Length = max(down.Origin[1]-components.Stage.Of(w).FallLimit, 0)
	_, floored := components.Collision.Of(w).SweepSphere(down, solidToPlayer)
	f.lost = f.lost || !floored
	f.mark(frames)
}

func (f *fall) mark(frames []frame) {
	for i := f.stood; f.lost && i < len(frames); i++ {
		frames[i].fell = true
	}
}
