package qcam

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// LockOnConfig tunes [LockOn].
type LockOnConfig struct {
	Range        float64 `range:"1,60" unit:"m"` // within which an enemy can be picked
	ReleaseRange float64 `range:"1,80" unit:"m"` // beyond which it is let go
	HiddenTime   float64 `range:"0,10" unit:"s"` // out of sight before it is let go
	FlickPixels  float64 `range:"5,400"`         // of quick mouse motion that pick the next enemy
	TurnSpeed    float64 `range:"30,900" unit:"°/s"`
	Lag          float64 `range:"0,1" unit:"s"`
	SideAngle    float64 `range:"-45,45" unit:"°"` // off the line to the enemy, so that the player does not hide it
	Pitch        float64 `range:"-60,20" unit:"°"`
	Margin       float64 `range:"0,0.45"`        // the share of the screen kept free at each edge
	MaxLength    float64 `range:"1,30" unit:"m"` // past it, the field of view widens instead
	BlendTime    float64 `range:"0,2" unit:"s"`
}

// DefaultLockOnConfig returns the settings of the guarded and shoulder profiles.
func DefaultLockOnConfig() LockOnConfig {
	return LockOnConfig{
		Range: 20, ReleaseRange: 26, HiddenTime: 2, FlickPixels: 60, TurnSpeed: 240, Lag: 0.12,
		SideAngle: 10, Pitch: -16, Margin: 0.06, MaxLength: 10, BlendTime: 0.35,
	}
}

func (LockOnConfig) defaults() LockOnConfig { return DefaultLockOnConfig() }

// Validate lists the fields that cannot be used.
func (c LockOnConfig) Validate() Issues {
	check := configChecker()
	check.positive("range", c.Range)
	check.require(c.ReleaseRange >= c.Range && finite(c.ReleaseRange), "release_range", "must be finite, and not below range")
	check.notNegative("hidden_time", c.HiddenTime)
	check.positive("flick_pixels", c.FlickPixels)
	check.positive("turn_speed", c.TurnSpeed)
	check.notNegative("lag", c.Lag)
	check.number("side_angle", c.SideAngle)
	check.pitch("pitch", c.Pitch)
	check.margin("margin", c.Margin)
	check.positive("max_length", c.MaxLength)
	check.notNegative("blend_time", c.BlendTime)
	return check.issues
}

// Enemy is something that can be locked on to.
type Enemy struct {
	Owner    uint64     // of its collider, which does not hide it
	Position mgl64.Vec3 // its middle
	Radius   float64    // metres, to keep in frame
}

// LockOn is the shot that keeps the player and one enemy in frame. The zero
// LockOn starts from the base shot: assign it when a lock begins.
type LockOn struct {
	started bool    `save:"started"`
	angles  Angles  `save:"angles"`
	lift    float64 `save:"lift"` // metres, of the pivot
	length  float64 `save:"length"`
	fov     float64 `save:"fov"`
	hidden  float64 `save:"hidden"` // seconds
}

// Update returns the shot after dt seconds, and whether the lock should hold.
// base is the follow camera's view at full length, and anchor the player's chest.
func (l *LockOn) Update(c LockOnConfig, base View, anchor mgl64.Vec3, enemy Enemy, scenery Scenery, dt float64) (shot Shot, holds bool) {
	return l.update(c, base, fighter{anchor, ChestHeight, 1}, enemy, scenery, dt)
}

func (l *LockOn) update(c LockOnConfig, base View, player fighter, enemy Enemy, scenery Scenery, dt float64) (shot Shot, holds bool) {
	const (
		playerRadius           = 0.7      // metres round the chest
		holdWithin, followFrom = 0.3, 1.2 // metres: nearer than this, the way to the enemy spins
		highestLift, widestFOV = 3, 140
	)
	anchor := player.chest
	if c.Validate() != nil || !base.Valid() || !(base.Aspect > 0) || !finiteVec(anchor) || !finiteVec(enemy.Position) {
		return base.Shot, false
	}
	dt = elapsed(dt)
	if !l.started {
		*l = LockOn{started: true, angles: base.Angles(), length: base.ArmLength(), fov: base.FOV}
	}
	way := enemy.Position.Sub(anchor)
	level := math.Hypot(way[0], way[2])
	turn := wrapDegrees(AnglesToward(way).Yaw + c.SideAngle - l.angles.Yaw)
	l.angles.Yaw = wrapDegrees(l.angles.Yaw + approach(0, settle(0, turn, c.Lag, dt), c.TurnSpeed*dt*smoothstep((level-holdWithin)/(followFrom-holdWithin))))
	// The rise is seen from the eye, not from the player, so an enemy overhead does not flip the view.
	rise := mgl64.RadToDeg(math.Atan2(way[1], level+base.ArmLength()))
	pitch, lift := clamp(c.Pitch+rise/2, -80, 80), clamp(way[1]*0.4/(1+level/4), 0, highestLift)
	subjects := [3]Subject{{anchor, playerRadius * player.size, 1}, {enemy.Position, enemy.Radius, 1}}
	if share := enemy.hugeness(player.size); share > 0 {
		const roomPerRadius = 1.5 // metres from the middle of the screen to its top, at the pivot
		upward, raised := l.lookUp(base, player, enemy, scenery)
		pitch, lift = lerp(pitch, upward, share), lerp(lift, raised, share)
		subjects[2] = player.feet()
		c.MaxLength = max(c.MaxLength, share*roomPerRadius*enemy.Radius/halfTangent(base.FOV))
	}
	l.angles.Pitch = settle(l.angles.Pitch, pitch, 2*c.Lag, dt)
	l.lift = settle(l.lift, lift, c.Lag, dt)
	fit := fitting{Pose{base.Pivot.Add(worldUp.Mul(l.lift)), l.angles.Rotation()}, base.Aspect, 1 - 2*c.Margin, subjects[:]}
	l.length = settle(l.length, clamp(fit.distance(base.FOV), base.ArmLength(), max(c.MaxLength, base.ArmLength())), 2*c.Lag, dt)
	fov := clamp(fit.fov(l.length), base.FOV, max(widestFOV, base.FOV))
	l.fov = max(settle(l.fov, fov, 2*c.Lag, dt), fov)

	shot = ArmShot(fit.pivot.Position, l.angles, l.length, l.fov)
	l.hidden += dt
	if scenery.sees(anchor, enemy) || scenery.shows(scenery.eyeOf(shot), enemy) {
		l.hidden = 0
	}
	return shot, distance(anchor, enemy.nearPart(anchor)) <= c.ReleaseRange && l.hidden <= c.HiddenTime
}
