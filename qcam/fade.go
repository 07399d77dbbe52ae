package qcam

// PlayerFadeConfig fades the followed character as the camera nears it, so that
// a squeezed arm does not fill the view with its back.
type PlayerFadeConfig struct {
	StartDistance float64 `range:"0.1,4" unit:"m"`
	FullDistance  float64 `range:"0,2" unit:"m"`
	MinOpacity    float64 `range:"0,1"`
}

// DefaultPlayerFadeConfig returns the settings of the built-in profiles.
func DefaultPlayerFadeConfig() PlayerFadeConfig {
	return PlayerFadeConfig{StartDistance: 1.5, FullDistance: 0.9, MinOpacity: 0.1}
}

func (PlayerFadeConfig) defaults() PlayerFadeConfig { return DefaultPlayerFadeConfig() }

// Validate lists the fields that cannot be used.
func (c PlayerFadeConfig) Validate() Issues {
	check := configChecker()
	check.positive("start_distance", c.StartDistance)
	check.notNegative("full_distance", c.FullDistance)
	check.require(!(c.FullDistance >= c.StartDistance), "full_distance", "must be below start_distance")
	check.fraction("min_opacity", c.MinOpacity)
	return check.issues
}

// Opacity returns the share of its own opacity that the character should keep,
// with the eye distance metres from its chest. Bad values give 1.
func (c PlayerFadeConfig) Opacity(distance float64) float64 {
	if c.Validate() != nil || !finite(distance) {
		return 1
	}
	return lerp(c.MinOpacity, 1, clamp((distance-c.FullDistance)/(c.StartDistance-c.FullDistance), 0, 1))
}

// CrossingFadeConfig fades whatever may fade while the arm passes through it.
// The caller finds those colliders, by sweeping this radius from pivot to eye.
type CrossingFadeConfig struct {
	Radius  float64 `range:"0.05,1.5" unit:"m"`
	Opacity float64 `range:"0,1"` // the share of its own that is left
}

// DefaultCrossingFadeConfig returns the settings of the guarded profile.
func DefaultCrossingFadeConfig() CrossingFadeConfig {
	return CrossingFadeConfig{Radius: 0.38, Opacity: 0.2}
}

func (CrossingFadeConfig) defaults() CrossingFadeConfig { return DefaultCrossingFadeConfig() }

// Validate lists the fields that cannot be used.
func (c CrossingFadeConfig) Validate() Issues {
	check := configChecker()
	check.positive("radius", c.Radius)
	check.fraction("opacity", c.Opacity)
	return check.issues
}
