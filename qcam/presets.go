package qcam

// NewCamera returns a camera with a plain swept arm. Every other part has its
// default settings, and is off.
func NewCamera() Camera {
	c := Camera{
		ZoomSpeed: 5, Orbit: OrbitPart{Config: DefaultOrbitConfig()}, Arm: DefaultArmConfig(), Target: DefaultTargetConfig(),
		Preferences: DefaultPreferences(),
	}
	for i := range partFields {
		c.part(i).reset()
	}
	return c
}

// NewGuardedCamera returns the camera of the guarded profile, which never clips
// and never turns the view.
func NewGuardedCamera() Camera {
	c := NewCamera()
	c.Profile, c.Shoulder.Config.Offset = "guarded", 0
	for _, enabled := range []*bool{
		&c.Damping.Enabled, &c.Shoulder.Enabled, &c.Aim.Enabled, &c.LockOn.Enabled, &c.Zones.Enabled, &c.Shake.Enabled,
		&c.LookAhead.Enabled, &c.Guard.Enabled, &c.CrossingFade.Enabled, &c.PlayerFade.Enabled,
	} {
		*enabled = true
	}
	return c
}
