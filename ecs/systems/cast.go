package systems

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/qcam"
)

// Cast returns the first entity whose collider a ray or a sphere meets, and
// where; or donburi.Null. A ray is a sweep of radius 0. It passes through
// sensors, what characters walk through, and the caster with all that it
// carries or rides. The caster may be donburi.Null.
func Cast(w donburi.World, caster donburi.Entity, sweep qcam.Sweep) (donburi.Entity, qcam.Hit) {
	if !mirror.Of(w).watching {
		propagate(w) // before the first tick, no collider has been placed
	}
	s := stepper.Of(w)
	s.passed = appendOwn(s.passed[:0], w, caster, moverOf(w, caster))
	if length := sweep.Direction.Len(); length > 0 {
		sweep.Direction = sweep.Direction.Mul(1 / length)
	}
	hit, found := components.Collision.Of(w).SweepSphere(sweep, qcam.Filter{Exclude: components.LayerWalkThrough, Ignore: s.passed})
	if !found {
		return donburi.Null, qcam.Hit{}
	}
	return donburi.Entity(hit.Owner), hit
}
