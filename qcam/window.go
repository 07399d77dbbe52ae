package qcam

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// window is the part of the screen in which the chest must stay, and how far the view may turn to hold it there.
type window struct {
	slopes    mgl64.Vec2 // tangents of the angles to its side and to its top
	pitch     float64    // of the view that the player chose
	low, high mgl64.Vec2 // the limits of the turn, in degrees of yaw and pitch
}

// windowOf returns the window of a lens at a chosen pitch, for an eye some metres
// above the chest. Its limits keep the way ahead on screen, and forward near the top of it.
func (c *Camera) windowOf(fov, pitch, above float64) window {
	const widest = 1.6               // a slope: a very wide window stretches what is farther out
	const aheadShare = 0.86          // of the screen, within which the way ahead stays
	const wholeFighter = 0.8         // of its width: in a fight more than the chest must show
	const walking, widely = 19.5, 34 // degrees of yaw
	config, slope, aspect := &c.InFrame.Config, halfTangent(fov), c.Context.View.Aspect
	w := window{slopes: mgl64.Vec2{min(slope*aspect*config.Width, widest), slope * config.Height}, pitch: pitch}
	most, aside := config.MaxTurn, lerp(walking, widely, smoothstep(pitch/15)) // looking up, the eye cannot rise instead
	if c.Locked != 0 {
		aside = widely
		w.slopes[0] *= wholeFighter
	}
	aside = min(aside, aheadShare*degreesOf(slope*aspect))
	toAhead, free := c.aheadPitch(above)-pitch, c.freedomToTurn()
	w.low = mgl64.Vec2{min(aside, most), clamp(aheadShare*fov/2-toAhead, 0, most)}.Mul(-free)
	w.high = mgl64.Vec2{min(aside, most), clamp(aheadShare*fov/2+toAhead, 0, most)}.Mul(free)
	return w
}

// aheadPitch returns the pitch at which an eye sees the way ahead, or the locked enemy. The eye is some metres above the chest.
func (c *Camera) aheadPitch(above float64) float64 {
	const ahead = 6 // metres
	x := &c.Context
	if enemy, locked := c.lockedEnemy(x.Input.Enemies); locked {
		return AnglesToward(enemy.Position.Sub(x.Anchor().Add(worldUp.Mul(above)))).Pitch
	}
	return degreesOf(-above / (ahead * x.size))
}

// freedomToTurn is the share of its turning and widening that the player allows the view. Locking on asks for all of it.
func (c *Camera) freedomToTurn() float64 {
	if c.Locked != 0 {
		return 1
	}
	return c.autoTurn()
}

func degreesOf(slope float64) float64 { return mgl64.RadToDeg(math.Atan(slope)) }

func (w *window) limited(turn mgl64.Vec2) mgl64.Vec2 {
	return mgl64.Vec2{clamp(turn[0], w.low[0], w.high[0]), clamp(turn[1], w.low[1], w.high[1])}
}

// turnToward returns the least yaw and pitch that bring a direction into the window. Its yaw is counted from the chosen one.
func (w *window) turnToward(direction Angles) (turn mgl64.Vec2) {
	up, level := math.Sincos(mgl64.DegToRad(direction.Pitch))
	top := degreesOf(w.slopes[1])
	for range 2 { // each of the two changes what the other needs
		sin, cos := math.Sincos(mgl64.DegToRad(w.pitch + turn[1]))
		lean := w.slopes[0] * cos
		side := degreesOf(lean) + mgl64.RadToDeg(math.Asin(clamp(w.slopes[0]*up*sin/(max(level, tiny)*math.Hypot(1, lean)), -1, 1)))
		turn[0] = beyond(direction.Yaw, max(side, 0))
		ahead := level * math.Cos(mgl64.DegToRad(direction.Yaw-turn[0]))
		turn[1] = beyond(mgl64.RadToDeg(math.Atan2(up, ahead))-w.pitch, top)
		if turn[1] == 0 {
			break
		}
	}
	return turn
}

// beyond returns by how much an angle passes a limit, either way.
func beyond(angle, limit float64) float64 { return angle - clamp(angle, -limit, limit) }

// bothTurns multiplies the limit on a yaw or a pitch, for the two together.
const bothTurns = 1.5

// capped scales a turn down to a limit.
func capped(turn mgl64.Vec2, most float64) mgl64.Vec2 {
	yaw, pitch := math.Abs(turn[0]), math.Abs(turn[1])
	return turn.Mul(min(most/max(yaw, pitch, (yaw+pitch)/bothTurns, tiny), 1))
}
