package qcam

// frameSubjects submits the shot that holds every subject.
func frameSubjects(c *Camera) {
	if !Active(c, "framing", &c.Framing) {
		c.Manager.Remove(framingModeID)
		return
	}
	x, config := &c.Context, c.Framing.Config
	config.FOV, config.MaxFOV = c.extras.lens(config.FOV), max(config.MaxFOV, c.extras.lens(config.MaxFOV))
	config.MinDistance, config.MaxDistance = c.extras.arm(config.MinDistance), c.extras.arm(config.MaxDistance)
	if x.Cut {
		c.Framing.State = Framing{}
	}
	subjects := x.Input.Subjects
	if c.frame.converts() {
		var space [64]Subject // more than this allocates
		subjects = space[:0]
		for _, s := range x.Input.Subjects {
			subjects = append(subjects, Subject{c.frame.pointIn(s.Position), c.frame.lengthIn(s.Radius), s.Weight})
		}
	}
	shot, issues := c.Framing.State.Update(config, subjects, x.View.Aspect, x.Scenery, x.DT)
	x.usable("framing", issues)
	c.submitShot(ModeSpec{
		ID: framingModeID, Type: "framing", Priority: FramingPriority, Active: shot.Valid(), Shot: shot, BlendTime: config.BlendTime,
		Walking: WalkByView,
	})
}
