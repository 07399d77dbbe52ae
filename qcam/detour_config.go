package qcam

// DetourConfig tunes the part that lets the eye rise and slide round the target,
// rather than only come closer.
type DetourConfig struct {
	Room        float64 `range:"0.5,6" unit:"m"`    // the arm's length below which it looks for a way round
	MaxSide     float64 `range:"0,90" unit:"°"`     // of the slide, each way
	MaxRise     float64 `range:"0,100" unit:"°"`    // it may also dip by half of this, under a ceiling
	Lag         float64 `range:"0.04,0.5" unit:"s"` // of the swing; a long arm's is a little more
	ProbeRadius float64 `range:"0.05,1" unit:"m"`
	Horizon     float64 `range:"0.1,1" unit:"s"`    // how far the present motion is carried ahead; twice that while the view is not turning
	ZoomRate    float64 `range:"0.5,10" unit:"1/s"` // the share of its length by which the arm plans to change
	ZoomSpeed   float64 `range:"1,30" unit:"m/s"`   // and the most that this may be
	Hold        float64 `range:"0,2" unit:"s"`      // before easing out
	Widen       float64 `range:"0,30" unit:"°"`     // added to the field of view while the arm is short
}

// DefaultDetourConfig returns the settings of the agile profile.
func DefaultDetourConfig() DetourConfig {
	return DetourConfig{
		Room: 2.1, MaxSide: 88, MaxRise: 100, Lag: 0.1, ProbeRadius: 0.15, Horizon: 0.29, ZoomRate: 2.4, ZoomSpeed: 9, Hold: 0.28, Widen: 16,
	}
}

func (DetourConfig) defaults() DetourConfig { return DefaultDetourConfig() }

// Validate lists the fields that cannot be used.
func (c DetourConfig) Validate() Issues {
	check := configChecker()
	check.within("room", c.Room, 0.01, 1000)
	check.within("max_side", c.MaxSide, 0, 90)
	check.within("max_rise", c.MaxRise, 0, 100)
	check.within("lag", c.Lag, 0.01, 10)
	check.within("probe_radius", c.ProbeRadius, 0.01, 100)
	check.within("horizon", c.Horizon, 0.01, 10)
	check.within("zoom_rate", c.ZoomRate, 0.01, 100)
	check.within("zoom_speed", c.ZoomSpeed, 0.01, 1000)
	check.notNegative("hold", c.Hold)
	check.within("widen", c.Widen, 0, 90)
	return check.issues
}
