package qcam

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// RecentringConfig tunes [Recentring].
type RecentringConfig struct {
	Delay     float64 `range:"0,10" unit:"s"` // of moving without looking, before it starts
	TurnSpeed float64 `range:"5,360" unit:"°/s"`
	MinSpeed  float64 `range:"0,10" unit:"m/s"` // below which the player counts as still
}

// DefaultRecentringConfig returns gentle settings. No built-in profile switches it on.
func DefaultRecentringConfig() RecentringConfig {
	return RecentringConfig{Delay: 1.5, TurnSpeed: 60, MinSpeed: 1}
}

func (RecentringConfig) defaults() RecentringConfig { return DefaultRecentringConfig() }

// Validate lists the fields that cannot be used.
func (c RecentringConfig) Validate() Issues {
	check := configChecker()
	check.notNegative("delay", c.Delay)
	check.positive("turn_speed", c.TurnSpeed)
	check.notNegative("min_speed", c.MinSpeed)
	return check.issues
}

// Recentring turns the view back behind a moving player. The zero Recentring is ready.
type Recentring struct {
	waited float64 `save:"waited"` // seconds
}

// Update returns the yaw after dt seconds. looked says that the player turned the
// view on this tick. It leaves alone a player who runs toward the camera.
func (r *Recentring) Update(c RecentringConfig, yaw float64, velocity mgl64.Vec3, looked bool, dt float64) float64 {
	const towardCamera, startTime, lag = 150, 0.5, 0.3 // degrees, seconds, seconds
	turn := wrapDegrees(AnglesToward(velocity).Yaw - yaw)
	if looked || c.Validate() != nil || !(math.Hypot(velocity[0], velocity[2]) > c.MinSpeed) || !(math.Abs(turn) < towardCamera) {
		r.waited = 0
		return yaw
	}
	r.waited += elapsed(dt)
	speed := c.TurnSpeed * smoothstep((r.waited-c.Delay)/startTime)
	return wrapDegrees(yaw + approach(0, settle(0, turn, lag, elapsed(dt)), speed*elapsed(dt)))
}

// recentre turns the orbit back behind a moving target, once the player has stopped looking about, or when they ask.
func recentre(c *Camera) {
	swingBehind(c)
	if Active(c, "recentring", &c.Recentring) {
		in, orbit := &c.Context.Input, &c.Orbit.State
		yaw := c.Recentring.State.Update(c.Recentring.Config, orbit.Yaw, c.frame.velocityIn(in.Velocity), c.Orbit.Looked || in.Strafing, c.Context.DT)
		if share := c.autoTurn(); share < 1 {
			yaw = wrapDegrees(orbit.Yaw + share*wrapDegrees(yaw-orbit.Yaw))
		}
		orbit.Yaw = yaw
	}
}
