package qcam

import "slices"

// LockState lasts for one lock.
type LockState struct {
	Shot  LockOn
	Flick Flick
}

// lockOn picks, changes and lets go of an enemy, and submits the shot that holds it in frame.
func lockOn(c *Camera) {
	if Active(c, "lock_on", &c.LockOn) {
		c.chooseEnemy()
		if enemy, ok := c.lockedEnemy(c.Context.Input.Enemies); ok && c.holdEnemy(enemy) {
			return
		}
	}
	c.Locked, c.LockOn.State = 0, LockState{}
	c.Manager.Remove(lockOnModeID)
}

func (c *Camera) lockedEnemy(enemies []Enemy) (Enemy, bool) {
	i := slices.IndexFunc(enemies, func(e Enemy) bool { return e.Owner == c.Locked })
	if i < 0 || c.Locked == 0 {
		return Enemy{}, false
	}
	return c.frame.enemyIn(enemies[i]), true
}

func (f *frame) enemyIn(e Enemy) Enemy {
	return Enemy{e.Owner, f.pointIn(e.Position), f.lengthIn(e.Radius)}
}

func (c *Camera) chooseEnemy() {
	x, in, config := &c.Context, &c.Context.Input, c.LockOn.Config
	current, locked := c.lockedEnemy(in.Enemies)
	side := 0
	if locked && !c.Preferences.IgnoreFlicks {
		look := Look{Mouse: in.Mouse.Mul(c.Preferences.MouseSensitivity)}
		if in.Stick.Len() > c.Preferences.deadZone(0) {
			look.Stick = in.Stick
		}
		side = c.LockOn.State.Flick.Update(config, look, x.DT)
	}
	chosen := -1
	switch {
	case in.LockOn && locked:
		c.Locked = 0
	case in.LockOn:
		chosen = pickEnemy(config, x.View, x.Anchor(), candidates{in.Enemies, &c.frame}, x.Scenery)
	case side != 0:
		chosen = nextEnemy(config, current.Position, side, x.Anchor(), &x.View.Position, candidates{in.Enemies, &c.frame}, x.Scenery)
	}
	if chosen >= 0 {
		c.Locked = in.Enemies[chosen].Owner
	}
}

func (c *Camera) holdEnemy(enemy Enemy) bool {
	x, config := &c.Context, c.LockOn.Config
	shot, holds := c.LockOn.State.Shot.update(config, c.withLens(x.Desired), fighter{x.Anchor(), x.AnchorHeight, c.armScale()}, enemy, x.Scenery, x.easingTime(true))
	if holds {
		c.Orbit.State.Yaw = shot.Angles().Yaw // so that letting go leaves the view where it is
		c.submitShot(ModeSpec{ID: lockOnModeID, Type: "lock_on", Priority: LockOnPriority, Active: true, Shot: shot, BlendTime: config.BlendTime, Agile: true})
	}
	return holds
}
