package overlay

import (
	"slices"
	"strings"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/internal/authoring/tuning"
)

func (o *Overlay) cameraName() string {
	active, camera := relations.CameraIn(o.world, o.seat)
	switch {
	case camera == nil:
		return "No camera"
	case components.Get(o.world, active, components.Tracking) == nil:
		return otherCameraName
	}
	name := "Camera: " + components.Get(o.world, active, components.Tracking).Profile
	if keys := o.buttons(input.NextProfile); keys != "" && !o.onTouchScreen() && components.Stage.Of(o.world).Profile == "" {
		name += " (" + keys + " changes it)"
	}
	return name
}

// profileKey names the buttons that choose one of the library's profiles, or is "".
func (o *Overlay) profileKey(index int) string {
	if o.onTouchScreen() {
		return ""
	}
	return o.buttonNames(tuning.Of(o.world).Buttons(components.Frame.Of(o.world).Input.Preferences(), index))
}

// profileKeys names the buttons of all the profiles, as "1–6" while they are the digits in order.
func (o *Overlay) profileKeys() string {
	var keys []string
	for index := range tuning.Of(o.world).List {
		keys = append(keys, o.profileKey(index))
	}
	keys = slices.DeleteFunc(keys, func(key string) bool { return key == "" })
	all := strings.Join(keys, " ")
	if len(keys) > 2 && strings.Contains("1 2 3 4 5 6 7 8 9", all) {
		return keys[0] + "–" + keys[len(keys)-1]
	}
	return all
}
