package systems

import (
	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/qcam"
)

// lockOn lists the enemies for a camera.
func lockOn(w donburi.World, entity donburi.Entity, c *qcam.Camera, run func(*qcam.Camera)) {
	c.Context.Input.LockOn = pressedFor(w, entity, input.LockOn)
	c.Context.Input.Enemies = nil
	if c.Context.Input.LockOn || c.Locked != 0 {
		c.Context.Input.Enemies = listEnemies(w, donburi.Entity(c.Locked))
	}
	run(c)
	syncLock(w, entity, c)
}

// syncLock makes the relation follow the camera's Locked. Package relations keeps them in step the other way.
func syncLock(w donburi.World, entity donburi.Entity, c *qcam.Camera) {
	linked, _ := relations.Lock(w, entity)
	if locked := donburi.Entity(c.Locked); locked != linked && relations.SetLock(w, entity, locked) != nil {
		relations.Unlock(w, entity)
	}
}

// listEnemies also lists the locked entity, since relations.SetLock works on any that is placed.
func listEnemies(w donburi.World, locked donburi.Entity) []qcam.Enemy {
	s := scratchSpace.Of(w)
	s.enemies = s.enemies[:0]
	components.Each(w, components.Enemy, func(entity donburi.Entity, ball *components.SubjectData) {
		if pose := components.Get(w, entity, components.WorldTransform); pose != nil {
			s.enemies = append(s.enemies, qcam.Enemy{Owner: uint64(entity), Position: pose.ToWorld(mgl64.Vec3{0, ball.Height, 0}), Radius: ball.Radius})
		}
	})
	if pose := components.Get(w, locked, components.WorldTransform); pose != nil && components.Get(w, locked, components.Enemy) == nil {
		s.enemies = append(s.enemies, qcam.Enemy{Owner: uint64(locked), Position: pose.Position})
	}
	return s.enemies
}
