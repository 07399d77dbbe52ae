package walk

import (
	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/internal/solid"
	"github.com/quell-go/quell/qcam/collide"
)

// hallWidth is the metres across, both ways, from which a model's closed shell is a room rather than a block.
const hallWidth = 12

// sealedIn returns the closed mesh that has the capsule's middle inside it.
// Triangles collide on both sides, so pushing cannot free it from one. A model
// that has never moved is looked at only if still is true: nobody walks into it.
func (w *Walker) sealedIn(still bool) (owner uint64, sealed bool) {
	middle := w.above(w.Config.Height / 2)
	w.meshes = w.World.MeshesAround(w.meshes[:0], middle, w.Filter)
	for i := range w.meshes {
		c := &w.meshes[i]
		filled, moves := c.Shape.Mesh().Solid(), w.Moves != nil && w.Moves(c.Owner)
		if !filled && !moves && !still {
			continue
		}
		shell, inside := solid.Enclose(c, middle)
		if !inside {
			continue
		}
		// A room that moves is a cabin to one who stands in it, and a trap to one who stood elsewhere.
		intrudes := moves && w.State.Ground != donburi.Null && w.State.Ground != donburi.Entity(c.Owner)
		if filled || intrudes || w.isBlock(c, shell, middle) {
			return c.Owner, true
		}
	}
	return 0, false
}

func (w *Walker) sealed() bool {
	_, sealed := w.sealedIn(false)
	return sealed
}

// isBlock tells a model's block from a room whose faces are wound like one: a
// block is small, or moves, and has ground beside it.
func (w *Walker) isBlock(c *collide.Collider, shell solid.Shell, middle mgl64.Vec3) bool {
	const beyond, deepest = 0.1, 1000 // metres
	if !shell.Outward {
		return false
	}
	if w.Moves != nil && w.Moves(c.Owner) && w.State.Ground != donburi.Null {
		return true
	}
	if min(shell.Exits[1]+shell.Exits[2], shell.Exits[3]+shell.Exits[4]) >= hallWidth {
		return false
	}
	for i := 1; i <= 4; i++ {
		if _, ok := w.down(middle.Add(solid.Rays[i].Mul(shell.Exits[i]+beyond)), deepest, needle); ok {
			return true
		}
	}
	return false
}

// Crusher returns what the capsule is deep inside, if the last step could not free it.
func (w *Walker) Crusher() (owner uint64, crushed bool) {
	if !w.blocked {
		return 0, false
	}
	if owner, sealed := w.sealedIn(false); sealed {
		return owner, true
	}
	if hits := w.Touching(-w.Config.Radius / 4); len(hits) > 0 {
		return hits[0].Owner, true
	}
	return 0, false
}
