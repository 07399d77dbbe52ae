package qcam

// Retune gives the camera the settings of another, such as one that package
// profile has loaded. A camera that is already showing something blends to them,
// and keeps the way that it is looking. Its Space and Preferences stay. Every part is
// taken, also one that is off there: to change only some settings, use [Camera.Set].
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
