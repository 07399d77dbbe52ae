package walk

import (
	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/internal/bodies/solid"
)

// Widths, in metres, of a model's closed shell.
const (
	hallWidth = 12 // from here it may be a room, however its faces are wound
	skyWidth  = 40 // from here it is a room even if it has moved over the capsule
)

// sealedIn returns the closed mesh that has the capsule's middle inside it.
// Triangles collide on both sides, so pushing cannot free it from one. A model
// that has never moved is looked at only if still is true: nobody walks into it.
func (w *Walker) sealedIn(still bool) (owner uint64, sealed bool) {
	middle := w.above(w.Config.Height / 2)
	w.meshes = w.World.MeshesAround(w.meshes[:0], middle, w.Filter)
	for i := range w.meshes {
		c := &w.meshes[i]
		filled, moves := c.Shape.Mesh().Solid(), w.moves(c.Owner)
		if !filled && !moves && !still {
			continue
		}
		shell, inside := solid.Enclose(c, middle)
		if inside && (filled || !w.isRoom(c.Owner, &shell, middle) && shell.Walled(c, middle)) {
			return c.Owner, true
		}
	}
	return 0, false
}

func (w *Walker) sealed() bool {
	_, sealed := w.sealedIn(false)
	return sealed
}

func (w *Walker) moves(owner uint64) bool { return w.Moves != nil && w.Moves(owner) }

// isRoom tells a model's room from its blocks. Winding alone does not, since a room is often a plain cube.
func (w *Walker) isRoom(owner uint64, shell *solid.Shell, middle mgl64.Vec3) bool {
	looksLikeBlock := shell.Outward && shell.Width() < hallWidth
	if !w.moves(owner) {
		return !looksLikeBlock || !w.hasGroundBeside(shell, middle)
	}
	// A shell that moves is a cabin to one who rides in it, and a trap to one who stood on still ground.
	rides := w.State.Ground == donburi.Null || w.moves(uint64(w.State.Ground))
	return !looksLikeBlock && (rides || shell.Width() >= skyWidth)
}

func (w *Walker) hasGroundBeside(shell *solid.Shell, middle mgl64.Vec3) bool {
	const beyond = 0.1 // metres
	for i := 1; i <= 4; i++ {
		if _, ok := w.down(middle.Add(solid.Rays[i].Mul(shell.Exits[i]+beyond)), groundReach, needle); ok {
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
