package qcam

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl64"
)

// noticeOwnCollider reports an arm that is blocked by the target itself: by a
// collider with the target's name, or by one that closes in round its chest.
func (c *Camera) noticeOwnCollider() {
	const bodyReach = 0.45 // of the target's height, from its chest
	x := &c.Context
	if !x.Ready || !x.Report.Blocked {
		return
	}
	owner, reach := x.Report.Hit.Owner, bodyReach*c.Target.Height*x.size
	if owner != 0 && owner == x.Input.Target || x.Report.Hit.Distance < reach && x.enclosedBy(owner, reach) {
		problem := fmt.Sprintf("is inside the collider of owner %d, which blocks the arm: if that is its own, put the owner in the filter's Ignore", owner)
		x.Issues = append(x.Issues, Issue{TargetInCollider, "the target", problem})
	}
}

// enclosedBy reports whether one owner lies within reach of the chest, above it and on every side.
func (x *Context) enclosedBy(owner uint64, reach float64) bool {
	for _, way := range [...]mgl64.Vec3{worldUp, {1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}} {
		if hit, ok := x.Scenery.Sweep(Sweep{x.Anchor(), way, reach, sweepSkin}); !ok || hit.Owner != owner {
			return false
		}
	}
	return true
}
