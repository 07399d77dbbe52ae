package qcam

import "github.com/go-gl/mathgl/mgl64"

// Preferences are the player's own choices, on top of any profile.
type Preferences struct {
	MouseSensitivity float64 // multiplies the orbit's speed
	StickSensitivity float64
	InvertX, InvertY bool
	ShakeScale       float64 // 0 turns shake off
	StickDeadZone    float64 // above 0 and below 1, it replaces the orbit's dead zone; give the walking stick the same with [DeadZone]
	LookFollowsZoom  bool    // look speed falls with the field of view, as it always does while aiming

	AutoTurnCut       float64 // the share, from 0 to 1, that is taken off all that the camera turns or widens unasked
	ExtraFOV          float64 // degrees added to the field of view
	ExtraDistance     float64 // the share that is added to the arm, from −0.9 to 9: −0.5 halves it
	ExtraVerticalLook float64 // the share that is added to the speed of looking up and down
	IgnoreFlicks      bool    // a flick does not change the locked enemy
}

// DefaultPreferences returns preferences that change nothing.
func DefaultPreferences() Preferences {
	return Preferences{MouseSensitivity: 1, StickSensitivity: 1, ShakeScale: 1}
}

// Mouse returns mouse motion as the player wants it felt: scaled, and inverted where chosen.
func (p Preferences) Mouse(pixels mgl64.Vec2) mgl64.Vec2 {
	pixels[1] *= p.vertical()
	return p.inverted(pixels).Mul(p.MouseSensitivity)
}

// inverted returns mouse or stick motion with the axes that the player has chosen turned over.
func (p Preferences) inverted(look mgl64.Vec2) mgl64.Vec2 {
	if p.InvertX {
		look[0] = -look[0]
	}
	if p.InvertY {
		look[1] = -look[1]
	}
	return look
}

// deadZone returns the player's dead zone, or usual if they have chosen none.
func (p Preferences) deadZone(usual float64) float64 {
	if p.StickDeadZone > 0 && p.StickDeadZone < 1 {
		return p.StickDeadZone
	}
	return usual
}

// autoTurn returns the share, from 0 to 1, of its unasked turning and widening that the player allows the camera.
func (c *Camera) autoTurn() float64 { return 1 - clamp(orZero(c.Preferences.AutoTurnCut), 0, 1) }

// vertical returns the factor on looking up and down.
func (p Preferences) vertical() float64 { return max(1+orZero(p.ExtraVerticalLook), 0) }
