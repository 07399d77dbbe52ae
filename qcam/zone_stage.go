package qcam

import (
	"cmp"

	"github.com/go-gl/mathgl/mgl64"
)

// Zone is what a zone does to the camera while the target is in it.
type Zone struct {
	Profile   string     // the name of the profile to change to; "" for a fixed camera
	Eye       mgl64.Vec3 // of the fixed camera, in the world
	FOV       float64    // of the fixed camera, degrees; 0 is the orbit's starting one
	BlendTime float64    // seconds, into the fixed camera
	Priority  int        // among zones that overlap
	Shot      string     // the name of a sequence to play, in place of a fixed camera or a profile
}

func (z Zone) isFixed() bool { return z.Profile == "" && z.Shot == "" }

// ZoneState is what a camera knows of zones.
type ZoneState struct {
	Tracker       ZoneTracker
	Fixed         Zone   // the last fixed camera that it was in
	Own, Borrowed string // the names of the player's profile, and of the one in force
}

// enterZones finds the zone that the target is in, and submits its fixed shot.
// A zone's profile is applied by the profile stage, before any part has run.
func enterZones(c *Camera) {
	if !Active(c, "zones", &c.Zones) {
		c.Manager.Remove(zoneModeID)
		return
	}
	x, state := &c.Context, &c.Zones.State
	was := state.Tracker.Current
	zone, inZone := x.Input.Level.zone(c.trackZones())
	fixed := inZone && zone.isFixed()
	changed := state.Tracker.Current != was || x.zoneExit.leaving
	leaving := c.leaveZone(fixed)
	if fixed {
		state.Fixed = zone
		state.Fixed.FOV = cmp.Or(zone.FOV, c.Orbit.Config.FOV)
	} else if state.Fixed.FOV == 0 { // it has never been in one
		return
	}
	// The mode stays on the stack when it is left, so that the blend out is from a live shot.
	before, _ := c.Manager.Winner()
	c.submitShot(ModeSpec{
		ID: zoneModeID, Type: "fixed", Priority: ZonePriority, Active: fixed || leaving, BlendTime: state.Fixed.BlendTime,
		Shot: c.fixedShot(state.Fixed), Steady: true, Walking: WalkHeld,
	})
	next, _ := c.Manager.Winner()
	if changed && !leaving && next.Priority <= ZonePriority && (next.Steady || before.Steady) {
		c.blendOrCut(next.Shot)
	}
}

func (c *Camera) fixedShot(zone Zone) Shot {
	return WatchShot(c.frame.pointIn(zone.Eye), c.Context.Centred.Pivot, c.fitted(cmp.Or(zone.FOV, c.Orbit.Config.FOV)))
}

func (c *Camera) trackZones() uint64 {
	x, level := &c.Context, &c.Context.Input.Level
	var space [maxListed]NearbyZone
	nearby := space[:0]
	if level.ZoneLayers != 0 {
		sensors := Scenery{x.Scenery.World, Filter{Include: level.ZoneLayers, Sensors: true}}
		for _, hit := range c.listing.near(sensors, x.Anchor(), c.Zones.Config.ExitMargin) {
			if zone, ok := level.zone(hit.Owner); ok && (hit.Owner == c.Zones.State.Tracker.Current || !c.wouldCrowd(zone)) {
				nearby = append(nearby, NearbyZone{hit.Owner, hit.Distance, zone.Priority})
			}
		}
	}
	return c.Zones.State.Tracker.Update(c.Zones.Config, nearby)
}

// wouldCrowd reports whether look-ahead or the guard would bring a zone's fixed camera close to the chest, as for a door that is still opening.
func (c *Camera) wouldCrowd(zone Zone) bool {
	const near = 2 // metres, for a person
	if !zone.isFixed() || !works(&c.Guard) {
		return false
	}
	x, wanted := &c.Context, c.fixedShot(zone)
	eased := wanted
	if works(&c.LookAhead) {
		eased = c.easedBy(&LookAhead{}, wanted, true)
	}
	guarded := Guard(c.guardConfig(), c.withLens(eased), x.Anchor(), x.Scenery).Shot
	return distance(guarded.Position, x.Anchor()) < min(near*x.size, distance(wanted.Position, x.Anchor())/2)
}

// blendOrCut blends from the screen to a shot if the way is clear, and otherwise cuts.
func (c *Camera) blendOrCut(to Shot) {
	x := &c.Context
	to = Guard(c.guardConfig(), c.withLens(to), x.Anchor(), x.Scenery).Shot
	c.Manager.BlendFrom(x.View.Shot)
	x.Cut = x.Cut || !BlendIsClear(x.View.Shot, to, c.blendRadius(), x.Scenery)
}

// blendRadius is the room that the eye needs on its way between two shots.
func (c *Camera) blendRadius() float64 {
	extraMargin := c.guardConfig().Margin - DefaultGuardConfig().Margin
	return max(c.Context.View.guardedRadius()+extraMargin, 0) / 2
}
