package qcam

import (
	"strings"
	"sync"
)

// lendProfile changes to the profile of the zone that the target is in, or back.
// The zones and the guard of the player's own profile stay on, since the first
// gives the way back and the second keeps the lens clear.
func lendProfile(c *Camera) {
	x, state := &c.Context, &c.Zones.State
	if !x.Ready || !Active(c, "zones", &c.Zones) {
		return
	}
	if c.Profile != state.Borrowed { // the player has chosen anew
		state.Own, state.Borrowed, c.edits = c.Profile, c.Profile, ""
	}
	wanted := state.Own
	if zone, ok := x.Input.Level.zone(state.Tracker.Current); ok && zone.Profile != "" {
		wanted = zone.Profile
	}
	if wanted == c.Profile {
		return
	}
	own := x.Input.Level.profile(state.Own)
	if own == nil { // all of its settings then count as edits
		own = plainCamera()
	}
	next := own
	if wanted != state.Own {
		next = x.Input.Level.profile(wanted)
	}
	if next == nil {
		x.Issues = append(x.Issues, Issue{InvalidState, "a zone", "names the unknown profile " + wanted})
		return
	}
	c.noteEdits(own)
	c.Retune(next)
	c.Zones.retune(&own.Zones)
	c.Guard = own.Guard
	c.restoreEdits(wanted == state.Own)
	if !c.Guard.Enabled && wanted != state.Own {
		c.Guard = next.Guard
	}
	c.Profile, state.Borrowed = wanted, wanted
}

var plainCamera = sync.OnceValue(func() *Camera { c := NewCamera(); return &c })

// staysWhileLent reports whether a zone's profile leaves the setting as the player's own has it.
func (s *setting) staysWhileLent() bool { return s.section == "zones" || s.section == "guard" }

// noteEdits adds to the edits each setting that differs from the profile in force.
func (c *Camera) noteEdits(own *Camera) {
	inForce := own
	if c.Profile != c.Zones.State.Own {
		inForce = c.Context.Input.Level.profile(c.Profile)
	}
	if inForce == nil {
		return
	}
	for _, s := range settings() {
		value := s.in(c)
		if value.Equal(s.in(inForce)) || s.staysWhileLent() && value.Equal(s.in(own)) {
			continue
		}
		c.edits += s.key + " " + formatSetting(value) + "\n"
	}
}

// restoreEdits makes all the edits again and forgets them, or else makes those that stay while a profile is lent.
func (c *Camera) restoreEdits(all bool) {
	for line := range strings.Lines(c.edits) {
		key, text, _ := strings.Cut(line, " ")
		if s := findSetting(key); s != nil && (all || s.staysWhileLent()) {
			parseSetting(text, s.in(c)) // one that was not finite keeps the profile's value
		}
	}
	if all {
		c.edits = ""
	}
}
