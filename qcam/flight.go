package qcam

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// FlightConfig tunes a free camera.
type FlightConfig struct {
	Speed      float64 `range:"0.1,50" unit:"m/s"`
	FastSpeed  float64 `range:"0.1,100" unit:"m/s"`
	MouseSpeed float64 `range:"0,1" unit:"°/pixel"`
	WheelStep  float64 `range:"1,2" unit:"×"` // what one notch multiplies the speed by
}

// DefaultFlightConfig returns the settings of the game's free camera.
func DefaultFlightConfig() FlightConfig {
	return FlightConfig{Speed: 5, FastSpeed: 15, MouseSpeed: 0.15, WheelStep: 1.2}
}

// FlightInput is one tick of a free camera's controls.
type FlightInput struct {
	Move  mgl64.Vec3 // right, up and forward, each −1 to 1
	Mouse mgl64.Vec2 // pixels right and down
	Wheel float64    // notches up
	Fast  bool
}

// Flight is a camera that flies where it is steered, with no collision or inertia.
type Flight struct {
	Position mgl64.Vec3
	Angles
	Notches float64 // how far the wheel has scaled the speed
}

// maxNotches keeps the speed recoverable: at the default step, within about 40×.
const maxNotches = 20

// Update flies for dt seconds. Values that are not finite move nothing.
func (f *Flight) Update(c FlightConfig, in FlightInput, dt float64) {
	f.Yaw = wrapDegrees(f.Yaw - orZero(in.Mouse[0]*c.MouseSpeed))
	f.Pitch = clamp(f.Pitch-orZero(in.Mouse[1]*c.MouseSpeed), -90, 90)
	f.Notches = clamp(f.Notches+orZero(in.Wheel), -maxNotches, maxNotches)

	speed := c.Speed
	if in.Fast {
		speed = c.FastSpeed
	}
	speed *= math.Pow(c.WheelStep, f.Notches)
	way := f.Right().Mul(in.Move[0]).Add(worldUp.Mul(in.Move[1])).Add(f.Forward().Mul(in.Move[2]))
	if step := way.Mul(speed * elapsed(dt) / max(way.Len(), 1)); finiteVec(step) {
		f.Position = f.Position.Add(step)
	}
}

// Pose returns where the camera is and how it is turned.
func (f Flight) Pose() Pose { return Pose{f.Position, f.Rotation()} }
