package qcam

// SwayConfig is the slow wander of a camera that is held by hand. The player's shake setting scales it.
type SwayConfig struct {
	Move      float64 `range:"0,0.3" unit:"m"` // at most
	Turn      float64 `range:"0,3" unit:"°"`
	Frequency float64 `range:"0.05,3" unit:"Hz"`
}

func (SwayConfig) defaults() SwayConfig { return SwayConfig{Move: 0.02, Turn: 0.35, Frequency: 0.4} }

// Validate lists the fields that cannot be used.
func (c SwayConfig) Validate() Issues {
	check := configChecker()
	check.notNegative("move", c.Move)
	check.notNegative("turn", c.Turn)
	check.positive("frequency", c.Frequency)
	return check.issues
}

// Sway is how far its wander has got.
type Sway struct {
	swings float64 `save:"swings"`
}

func sway(c *Camera) {
	if !Active(c, "sway", &c.Sway) {
		return
	}
	x, config, s := &c.Context, &c.Sway.Config, &c.Sway.State
	s.swings += orZero(2 * config.Frequency * x.worldDT())
	var offsets [4]float64
	for k, pace := range [4]float64{0.83, 1.13, 1, 1.31} { // so that they never fall into step
		offsets[k] = c.Preferences.ShakeScale * noise(uint64(k), s.swings*pace)
	}
	x.Shot = x.Shot.jolted(offsets, config.Move, config.Turn)
}
