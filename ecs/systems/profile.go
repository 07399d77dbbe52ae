package systems

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/internal/profile"
)

// changeProfile blends to the next profile when the player asks, unless the
// scene has its own, and to and from those that zones lend.
func changeProfile(w donburi.World) {
	if components.Frame.Of(w).Pressed(input.NextProfile) && components.Stage.Of(w).Profile == "" {
		if camera, t := activeTracking(w); t != nil {
			profile.Of(w).Next().Apply(w, camera)
			components.Ensure(w, camera, components.Zones).State.Borrowed = "" // even if a zone had lent this very one
		}
	}
	eachTracking(w, func(camera donburi.Entity, t *components.TrackingData) {
		if part := enabled(w, camera, components.Zones); part != nil {
			borrowProfile(w, camera, t, &part.State, components.Get(w, donburi.Entity(part.State.Tracker.Current), components.Zone))
		}
	})
}

// borrowProfile changes to a zone's profile, or back. The zones and the guard of
// the player's own stay on, or there would be no way back, and no promise kept.
func borrowProfile(w donburi.World, camera donburi.Entity, t *components.TrackingData, state *components.ZoneState, zone *components.ZoneData) {
	library := profile.Of(w)
	if t.Profile != state.Borrowed { // the player has chosen anew
		state.Own, state.Borrowed = t.Profile, t.Profile
	}
	wanted := state.Own
	if zone != nil && zone.Profile != "" {
		wanted = zone.Profile
	}
	if wanted == t.Profile {
		return
	}
	next, own := library.Find(wanted), library.Find(state.Own)
	if next == nil || own == nil {
		components.Warn(w, "a zone names the unknown profile "+wanted)
		return
	}
	borrowed := *next
	if borrowed.Zones = own.Zones; own.Guard.Enabled {
		borrowed.Guard = own.Guard
	}
	borrowed.Apply(w, camera)
	state.Borrowed = wanted
}
