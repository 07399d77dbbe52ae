package systems

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/fields"
	"github.com/quell-go/quell/qcam"
)

// The priorities of the built-in camera modes, with room between them for your own.
const (
	ArmPriority       = 0
	SpringArmPriority = 10
	AvoidancePriority = 20
	ZonePriority      = 30
	LockOnPriority    = 40
	AimPriority       = 50
	FramingPriority   = 60
)

// usable warns of a part's first issue, and reports whether it had none.
func usable(w donburi.World, part string, issues qcam.Issues) bool {
	if len(issues) > 0 {
		components.Warn(w, part+"."+issues[0].Error())
	}
	return len(issues) == 0
}

// eachTracking visits the tracking cameras that have something to do on this tick.
func eachTracking(w donburi.World, visit func(donburi.Entity, *components.TrackingData)) {
	components.Each(w, components.Tracking, func(camera donburi.Entity, t *components.TrackingData) {
		if t.Ready {
			visit(camera, t)
		}
	})
}

// enabled returns a camera's part if it is switched on and its settings can be
// used. Otherwise it clears the part's state, so that it starts afresh.
func enabled[C interface{ Validate() qcam.Issues }, S any](
	w donburi.World, camera donburi.Entity, component *donburi.ComponentType[components.Part[C, S]],
) *components.Part[C, S] {
	part := components.Get(w, camera, component)
	if part == nil {
		return nil
	}
	if part.Enabled {
		issues := part.Config.Validate()
		if issues == nil {
			return part
		}
		usable(w, fields.Key(component.Name()), issues)
	}
	var fresh S
	part.State = fresh
	return nil
}

func submit(w donburi.World, camera donburi.Entity, mode qcam.ModeSpec) {
	if err := components.Get(w, camera, components.Manager).Submit(mode); err != nil {
		components.Warn(w, mode.ID+": "+err.Error())
	}
}

// submitShot submits a shot's mode. With nothing after the manager to
// keep it out of walls, it is swept plainly first.
func submitShot(w donburi.World, camera donburi.Entity, t *components.TrackingData, mode qcam.ModeSpec) {
	if enabled(w, camera, components.Guard) == nil && enabled(w, camera, components.LookAhead) == nil && mode.Valid() {
		mode.Shot, _, _ = qcam.SweepArm(*components.Get(w, camera, components.Arm), mode.Shot, t.Scenery)
	}
	submit(w, camera, mode)
}

func onScreen(w donburi.World, camera donburi.Entity) bool {
	return components.Get(w, camera, components.Camera).Active
}

func withdraw(w donburi.World, camera donburi.Entity, id string) {
	components.Get(w, camera, components.Manager).Remove(id)
}

// scratch is space for query results, reused so that no system allocates per tick.
type scratch struct {
	hits, exits []qcam.Hit
	obstacles   []qcam.Obstacle
	occluders   []qcam.Occluder
	enemies     []qcam.Enemy
	subjects    []qcam.Subject
	zones       []qcam.NearbyZone
}

var scratchSpace = components.NewResource("Scratch", scratch{})

// easingTime is the dt for a part that eases. For a cut, it is long enough to reach any goal.
func easingTime(w donburi.World, t *components.TrackingData, started bool) float64 {
	const settled = 1e9 // seconds
	if t.Cut || !started {
		return settled
	}
	return components.Frame.Of(w).DT
}
