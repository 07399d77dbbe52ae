package qcam

import (
	"github.com/go-gl/mathgl/mgl64"
)

// ZoneConfig tunes [ZoneTracker].
type ZoneConfig struct {
	ExitMargin float64 `range:"0,3" unit:"m"` // how far outside a zone the player must go to leave it
}

// DefaultZoneConfig returns the settings of the guarded and shoulder profiles.
func DefaultZoneConfig() ZoneConfig { return ZoneConfig{ExitMargin: 0.6} }

func (ZoneConfig) defaults() ZoneConfig { return DefaultZoneConfig() }

// Validate lists the fields that cannot be used.
func (c ZoneConfig) Validate() Issues {
	check := configChecker()
	check.notNegative("exit_margin", c.ExitMargin)
	return check.issues
}

// NearbyZone is a zone within the exit margin of the player.
type NearbyZone struct {
	ID       uint64  // not 0
	Distance float64 // metres to it; 0 or less inside
	Priority int
}

// ZoneTracker says which zone the player is in, without flickering on an edge.
type ZoneTracker struct {
	Current uint64 // 0 for none
}

// Update returns the zone that is in force, or 0. The present one gives way
// only once the player is clear of it, or is inside one of higher priority.
func (z *ZoneTracker) Update(c ZoneConfig, nearby []NearbyZone) uint64 {
	var best NearbyZone
	for _, zone := range nearby {
		staying := zone.ID == z.Current && zone.Distance <= c.ExitMargin
		if (staying || zone.Distance <= 0) && (best.ID == 0 || zone.Priority > best.Priority || zone.Priority == best.Priority && staying) {
			best = zone
		}
	}
	z.Current = best.ID
	return z.Current
}

// WatchShot returns the shot of a fixed camera at eye that looks at pivot.
func WatchShot(eye, pivot mgl64.Vec3, fov float64) Shot {
	return Shot{Pose: Pose{eye, AnglesToward(pivot.Sub(eye)).Rotation()}, FOV: fov, Pivot: pivot, HasPivot: true}
}

// BlendIsClear reports whether a lens of the given radius could follow a
// [Manager]'s blend between two shots, in sight of the pivot all the way. If not, cut.
func BlendIsClear(from, to Shot, radius float64, scenery Scenery) bool {
	b := newBlend("", from, ModeSpec{Shot: to}, false)
	return b.isClear(radius, scenery)
}

func (b *blend) isClear(radius float64, scenery Scenery) bool {
	const pieces = 12
	previous := b.from.Position
	for i := 1; i <= pieces; i++ {
		shot := b.at(float64(i) / pieces)
		_, blocked := scenery.Sweep(SweepBetween(previous, shot.Position, radius))
		if !blocked && shot.HasPivot {
			_, blocked = scenery.Sweep(SweepBetween(shot.Pivot, shot.Position, radius))
		}
		previous = shot.Position
		if blocked {
			return false
		}
	}
	return true
}
