package overlay

import (
	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/ecs/systems"
	"github.com/quell-go/quell/qcam"
)

// onScreen returns where a world point is drawn, if it is in front of the camera.
func (o *Overlay) onScreen(point mgl64.Vec3) (mgl64.Vec2, bool) {
	at, inFront := o.view.Project(point)
	return mgl64.Vec2{(1 + at[0]) / 2 * o.width, (1 - at[1]) / 2 * o.height}, inFront
}

func (o *Overlay) position(entity donburi.Entity, lift float64) mgl64.Vec3 {
	return relations.WorldPose(o.world, entity).Position.Add(mgl64.Vec3{0, lift, 0})
}

// drawSights marks the locked enemy, or the middle of an aiming view.
func (o *Overlay) drawSights() {
	camera, _ := relations.CameraIn(o.world, o.seat)
	at, radius, shade, shown := mgl64.Vec2{o.width / 2, o.height / 2}, 9.0, paper, walking(o.world, camera) == qcam.WalkAiming
	if enemy, locked := relations.Lock(o.world, camera); locked && !shown {
		height := 0.0
		if ball := components.Get(o.world, enemy, components.Enemy); ball != nil {
			height = ball.Height
		}
		at, shown = o.onScreen(o.position(enemy, height))
		radius, shade = 16, gold
	}
	if shown {
		o.ring(at, radius, 5, ink)
		o.ring(at, radius, 2.5, shade)
		o.dot(at, 2, shade)
	}
	if walking(o.world, camera) == qcam.WalkAiming && o.view.ArmLength() > 0.5 {
		o.drawObstruction(camera)
	}
}

// drawObstruction crosses out the place where a shot would stop short of the crosshair.
func (o *Overlay) drawObstruction(camera donburi.Entity) {
	const reach, size = 100, 6 // metres; pixels
	aim, _ := systems.AimPoint(o.world, camera, reach)
	if at, inFront := o.onScreen(aim.Hit); aim.Obstructed && inFront {
		for _, arm := range []mgl64.Vec2{{size, size}, {size, -size}} {
			o.path([]mgl64.Vec2{at.Sub(arm), at.Add(arm)}, 2.5, coral)
		}
	}
}
