package qcam

import "reflect"

// Part is one optional feature of a [Camera], with its settings apart from its
// state. A [Stage] runs it. A profile sets Enabled and Config; each acts at once if changed.
type Part[C, S any] struct {
	Enabled bool
	Config  C
	State   S `tune:"-"`
}

// Config is the settings of a part.
type Config interface {
	// Validate lists the fields that cannot be used, or returns nil.
	Validate() Issues
}

// Active reports whether a stage should run its part: it is on, and its settings
// can be used. Otherwise it clears the part's state, so that it starts afresh,
// and reports any bad setting under key.
func Active[C Config, S any](c *Camera, key string, part *Part[C, S]) bool {
	if part.Enabled && c.Context.usable(key, part.Config.Validate()) {
		return true
	}
	var fresh S
	part.State = fresh
	return false
}

// works is [Active] for a stage that only asks about another stage's part.
func works[C Config, S any](part *Part[C, S]) bool {
	return part.Enabled && part.Config.Validate() == nil
}

// anyPart is a *Part, whatever its types.
type anyPart interface {
	reset()
	retune(from anyPart)
}

// reset takes the settings from the defaults method that each built-in config has.
func (p *Part[C, S]) reset() { p.Config = any(&p.Config).(interface{ defaults() C }).defaults() }

func (p *Part[C, S]) retune(from anyPart) {
	settings := from.(*Part[C, S])
	p.Enabled, p.Config = settings.Enabled, settings.Config
}

// partFields lists the indices of the fields of Camera that are parts.
var partFields = func() (list []int) {
	camera := reflect.TypeFor[Camera]()
	for i := range camera.NumField() {
		if reflect.PointerTo(camera.Field(i).Type).Implements(reflect.TypeFor[anyPart]()) {
			list = append(list, i)
		}
	}
	return list
}()

func (c *Camera) part(i int) anyPart {
	return reflect.ValueOf(c).Elem().Field(partFields[i]).Addr().Interface().(anyPart)
}
