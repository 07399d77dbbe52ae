package qcam

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// mostUndone is the share of look input that the turn toward the target may take back.
const mostUndone = 0.8

// hand is what the player has lately done to the orbit.
type hand struct {
	angles Angles     `save:"angles"` // of the orbit, on the last tick
	way    mgl64.Vec2 `save:"way"`    // the last change of its yaw and of its pitch; zero after a pause
	paused mgl64.Vec2 `save:"paused"` // seconds since each
}

// observe returns the degrees by which look input has turned the orbit on this tick.
func (h *hand) observe(orbit *OrbitPart, dt float64) (looked mgl64.Vec2) {
	const longestGap = 0.06 // seconds: a slow mouse does not report on every tick
	if orbit.Looked {
		looked = mgl64.Vec2{wrapDegrees(orbit.State.Yaw - h.angles.Yaw), orbit.State.Pitch - h.angles.Pitch}
	}
	h.angles = orbit.State.Angles
	for i, degrees := range looked {
		h.paused[i] = min(h.paused[i]+dt, longestGap)
		if math.Abs(degrees) > tiny {
			h.way[i], h.paused[i] = degrees, 0
		} else if h.paused[i] == longestGap {
			h.way[i] = 0
		}
	}
	return looked
}

// holds returns the ways in which yaw and pitch may not be turned back. Pitch is held only while it is
// the larger part of the motion: a sideways stroke is never quite level, and must not stop the eye from rising.
func (h *hand) holds() mgl64.Vec2 {
	if math.Abs(h.way[1]) > math.Abs(h.way[0]) {
		return h.way
	}
	return mgl64.Vec2{h.way[0], 0}
}

// yield keeps a change of the turn from undoing what the hand does.
func (h *hand) yield(change, looked mgl64.Vec2) mgl64.Vec2 {
	for i, way := range h.holds() {
		if most := -mostUndone * looked[i]; (change[i]-most)*way < 0 {
			change[i] = most
		}
	}
	if looked.Len() < 1e-6 {
		return change
	}
	undone := -change.Dot(looked) / looked.LenSqr()
	return change.Add(looked.Mul(max(undone-mostUndone, 0)))
}

// heldByHand narrows a window's turn to what look input will let it reach.
func (c *Camera) heldByHand(w window) window {
	const ahead = 0.9 // seconds
	state, rate := &c.InFrame.State, c.Detour.State.motion.turn
	for i, way := range state.hand.holds() {
		slack := mostUndone * math.Abs([2]float64{rate.Yaw, rate.Pitch}[i]) * ahead
		if way > 0 {
			w.low[i] = clamp(state.turn[i]-slack, w.low[i], w.high[i])
		} else if way < 0 {
			w.high[i] = clamp(state.turn[i]+slack, w.low[i], w.high[i])
		}
	}
	return w
}
