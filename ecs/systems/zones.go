package systems

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/qcam"
)

const zoneModeID = "camera.zone"

// enterZones finds the zone that a camera's target is in, and submits its fixed
// shot. A zone's profile is applied by the profile system, before any part has run.
func enterZones(w donburi.World) {
	eachTracking(w, func(camera donburi.Entity, t *components.TrackingData) {
		part := enabled(w, camera, components.Zones)
		if part == nil {
			withdraw(w, camera, zoneModeID)
			return
		}
		state, was := &part.State, part.State.Tracker.Current
		zone := components.Get(w, donburi.Entity(state.Tracker.Update(part.Config, nearbyZones(w, t, part.Config))), components.Zone)
		fixed := zone != nil && zone.Profile == ""
		if fixed {
			state.Fixed = *zone
		} else if state.Fixed.FOV == 0 { // it has never been in one
			return
		}
		// The mode stays on the stack when it is left, so that the blend out is from a live shot.
		mode := qcam.ModeSpec{
			ID: zoneModeID, Type: "fixed", Priority: ZonePriority, Active: fixed,
			Shot: qcam.WatchShot(state.Fixed.Eye, t.Centred.Pivot, state.Fixed.FOV), BlendTime: state.Fixed.BlendTime,
		}
		manager := components.Get(w, camera, components.Manager)
		before, _ := manager.Winner()
		submitShot(w, camera, t, mode)
		if next, _ := manager.Winner(); state.Tracker.Current != was && (next.ID == zoneModeID || before.ID == zoneModeID) {
			shown := components.Get(w, camera, components.Camera).View
			next.Shot = qcam.Guard(qcam.DefaultGuardConfig(), withLens(w, camera, next.Shot), t.Chest(), t.Scenery).Shot
			manager.BlendFrom(shown.Shot)
			t.Cut = t.Cut || !qcam.BlendIsClear(shown.Shot, next.Shot, shown.LensRadius()/2, t.Scenery)
		}
	})
}

func nearbyZones(w donburi.World, t *components.TrackingData, c qcam.ZoneConfig) []qcam.NearbyZone {
	s := scratchSpace.Of(w)
	s.hits = components.Collision.Of(w).Overlaps(s.hits[:0], t.Chest(), t.Chest(), c.ExitMargin, qcam.Filter{Include: components.LayerZone, Sensors: true})
	s.zones = s.zones[:0]
	for _, hit := range s.hits {
		if zone := components.Get(w, donburi.Entity(hit.Owner), components.Zone); zone != nil {
			s.zones = append(s.zones, qcam.NearbyZone{ID: hit.Owner, Distance: hit.Distance, Priority: zone.Priority})
		}
	}
	return s.zones
}
