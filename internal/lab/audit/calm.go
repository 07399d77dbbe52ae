package audit

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/qcam"
)

const (
	nodDegrees = 5
	pumpGrowth = 0.35 // of the logarithm of the distance from eye to chest
	wayAhead   = 6    // metres from the chest, for a player of the default size
	lookingLow = -25  // degrees of chosen pitch, at or under which the player has not asked to see ahead
)

// Calm is how much a camera moves unasked, and whether it shows the way ahead.
type Calm struct {
	TurnPerMinute  float64 `json:"unasked_turn_per_minute"` // degrees
	FastestTurn    float64 `json:"fastest_unasked_turn"`    // degrees a second
	NodsPerMinute  float64 `json:"nods_per_minute"`
	PumpsPerMinute float64 `json:"pumps_per_minute"`
	Blind          float64 `json:"blind_share"`

	turn               millionths
	nods, pumps, blind int
}

// strokes follows a value that goes to and fro. The zero strokes takes its first in either direction.
type strokes struct {
	rise, fall      float64 // from the last low and the last high
	rising, falling bool    // the last stroke that was counted
}

// move reports whether a change takes the value over least from its last extreme, against the last stroke.
func (s *strokes) move(change, least float64) bool {
	s.rise, s.fall = max(s.rise+change, 0), max(s.fall-change, 0)
	switch {
	case s.rise > least && !s.rising:
		*s = strokes{rising: true}
	case s.fall > least && !s.falling:
		*s = strokes{falling: true}
	default:
		return false
	}
	return true
}

// tally adds one walk.
func (c *Calm) tally(frames []frame) {
	var yaw, pitch, distance strokes
	for i := range frames {
		f := &frames[i]
		count(&c.blind, f.blind && !f.authored)
		if !f.unasked {
			yaw, pitch, distance = strokes{}, strokes{}, strokes{}
			continue
		}
		turn := math.Abs(f.turn.Yaw) + math.Abs(f.turn.Pitch)
		c.turn.add(turn)
		c.FastestTurn = max(c.FastestTurn, math.Round(turn*hz*1e6)/1e6) // so that a camera that never turns has exactly 0
		count(&c.nods, yaw.move(f.turn.Yaw, nodDegrees))
		count(&c.nods, pitch.move(f.turn.Pitch, nodDegrees))
		count(&c.pumps, distance.move(f.growth, pumpGrowth))
	}
}

func (c *Calm) finish(frames float64) {
	minutes := frames / hz / 60
	c.TurnPerMinute, c.Blind = c.turn.over(minutes), float64(c.blind)/frames
	c.NodsPerMinute, c.PumpsPerMinute = float64(c.nods)/minutes, float64(c.pumps)/minutes
}

// less returns the turn from b to a, the short way round.
func less(a, b qcam.Angles) qcam.Angles {
	return qcam.Angles{Yaw: math.Remainder(a.Yaw-b.Yaw, 360), Pitch: a.Pitch - b.Pitch}
}

func offScreen(view qcam.View, point mgl64.Vec3) bool {
	screen, inFront := view.Project(point)
	return !inFront || max(math.Abs(screen[0]), math.Abs(screen[1])) > 1
}

// blindAhead reports whether the player has chosen to look ahead, and the view does not show it.
func blindAhead(view qcam.View, chest mgl64.Vec3, chosen qcam.Angles, size float64) bool {
	return chosen.Pitch > lookingLow && offScreen(view, chest.Add(qcam.Angles{Yaw: chosen.Yaw}.Forward().Mul(wayAhead*size)))
}

// authored reports whether a fixed zone, a shot, framing, lock-on, aiming or a distant part has the view, or is still handing it back.
func authored(modes *qcam.Manager, before bool) bool {
	winner, _ := modes.Winner()
	_, blending := modes.Blending()
	return winner.Priority >= qcam.ZonePriority || winner.Type == "top_down" || winner.Type == "side_on" || before && blending
}
