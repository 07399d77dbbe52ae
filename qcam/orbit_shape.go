package qcam

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// OrbitShapeConfig lets the arm and the lens follow the pitch. At the orbit's starting pitch they are as set.
type OrbitShapeConfig struct {
	UpLength   float64 `range:"0.1,2" unit:"×"` // at the limit of looking up
	DownLength float64 `range:"0.1,2" unit:"×"`
	UpFOV      float64 `range:"-30,30" unit:"°"` // added there
	DownFOV    float64 `range:"-30,30" unit:"°"`
	Clearance  float64 `range:"0,2" unit:"m"` // that the eye keeps above the feet, by shortening the arm
	Slope      float64 `range:"0,1"`          // the share of the ground's slope that the pitch follows

	WheelSetsLength bool    // in place of the field of view
	MinLength       float64 `range:"0.5,10" unit:"m"`
	MaxLength       float64 `range:"1,30" unit:"m"`
}

func (OrbitShapeConfig) defaults() OrbitShapeConfig {
	return OrbitShapeConfig{UpLength: 0.6, DownLength: 1.15, UpFOV: 8, Clearance: 0.4, Slope: 0.5, MinLength: 1.5, MaxLength: 12}
}

// Validate lists the fields that cannot be used.
func (c OrbitShapeConfig) Validate() Issues {
	check := configChecker()
	check.positive("up_length", c.UpLength)
	check.positive("down_length", c.DownLength)
	check.within("up_fov", c.UpFOV, -90, 90)
	check.within("down_fov", c.DownFOV, -90, 90)
	check.notNegative("clearance", c.Clearance)
	check.fraction("slope", c.Slope)
	check.positive("min_length", c.MinLength)
	check.positive("max_length", c.MaxLength)
	check.require(!(c.MinLength > c.MaxLength), "min_length", "must not be above max_length")
	return check.issues
}

// OrbitShape is the length that the wheel has chosen, and the slope of the ground.
type OrbitShape struct {
	started bool       `save:"started"`
	feet    mgl64.Vec3 `save:"feet"`
	uphill  mgl64.Vec3 `save:"uphill"` // level; its length is the rise for each metre
	wanted  float64    `save:"wanted"` // the logarithm of what the arm's length is multiplied by
	zoom    float64    `save:"zoom"`   // the logarithm of what the arm's length is multiplied by
}

func shapeOrbit(c *Camera) {
	if !Active(c, "orbit_shape", &c.OrbitShape) {
		return
	}
	x, config, s, orbit := &c.Context, &c.OrbitShape.Config, &c.OrbitShape.State, &c.Orbit.Config
	s.feelSlope(x)
	c.zoomByWheel()

	angles, rest := c.Orbit.State.Angles, clamp(orbit.Pitch, orbit.MinPitch, orbit.MaxPitch)
	up, down := orZero((angles.Pitch-rest)/(orbit.MaxPitch-rest)), orZero((rest-angles.Pitch)/(rest-orbit.MinPitch))
	up, down = smoothstep(clamp(up, 0, 1)), smoothstep(clamp(down, 0, 1))
	length := x.Centred.ArmLength() * math.Exp(s.zoom) * lerp(1, config.UpLength, up) * lerp(1, config.DownLength, down)
	if drop := length * math.Sin(mgl64.DegToRad(angles.Pitch)); drop > 0 {
		const least = 0.1 // metres of drop that are always allowed
		length *= softLimit(drop, max(x.Centred.Pivot[1]-x.Feet[1]-config.Clearance*x.size, least)) / drop
	}
	slope := mgl64.RadToDeg(math.Atan(s.uphill.Dot(Angles{Yaw: angles.Yaw}.Forward())))
	angles.Pitch = clamp(angles.Pitch+c.autoTurn()*config.Slope*slope, min(angles.Pitch, -89), max(angles.Pitch, 89))
	x.Centred = ArmShot(x.Centred.Pivot, angles, length, clamp(x.Centred.FOV+up*config.UpFOV+down*config.DownFOV, 1, widestFOV))
	x.Desired, x.Shot = x.Centred, x.Centred
}

// feelSlope averages the ground's slope over the way walked, so that standing still changes nothing.
func (s *OrbitShape) feelSlope(x *Context) {
	const memory, steepest = 2.5, 1 // metres; rise for each metre
	way := x.Feet.Sub(s.feet)
	level, walked := split(mgl64.Vec3{way[0], 0, way[2]})
	if !s.started || x.fresh() {
		s.uphill = mgl64.Vec3{}
	} else if walked > tiny && !x.Input.Airborne {
		s.uphill = lerpVec(level.Mul(clamp(way[1]/walked, -steepest, steepest)), s.uphill, math.Exp(-walked/memory))
	}
	s.started, s.feet = true, x.Feet
}

func (c *Camera) zoomByWheel() {
	const perNotch, lag = 0.12, 0.08 // about a share of the length; seconds
	config, s := &c.OrbitShape.Config, &c.OrbitShape.State
	if shown, _ := c.Manager.Winner(); !config.WheelSetsLength || c.Arm.Length <= 0 {
		s.wanted = 0
	} else if notches := orZero(c.Context.Input.Wheel); notches != 0 && !shown.hidesOrbit() {
		s.wanted = clamp(s.wanted-notches*perNotch, math.Log(config.MinLength/c.Arm.Length), math.Log(config.MaxLength/c.Arm.Length))
	}
	s.zoom = settle(s.zoom, s.wanted, lag, c.Context.DT)
}
