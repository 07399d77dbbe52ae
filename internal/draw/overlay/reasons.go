package overlay

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/hud"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/internal/authoring/tuning"
	"github.com/quell-go/quell/internal/files/profile"
	"github.com/quell-go/quell/qcam"
)

const reasonSeconds = 4

// reason says why something that a seat's player did has had no effect.
type reason struct {
	text    string
	seconds float64 // left on screen
	profile string  // that it is about
	locked  bool    // on the tick before
	place   string  // what the camera ignored there
}

// noteReason looks for a key, or a place, that did nothing on this tick.
func (o *Overlay) noteReason() {
	r, frame := &o.reasons[o.seat], components.Frame.Of(o.world).Seat(o.seat)
	camera, t := activeTracking(o.world, o.seat)
	if t == nil || frame.InMenu {
		*r = reason{}
		return
	}
	if t.Profile != r.profile {
		*r = reason{profile: t.Profile}
	}
	r.seconds -= frame.RealDT
	place := o.ignoredPlace(camera)
	if place != "" && (place != r.place || r.seconds <= 0 && components.Stage.Of(o.world).ShowRig) {
		r.text, r.seconds = place, reasonSeconds
	}
	if text := o.idleKey(camera, &frame, r.locked); text != "" {
		r.text, r.seconds = text, reasonSeconds
	}
	_, r.locked = relations.Lock(o.world, camera)
	r.place = place
}

// idleKey says why the key that was just pressed did nothing, or is "".
func (o *Overlay) idleKey(camera donburi.Entity, frame *components.FrameData, wasLocked bool) string {
	w := o.world
	if frame.Input.Held == frame.Previous.Held || slices.ContainsFunc(ownActions(), frame.Pressed) { // the game may have its own use for the key
		return ""
	}
	lock, shoulder := components.Get(w, camera, components.LockOn), components.Get(w, camera, components.Shoulder)
	_, locked := relations.Lock(w, camera)
	_, enemy := components.First(w, components.Enemy)
	switch locking := frame.Pressed(input.LockOn); {
	case components.Stage.Of(w).Profile != "" && asksForProfile(w, frame):
		return "This scene keeps its own camera."
	case locking && !isOn(lock):
		return o.lacks("has no lock-on", func(p *profile.Profile) bool { return p.LockOn.Enabled })
	case locking && enemy == nil && !wasLocked:
		return "This scene has no enemy to lock on to."
	case locking && !locked && !wasLocked:
		return fmt.Sprintf("No enemy is in sight within %.3g m.", lock.Config.Range)
	case frame.Pressed(input.Aim) && !components.Cursor.Of(w).Busy && !isOn(components.Get(w, camera, components.Aim)):
		return o.lacks("cannot aim", func(p *profile.Profile) bool { return p.Aim.Enabled })
	case frame.Pressed(input.SwapShoulder) && !canSwapShoulder(w, camera) && isOn(shoulder):
		return "This camera is centred until you aim."
	case frame.Pressed(input.SwapShoulder) && !isOn(shoulder):
		return o.lacks("has no shoulder to swap", func(p *profile.Profile) bool { return p.Shoulder.Enabled && p.Shoulder.Config.Offset > 0 })
	case frame.Pressed(input.Recentre) && !canRecentre(w, camera):
		return "This view does not swing behind you."
	case frame.Pressed(input.Shove) && !canShove(w):
		return "This scene has nobody to shove."
	}
	return ""
}

// activeTracking returns a seat's active camera, and nil unless that is a tracking one.
func activeTracking(w donburi.World, seat int) (donburi.Entity, *components.TrackingData) {
	camera, _ := relations.CameraIn(w, seat)
	return camera, components.Get(w, camera, components.Tracking)
}

func isOn[C qcam.Config, S any](part *components.Part[C, S]) bool { return part != nil && part.Enabled }

func asksForProfile(w donburi.World, frame *components.FrameData) bool {
	asks := frame.Pressed(input.NextProfile)
	for index := range tuning.Of(w).List {
		asks = asks || slices.ContainsFunc(tuning.Of(w).Buttons(frame.Input.Preferences(), index).List(), frame.ButtonPressed)
	}
	return asks
}

// ignoredPlace says that the player is in a zone or a confiner that the camera does not obey, or is "".
func (o *Overlay) ignoredPlace(camera donburi.Entity) (text string) {
	const touching = 0.01 // metres
	w, player := o.world, components.PlayerIn(o.world, o.seat)
	character := components.Get(w, player, components.Character)
	if character == nil {
		return ""
	}
	chest := o.position(player, character.Height()*2/3)
	if !isOn(components.Get(w, camera, components.Zones)) {
		if _, in := components.Collision.Of(w).Closest(chest, touching, qcam.Filter{Include: components.LayerZone, Sensors: true}); in {
			return o.lacks("ignores the zone here", func(p *profile.Profile) bool { return p.Zones.Enabled })
		}
	}
	components.Each(w, components.ConfinerBox, func(entity donburi.Entity, box *components.ConfinerBoxData) {
		at := relations.WorldPose(w, entity).ToLocal(chest).Sub(mgl64.Vec3{0, box.Size[1] / 2, 0})
		in := math.Abs(at[0]) <= box.Size[0]/2 && math.Abs(at[1]) <= box.Size[1]/2 && math.Abs(at[2]) <= box.Size[2]/2
		if in && !isOn(components.Get(w, camera, components.Confiner)) {
			text = o.lacks("ignores the confiner here", func(p *profile.Profile) bool { return p.Confiner.Enabled })
		}
	})
	return text
}

// lacks says what the camera does not do, and names a few profiles that do.
func (o *Overlay) lacks(what string, has func(*profile.Profile) bool) string {
	const most = 3
	var others []string
	for index, p := range tuning.Of(o.world).List {
		name := p.Name
		if key := o.profileKey(index); key != "" && o.seat == 0 && !o.Gamepad {
			name += " (" + key + ")"
		}
		if has(p) && len(others) < most && components.Stage.Of(o.world).Profile == "" {
			others = append(others, name)
		}
	}
	text := "This camera " + what + "."
	switch last := len(others) - 1; {
	case last == 0:
		text += " Try " + others[0] + "."
	case last > 0:
		text += " Try " + strings.Join(others[:last], ", ") + " or " + others[last] + "."
	}
	return text
}

func (o *Overlay) drawReason() {
	if r := &o.reasons[o.seat]; r.seconds > 0 && o.shows(hud.Notices) {
		o.hint(mgl64.Vec2{o.width / 2, o.height * 0.2}, line{r.text, body, gold})
	}
}
