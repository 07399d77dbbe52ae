package qcam

// AimConfig is a closer, narrower view over the shoulder.
type AimConfig struct {
	Length    float64 `range:"0.5,6" unit:"m"`
	Offset    float64 `range:"0,2" unit:"m"` // to the side
	Zoom      float64 `range:"1,4" unit:"×"` // divides the field of view
	BlendTime float64 `range:"0,2" unit:"s"`
}

// DefaultAimConfig returns the settings of the guarded and shoulder profiles.
func DefaultAimConfig() AimConfig {
	return AimConfig{Length: 2, Offset: 0.75, Zoom: 1.3, BlendTime: 0.3}
}

func (AimConfig) defaults() AimConfig { return DefaultAimConfig() }

// Validate lists the fields that cannot be used.
func (c AimConfig) Validate() Issues {
	check := configChecker()
	check.notNegative("length", c.Length)
	check.notNegative("offset", c.Offset)
	check.require(c.Zoom >= 1 && c.Zoom <= 100, "zoom", "must be from 1 to 100")
	check.notNegative("blend_time", c.BlendTime)
	return check.issues
}

// Shot returns the aiming version of a shot, before its side offset.
func (c AimConfig) Shot(base Shot) Shot {
	if c.Validate() != nil {
		return base
	}
	return ArmShot(base.Pivot, base.Angles(), min(c.Length, base.ArmLength()), base.FOV/c.Zoom)
}
