package qcam

// Retune gives the camera the settings of another, such as one that package
// profile has loaded. A camera that is already showing something blends to them,
// and keeps the way that it is looking. Its Space and Preferences stay.
func (c *Camera) Retune(settings *Camera) {
	detouring := works(&c.Detour) && works(&settings.Detour) && c.Manager.agility == 1
	detouring = detouring && (works(&settings.Confiner) || c.Confiner.State.moved.LenSqr() == 0) // or only the screen has where the eye is
	c.Profile, c.ZoomSpeed = settings.Profile, settings.ZoomSpeed
	c.Orbit.Config, c.Arm, c.Target = settings.Orbit.Config, settings.Arm, settings.Target
	for i := range partFields {
		c.part(i).retune(settings.part(i))
	}
	c.Zones.State.Borrowed = ""         // this is the player's own choice, even if a zone had lent the same profile
	if c.Context.Started && detouring { // the detour goes on, so only what it starts from is blended
		c.Manager.BlendFrom(c.Context.chosen)
		c.Manager.agility = 1
	} else if c.Context.Started {
		c.Manager.BlendFrom(c.Context.View.Shot)
	}
}

// lendProfile changes to the profile of the zone that the target is in, or back.
// The zones and the guard of the player's own profile stay on, since the first
// gives the way back and the second keeps the lens clear.
func lendProfile(c *Camera) {
	x, state := &c.Context, &c.Zones.State
	if !x.Ready || !Active(c, "zones", &c.Zones) {
		return
	}
	if c.Profile != state.Borrowed { // the player has chosen anew
		state.Own, state.Borrowed = c.Profile, c.Profile
	}
	wanted := state.Own
	if zone, ok := x.Input.Level.zone(state.Tracker.Current); ok && zone.Profile != "" {
		wanted = zone.Profile
	}
	if wanted == c.Profile {
		return
	}
	next, own := x.Input.Level.profile(wanted), x.Input.Level.profile(state.Own)
	if next == nil || own == nil {
		x.Issues = append(x.Issues, Issue{InvalidState, "a zone", "names the unknown profile " + wanted})
		return
	}
	c.Retune(next)
	c.Zones.retune(&own.Zones)
	if own.Guard.Enabled {
		c.Guard = own.Guard
	}
	c.Profile, state.Borrowed = wanted, wanted
}
