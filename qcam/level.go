package qcam

import "github.com/go-gl/mathgl/mgl64"

// Level says what the colliders of the [World] mean to a camera. In the zero
// Level nothing fades and there are no zones. Fill in its maps or, where the
// answers change or are many, its functions. A function outranks its map.
type Level struct {
	FadeLayers  Layers                     // of what may fade out of the way; it blocks too, unless the scenery's filter excludes it
	Opacity     func(owner uint64) float64 // of such a thing at rest; nil gives 1
	WaterLayers Layers                     // of water, which never blocks
	ZoneLayers  Layers                     // of the sensors that are zones
	Zone        func(owner uint64) (Zone, bool)
	Profile     func(name string) *Camera // the settings that a zone names, and the camera's own; nil if unknown
	Confiners   []Confiner                // boxes that hold the eye

	Sequence func(name string) *Sequence          // for [Camera.Play] and zones; nil if unknown
	Locate   func(name string) (mgl64.Vec3, bool) // what a take looks at by name

	FadeOnlyLayers Layers // of what fades and never blocks, whatever the filter

	Opacities map[uint64]float64    // for Opacity
	Zones     map[uint64]Zone       // for Zone
	Profiles  map[string]*Camera    // for Profile
	Sequences map[string]*Sequence  // for Sequence
	Places    map[string]mgl64.Vec3 // for Locate
}

func (l *Level) opacity(owner uint64) float64 {
	if l.Opacity != nil {
		return l.Opacity(owner)
	}
	if opacity, ok := l.Opacities[owner]; ok {
		return opacity
	}
	return 1
}

func (l *Level) zone(owner uint64) (Zone, bool) {
	if owner == 0 {
		return Zone{}, false
	}
	if l.Zone != nil {
		return l.Zone(owner)
	}
	zone, ok := l.Zones[owner]
	return zone, ok
}

func (l *Level) profile(name string) *Camera {
	if l.Profile != nil {
		return l.Profile(name)
	}
	return l.Profiles[name]
}

func (l *Level) sequence(name string) *Sequence {
	if l.Sequence != nil {
		return l.Sequence(name)
	}
	return l.Sequences[name]
}

func (l *Level) locate(name string) (mgl64.Vec3, bool) {
	if l.Locate != nil {
		return l.Locate(name)
	}
	at, ok := l.Places[name]
	return at, ok
}
