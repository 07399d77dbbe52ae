package qcam

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// FramingConfig tunes [Framing].
type FramingConfig struct {
	Margin      float64 `range:"0,0.45"` // the share of the screen kept free at each edge
	MinDistance float64 `range:"0.5,20" unit:"m"`
	MaxDistance float64 `range:"1,60" unit:"m"` // past it, the field of view widens instead
	FOV         float64 `range:"10,150" unit:"°"`
	MaxFOV      float64 `range:"10,170" unit:"°"`
	Yaw         float64 `range:"-180,180" unit:"°"`
	Pitch       float64 `range:"-90,90" unit:"°"`
	MaxTurn     float64 `range:"0,180" unit:"°"` // from Yaw, to stay side-on to two subjects
	TurnSpeed   float64 `range:"0,360" unit:"°/s"`
	Lag         float64 `range:"0,2" unit:"s"`
	BlendTime   float64 `range:"0,2" unit:"s"`
}

// DefaultFramingConfig returns the settings of the versus scene.
func DefaultFramingConfig() FramingConfig {
	return FramingConfig{
		Margin: 0.08, MinDistance: 6, MaxDistance: 14, FOV: 42, MaxFOV: 140, Pitch: -10, MaxTurn: 40, TurnSpeed: 60, Lag: 0.25, BlendTime: 0.5,
	}
}

func (FramingConfig) defaults() FramingConfig { return DefaultFramingConfig() }

// Validate lists the fields that cannot be used.
func (c FramingConfig) Validate() Issues {
	check := configChecker()
	check.margin("margin", c.Margin)
	check.positive("min_distance", c.MinDistance)
	check.require(c.MaxDistance >= c.MinDistance && finite(c.MaxDistance), "max_distance", "must be finite, and not below min_distance")
	check.fov("fov", c.FOV)
	check.require(c.MaxFOV >= c.FOV && validFOV(c.MaxFOV), "max_fov", "must be from fov to below 180 degrees")
	check.number("yaw", c.Yaw)
	check.pitch("pitch", c.Pitch)
	check.notNegative("max_turn", c.MaxTurn)
	check.notNegative("turn_speed", c.TurnSpeed)
	check.notNegative("lag", c.Lag)
	check.notNegative("blend_time", c.BlendTime)
	return check.issues
}

// Framing keeps any number of subjects inside a margin: by distance, and then
// by field of view. It widens at once and closes in slowly. With exactly two it
// stays side-on to them. The zero Framing starts on its subjects: assign it to cut.
type Framing struct {
	started  bool    `save:"started"`
	turn     float64 `save:"turn"` // degrees from the config's yaw
	distance float64 `save:"distance"`
	shot     Shot    `save:"shot"`
}

var (
	noSubject = Issues{{InvalidState, "subjects", "has none with a weight above 0 and a finite position"}}
	oneSpot   = Issues{{InvalidState, "subjects", "are two on one spot, which have no side to be seen from"}}
)

// Update returns the shot after dt seconds, for a window of the given aspect.
// With bad settings or no subject it returns the last shot, which is not Valid
// before the first, and says why. Two subjects on one spot are framed, with an issue.
func (f *Framing) Update(c FramingConfig, subjects []Subject, aspect float64, scenery Scenery, dt float64) (Shot, Issues) {
	const slack, probe = 1.08, 0.4 // room to move before the edge pushes; metres
	check := checker{issues: c.Validate(), code: InvalidState}
	check.positive("aspect", aspect)
	if check.issues != nil {
		return f.shot, check.issues
	}
	centre, pair, count := gather(subjects)
	if count == 0 || !finiteVec(centre) {
		return f.shot, noSubject
	}
	dt = elapsed(dt)
	if !f.started {
		dt = math.MaxFloat32
	}
	var issues Issues
	if count == 2 {
		f.turnSideOn(&c, pair[1].Sub(pair[0]), dt)
		if distance(pair[0], pair[1]) < 1e-6 {
			issues = oneSpot
		}
	}
	for k := range centre {
		centre[k] = settle(f.shot.Pivot[k], centre[k], c.Lag, dt)
	}
	angles := Angles{c.Yaw + f.turn, c.Pitch}
	fit := fitting{Pose{centre, angles.Rotation()}, aspect, 1 - 2*c.Margin, subjects}
	needed := fit.distance(c.FOV)
	farthest := max(scenery.reach(Sweep{centre, angles.Forward().Mul(-1), c.MaxDistance, probe}), c.MinDistance)
	f.distance = clamp(max(settle(f.distance, clamp(needed*slack, c.MinDistance, farthest), c.Lag, dt), needed), c.MinDistance, farthest)
	fov := clamp(fit.fov(f.distance), c.FOV, c.MaxFOV)
	f.started, f.shot = true, ArmShot(centre, angles, f.distance, max(settle(f.shot.FOV, fov, c.Lag, dt), fov))
	return f.shot, issues
}

// gather returns the weighted centre of the subjects that count, the first two, and how many there are.
func gather(subjects []Subject) (centre mgl64.Vec3, pair [2]mgl64.Vec3, count int) {
	total := 0.0
	for i := range subjects {
		if s := &subjects[i]; s.counts() {
			total += s.Weight
			centre, pair[min(count, 1)], count = lerpVec(centre, s.Position, s.Weight/total), s.Position, count+1
		}
	}
	return centre, pair, count
}

// turnSideOn turns toward the nearer of the two sides of a line, which does not
// change when its ends cross over. While they are close it holds still, since
// the line spins as they pass.
func (f *Framing) turnSideOn(c *FramingConfig, line mgl64.Vec3, dt float64) {
	const holdWithin, followFrom = 2, 3.5 // metres apart
	near := f.turn
	if c.MaxTurn < 90 { // only one side is within reach
		near = 0
	}
	goal := near + math.Remainder(AnglesToward(line).Yaw+90-c.Yaw-near, 180)
	if c.MaxTurn < 180 {
		goal = clamp(goal, -c.MaxTurn, c.MaxTurn)
	}
	apart := smoothstep((math.Hypot(line[0], line[2]) - holdWithin) / (followFrom - holdWithin))
	f.turn = wrapDegrees(approach(f.turn, settle(f.turn, goal, c.Lag, dt), c.TurnSpeed*apart*dt))
}
