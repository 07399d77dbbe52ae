package systems

import (
	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/qcam"
)

const lockOnModeID = "camera.lock_on"

// lockOn picks, changes and lets go of an enemy, and submits the shot that holds it in frame.
func lockOn(w donburi.World) {
	eachTracking(w, func(camera donburi.Entity, t *components.TrackingData) {
		part := enabled(w, camera, components.LockOn)
		if part != nil && onScreen(w, camera) {
			chooseEnemy(w, camera, t, part)
		}
		if locked, _ := relations.Lock(w, camera); part != nil {
			if enemy, ok := enemyOf(w, locked); ok && holdEnemy(w, camera, t, part, enemy) {
				return
			}
			part.State = components.LockState{}
		}
		relations.Unlock(w, camera)
		withdraw(w, camera, lockOnModeID)
	})
}

func chooseEnemy(w donburi.World, camera donburi.Entity, t *components.TrackingData, part *components.LockOnData) {
	frame := components.Frame.Of(w)
	entity, _ := relations.Lock(w, camera)
	current, locked := enemyOf(w, entity)
	side := 0
	if locked && components.Cursor.Of(w).Captured {
		side = part.State.Flick.Update(part.Config, qcam.Look{Mouse: frame.Input.Mouse, Stick: frame.Input.RightStick}, frame.DT)
	}
	switch pressed := frame.Pressed(input.LockOn); {
	case pressed && locked:
		relations.Unlock(w, camera)
	case pressed:
		enemies := listEnemies(w)
		lockTo(w, camera, enemies, qcam.PickEnemy(part.Config, components.Get(w, camera, components.Camera).View, t.Chest(), enemies, t.Scenery))
	case side != 0:
		enemies := listEnemies(w)
		lockTo(w, camera, enemies, qcam.NextEnemy(part.Config, current.Position, side, t.Chest(), enemies, t.Scenery))
	}
}

func lockTo(w donburi.World, camera donburi.Entity, enemies []qcam.Enemy, index int) {
	if index >= 0 {
		_ = relations.SetLock(w, camera, donburi.Entity(enemies[index].Owner)) // both were just seen alive
	}
}

func holdEnemy(w donburi.World, camera donburi.Entity, t *components.TrackingData, part *components.LockOnData, enemy qcam.Enemy) bool {
	shot, holds := part.State.Shot.Update(part.Config, withLens(w, camera, t.Desired), t.Chest(), enemy, t.Scenery, easingTime(w, t, true))
	if holds {
		// The orbit comes along, so that letting go leaves the view where it is.
		components.Get(w, camera, components.Orbit).State.Yaw = shot.Angles().Yaw
		submitShot(w, camera, t, qcam.ModeSpec{
			ID: lockOnModeID, Type: "lock_on", Priority: LockOnPriority, Active: true, Shot: shot, BlendTime: part.Config.BlendTime,
		})
	}
	return holds
}

func listEnemies(w donburi.World) []qcam.Enemy {
	s := scratchSpace.Of(w)
	s.enemies = s.enemies[:0]
	components.Each(w, components.Enemy, func(entity donburi.Entity, _ *components.SubjectData) {
		if enemy, ok := enemyOf(w, entity); ok {
			s.enemies = append(s.enemies, enemy)
		}
	})
	return s.enemies
}

// enemyOf describes any placed entity, so that relations.SetLock works on all.
func enemyOf(w donburi.World, entity donburi.Entity) (qcam.Enemy, bool) {
	pose := components.Get(w, entity, components.WorldTransform)
	if pose == nil {
		return qcam.Enemy{}, false
	}
	enemy := qcam.Enemy{Owner: uint64(entity), Position: pose.Position}
	if ball := components.Get(w, entity, components.Enemy); ball != nil {
		enemy.Position, enemy.Radius = pose.ToWorld(mgl64.Vec3{0, ball.Height, 0}), ball.Radius
	}
	return enemy, true
}
