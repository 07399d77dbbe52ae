package tune

import (
	"fmt"
	"math"
	"reflect"
	"strconv"
	"strings"

	"github.com/quell-go/quell/internal/files/fields"
	"github.com/quell-go/quell/internal/files/profile"
	"github.com/quell-go/quell/qcam"
)

// reach is the most by which a setting may be divided, and by which it may be multiplied.
type reach struct{ down, up float64 }

// reaches lists the settings that may be tuned. Input, the field of view, the
// guard and what may hide the player are left out: they are taste, or safety.
var reaches = map[string]reach{
	"orbit.near": {2, 1}, // a smaller lens fits nearer to a wall
	"arm.length": {1.15, 1.15},

	"detour.room": {1.5, 1.5}, "detour.max_side": {2, 2}, "detour.max_rise": {2, 2}, "detour.lag": {2, 2}, "detour.probe_radius": {2, 2},
	"detour.horizon": {2, 2}, "detour.zoom_rate": {1.6, 1.3}, "detour.hold": {3, 3}, "detour.widen": {1.4, 1.4},

	"in_frame.width": {1.15, 1}, "in_frame.height": {1.15, 1}, "in_frame.turn_speed": {1.6, 1.6}, "in_frame.hold": {4, 4},

	"look_ahead.probe_radius": {2, 2}, "look_ahead.horizon": {2, 2}, "look_ahead.plan_speed": {2, 2}, "look_ahead.ease_out_speed": {4, 2},
	"look_ahead.hold": {4, 4}, "look_ahead.sudden_turn": {2.5, 2.5}, "look_ahead.sudden_step": {2.5, 2.5},

	"spring_arm.recovery_speed": {3, 3}, "avoidance.recovery_speed": {3, 3},
}

// knob is one setting of a camera. Its positions go from -1 to 1 at most, with the profile's own value at 0.
type knob struct {
	section, key, unit string
	setting            *float64
	start              float64
	factor             float64 // on the setting, at position 1
	low, high          float64 // positions
}

// knobsOf lists the settings that shape a camera's view while the player walks. They point into it.
func knobsOf(camera *qcam.Camera) (knobs []knob) {
	for _, section := range fields.Of(reflect.ValueOf(camera).Elem()) {
		if section.Value.Kind() != reflect.Struct {
			continue
		}
		if on := section.Value.FieldByName("Enabled"); on.IsValid() && !on.Bool() || section.Key == "look_ahead" && camera.Detour.Enabled {
			continue
		}
		for _, f := range fields.Of(section.Value) {
			if r, ok := reaches[section.Key+"."+f.Key]; ok && f.Value.Float() > 0 {
				knobs = append(knobs, newKnob(section.Key, f, r))
			}
		}
	}
	return knobs
}

// newKnob keeps a setting within its reach, and within the ends of its slider.
func newKnob(section string, f fields.Field, r reach) knob {
	k := knob{section: section, key: f.Key, unit: f.Unit, setting: f.Value.Addr().Interface().(*float64), start: f.Value.Float(), factor: max(r.down, r.up)}
	position := func(value float64) float64 { return math.Log(value/k.start) / math.Log(k.factor) }
	k.low, k.high = min(position(max(k.start/r.down, f.Low)), 0), max(position(min(k.start*r.up, f.High)), 0)
	return k
}

func (k knob) within(position float64) float64 { return min(max(position, k.low), k.high) }

// value returns the setting at a position, to the two digits that a person would write.
func (k knob) value(position float64) float64 {
	if position == 0 {
		return k.start
	}
	rounded, _ := strconv.ParseFloat(fmt.Sprintf("%.2g", k.start*math.Pow(k.factor, position)), 64)
	return rounded
}

// sections returns the TOML of each knob at its position, and of none that is unchanged.
func sections(knobs []knob, positions []float64) string {
	var text strings.Builder
	section := ""
	for i, k := range knobs {
		value := k.value(positions[i])
		if value == k.start {
			continue
		}
		if k.section != section {
			section = k.section
			fmt.Fprintf(&text, "\n[%s]\n", section)
		}
		was := strings.Replace(strings.TrimSpace(fmt.Sprintf("%v %s", k.start, k.unit)), " °", "°", 1)
		fmt.Fprintf(&text, "%s = %v # was %s. %s\n", k.key, value, was, profile.Meaning(k.section+"."+k.key))
	}
	return text.String()
}
