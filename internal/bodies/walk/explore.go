package walk

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/ecs/components"
)

// StandAt sets the capsule on the ground at about a point, with a fresh state,
// and reports whether there is room to stand there.
func (w *Walker) StandAt(ground mgl64.Vec3) bool {
	const clear = 0.2 // metres: on a slope, the capsule rests above the point under it
	if w.State == nil {
		w.State = &components.CharacterState{}
	}
	*w.State = components.CharacterState{Grounded: true, GroundHeight: ground[1]}
	w.Feet = ground.Add(up.Mul(clear))
	return w.land(clear+0.05) && w.Fits() && math.Hypot(w.Feet[0]-ground[0], w.Feet[2]-ground[2]) < 0.01
}

// WalkTo walks straight toward a point for as long as reaching it should take,
// and reports whether it came to stand there, at any height.
func (w *Walker) WalkTo(goal mgl64.Vec3) bool {
	const dt, arrived, longestFall = 1.0 / 30, 0.05, 45 // seconds, metres, steps
	remaining := func() mgl64.Vec3 { return mgl64.Vec3{goal[0] - w.Feet[0], 0, goal[2] - w.Feet[2]} }
	stride := w.Config.WalkSpeed * dt
	for range int(remaining().Len()/stride) + 2 {
		if way := remaining(); way.Len() > arrived {
			way = way.Mul(min(stride/way.Len(), 1) / dt)
			w.State.Velocity[0], w.State.Velocity[2] = way[0], way[2]
			w.Step(mgl64.Vec3{}, dt)
		}
	}
	w.State.Velocity[0], w.State.Velocity[2] = 0, 0
	for i := 0; i < longestFall && !w.State.Grounded; i++ {
		w.Step(mgl64.Vec3{}, dt)
	}
	return w.State.Grounded && remaining().Len() < w.Config.Radius/2
}

// StandBelow is [Walker.StandAt] on the first surface within drop metres under
// a point. The inside of a closed block is no place to stand.
func (w *Walker) StandBelow(point mgl64.Vec3, drop float64) bool {
	hit, found := w.down(point, drop, needle)
	if !found || !w.StandAt(hit.Point) {
		return false
	}
	_, sealed := w.sealedIn(true)
	return !sealed
}
