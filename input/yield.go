package input

// InForce returns the buttons that an action answers. They are those of
// [Preferences.Bound], less any default one that a built-in action has given up
// to an action from [NewAction]. Moving, aiming and the cursor give up none.
// An action after [Skip] gives way to the other built-in ones too.
func (p *Preferences) InForce(action Action) Buttons {
	buttons := p.bindings[action]
	if !action.yields() {
		return buttons
	}
	first := builtinActions
	if action > Skip { // older settings and scripts may have given its buttons another job
		first = 0
	}
	for other := first; int(other) < len(actionNames); other++ {
		if other == action {
			continue
		}
		for word := range buttons.bits {
			buttons.bits[word] &^= p.bindings[other].bits[word] & defaults.bindings[action].bits[word]
		}
	}
	return buttons
}

// yields lists the exceptions, so that a built-in action added later never acts on a key that a game already uses.
func (a Action) yields() bool {
	switch a {
	case Forward, Back, Left, Right, Run, Jump, CaptureCursor, ReleaseCursor, SwapShoulder, Aim, LockOn, Skip,
		FlyUp, FlyDown, FlyLook, FlyLatch:
		return false
	default:
		return a < builtinActions
	}
}
