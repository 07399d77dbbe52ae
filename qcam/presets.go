package qcam

// NewCamera returns a camera with a plain swept arm. Every other part has its
// default settings, and is off.
func NewCamera() Camera {
	c := Camera{
		ZoomSpeed: 5, Orbit: OrbitPart{Config: DefaultOrbitConfig()}, Arm: DefaultArmConfig(), Target: DefaultTargetConfig(),
		Preferences: DefaultPreferences(),
	}
	c.Context.View = View{Shot: ArmShot(c.Arm.Offset, Angles{}, c.Arm.Length, c.Orbit.Config.FOV), Aspect: 1, Near: c.Orbit.Config.Near} // to hold, if the first input is bad
	for i := range partFields {
		c.part(i).reset()
	}
	return c
}

// NewGuardedCamera returns the camera of the guarded profile, which never clips
// and never turns the view.
func NewGuardedCamera() Camera {
	c := NewCamera()
	c.Profile, c.Shoulder.Config.Offset, c.Target.ScaleArm = "guarded", 0, true
	for _, enabled := range []*bool{
		&c.Damping.Enabled, &c.Shoulder.Enabled, &c.Aim.Enabled, &c.LockOn.Enabled, &c.Zones.Enabled, &c.Shake.Enabled,
		&c.LookAhead.Enabled, &c.Confiner.Enabled, &c.Guard.Enabled, &c.CrossingFade.Enabled, &c.PlayerFade.Enabled,
	} {
		*enabled = true
	}
	return c
}

// NewAgileCamera returns the camera of the agile profile, which also rises and
// slides round the target to keep it in view.
func NewAgileCamera() Camera {
	c := NewGuardedCamera()
	c.Profile = "agile"
	c.Detour.Enabled, c.Slim.Enabled, c.InFrame.Enabled = true, true, true
	return c
}
