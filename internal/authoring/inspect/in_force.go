//go:build !release

package inspect

import (
	"slices"
	"strings"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/qcam"
)

// force says which settings shape the shot on screen.
type force struct {
	lead string   // the section that makes the shot; "" for the plain arm
	idle []string // what has no effect on it, as "Section" or "Section.key"
}

// forceOf is the one place that knows which parts each of the camera's modes replaces.
func forceOf(w donburi.World, camera donburi.Entity) force {
	const probe, lengths, steering = " Arm.probe_radius Arm.clearance", " SpringArm Avoidance", " CameraSettings Orbit Recentring Shoulder"
	const easing = " Shoulder Detour Slim" + lengths
	const tilting = " Orbit.pitch Orbit.min_pitch Orbit.max_pitch Orbit.invert_y"
	const turning = " Orbit.yaw Orbit.mouse_speed Orbit.stick_speed Orbit.dead_zone Orbit.invert_x Stick Recentring"
	var winner qcam.ModeSpec
	if manager := components.Get(w, camera, components.Manager); manager != nil {
		winner, _ = manager.Winner()
	}
	lead, idle := "", ""
	switch winner.Priority {
	case qcam.FramingPriority:
		lead, idle = "Framing", "Arm Damping Aim LockOn Zones"+lengths+steering
	case qcam.ShotPriority:
		idle = "Arm.length Aim LockOn" + probe + easing + steering
	case qcam.FirstPersonPriority:
		lead, idle = "FirstPerson", "Arm Target.scale_arm Damping Composition TopDown SideOn"+easing
	case qcam.TopDownPriority:
		lead, idle = "TopDown", probe+easing+tilting
	case qcam.SideOnPriority:
		lead, idle = "SideOn", "TopDown"+probe+easing+tilting+turning
	case qcam.ZonePriority:
		lead, idle = "Zones", "Arm.length"+lengths+steering
	case qcam.LockOnPriority:
		lead, idle = "LockOn", "Recentring"+lengths
	case qcam.AvoidancePriority:
		lead, idle = "Avoidance", probe
	case qcam.SpringArmPriority:
		lead, idle = "SpringArm", probe
	}
	ahead, detour := components.Get(w, camera, components.LookAhead), components.Get(w, camera, components.Detour)
	if ahead != nil && ahead.Enabled || detour != nil && detour.Enabled {
		idle += probe
	}
	return force{lead, strings.Fields(idle)}
}

// isIdle reports whether a section, or one key of it, has no effect. Every shot uses the near plane.
func (f force) isIdle(section, key string) bool {
	return key != "near" && (slices.Contains(f.idle, section) || slices.Contains(f.idle, section+"."+key))
}
