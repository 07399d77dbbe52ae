package qcam

import (
	"slices"
	"strconv"
	"strings"
)

// Curve is how a blend's weight follows its time.
type Curve uint8

// The curves.
const (
	Smooth Curve = iota // it starts and stops gently
	Linear
	EaseIn  // it starts gently
	EaseOut // it stops gently
)

var curveNames = [...]string{"smooth", "linear", "ease_in", "ease_out"}

// ParseCurve returns the curve called smooth, linear, ease_in or ease_out.
func ParseCurve(name string) (Curve, bool) {
	index := slices.Index(curveNames[:], name)
	return Curve(max(index, 0)), index >= 0
}

func (c Curve) at(share float64) float64 {
	share = clamp(share, 0, 1)
	switch c {
	case Linear:
		return share
	case EaseIn:
		return share * share
	case EaseOut:
		return share * (2 - share)
	default:
		return smoothstep(share)
	}
}

// BlendsConfig shapes the blends between a camera's modes.
type BlendsConfig struct {
	Curve string // for a mode that has none of its own; see [ParseCurve]

	// Pairs gives seconds for the blend from one mode to another, as in "orbit > aim = 0.1, aim > * = 0.4".
	// A mode is orbit, zone, lock_on, aim, framing, first_person, your own id, or * for any. The first match counts.
	Pairs string
}

func (BlendsConfig) defaults() BlendsConfig { return BlendsConfig{Curve: curveNames[Smooth]} }

// Validate lists the fields that cannot be used.
func (c BlendsConfig) Validate() Issues {
	check := configChecker()
	_, known := ParseCurve(c.Curve)
	check.require(known, "curve", "must be smooth, linear, ease_in or ease_out")
	_, _, wellWritten := c.timeFor("", "")
	check.require(wellWritten, "pairs", `must be written as "orbit > aim = 0.1, aim > * = 0.4", with 0 or more seconds`)
	return check.issues
}

func (c *BlendsConfig) timeFor(fromID, toID string) (seconds float64, found, wellWritten bool) {
	for rest := c.Pairs; strings.TrimSpace(rest) != ""; {
		var pair string
		pair, rest, _ = strings.Cut(rest, ",")
		modes, number, _ := strings.Cut(pair, "=")
		from, to, isPair := strings.Cut(modes, ">")
		own, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
		if !isPair || err != nil || !(own >= 0 && finite(own)) {
			return 0, false, false
		}
		if !found && namesMode(from, fromID) && namesMode(to, toID) {
			seconds, found = own, true
		}
	}
	return seconds, found, true
}

func namesMode(name, id string) bool {
	name = strings.TrimSpace(name)
	isOrbit := id == armModeID || id == SpringArmModeID || id == CollisionAvoidanceModeID
	return name == "*" || name == id || name == strings.TrimPrefix(id, "camera.") || name == "orbit" && isOrbit
}

// cue is how the manager is to make the blend that begins on this tick.
type cue struct {
	given   bool    `save:"given"`
	seconds float64 `save:"seconds"` // how long it takes
	ago     float64 `save:"ago"`     // how much of that has passed
	round   bool    `save:"round"`   // see [blend]
}

// shapeBlends tells the manager the profile's curve, and its time for a change of mode on this tick.
func (c *Camera) shapeBlends() {
	m, config := &c.Manager, &c.Blends.Config
	m.curve = Smooth
	if !Active(c, "blends", &c.Blends) {
		return
	}
	m.curve, _ = ParseCurve(config.Curve)
	if next, _ := m.Winner(); next.ID != m.winner {
		if seconds, found, _ := config.timeFor(m.winner, next.ID); found && !m.cue.given {
			m.cue = cue{given: true, seconds: seconds, ago: c.blendDT()}
		}
	}
}
