package systems

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/internal/state/events"
	"github.com/quell-go/quell/qcam"
)

// touch is a character or a prop that overlaps a sensor.
type touch struct {
	body   donburi.Entity `save:"body"`
	sensor donburi.Entity `save:"sensor"`
	name   string         `save:"name"` // the sensor's, for when it has been removed
}

func compareTouches(a, b touch) int {
	return cmp.Or(cmp.Compare(a.body, b.body), cmp.Compare(a.sensor, b.sensor))
}

// touching holds the touches of the last physics step, and room for those of the next.
type touching struct {
	last  []touch `save:"last"`
	spare []touch `save:"-"`
}

var touches = components.NewResource("Touches", touching{})

// senseTouches reports who has entered and left sensors. It runs in every
// physics step, so that a slow frame does not miss a thin one.
func senseTouches(w donburi.World) {
	t := touches.Of(w)
	now := t.spare[:0]
	if mirror.Of(w).sensors > 0 {
		components.Each(w, components.Motion, func(entity donburi.Entity, motion *components.MotionData) {
			now = appendTouches(now, w, entity, motion.Current)
		})
	}
	slices.SortFunc(now, compareTouches)
	now = slices.Compact(now)
	slices.SortFunc(t.last, compareTouches) // a load renumbers the entities
	reportMissing(w, components.Entered, now, t.last)
	reportMissing(w, components.Left, t.last, now)
	t.last, t.spare = now, t.last
}

// reportMissing adds an event for each touch that is in list and not in other.
func reportMissing(w donburi.World, kind components.EventKind, list, other []touch) {
	for _, t := range list {
		if _, found := slices.BinarySearchFunc(other, t, compareTouches); !found {
			events.Add(w, components.Event{Kind: kind, Entity: t.body, Other: t.sensor, Name: t.name})
		}
	}
}

func appendTouches(list []touch, w donburi.World, body donburi.Entity, pose qcam.Pose) []touch {
	for _, hit := range sensorsTouching(w, body, pose) {
		t := touch{body: body, sensor: donburi.Entity(hit.Owner)}
		if _, name := relations.Nearest(w, t.sensor, components.Name); name != nil {
			t.name = *name
		}
		list = append(list, t)
	}
	return list
}

// sensorsTouching returns the sensors of others that a character or a prop
// overlaps, in a list that the next query reuses.
func sensorsTouching(w donburi.World, body donburi.Entity, pose qcam.Pose) []qcam.Hit {
	low, high, radius, ok := sensedCapsule(w, body)
	if !ok {
		return nil
	}
	s := scratchSpace.Of(w)
	s.owners = appendFamily(s.owners[:0], w, body)
	s.hits = components.Collision.Of(w).Overlaps(s.hits[:0], pose.ToWorld(low), pose.ToWorld(high), radius, qcam.Filter{Sensors: true, Ignore: s.owners})
	return slices.DeleteFunc(s.hits, func(hit qcam.Hit) bool {
		collider := components.Get(w, donburi.Entity(hit.Owner), components.Collider)
		return collider == nil || !collider.Sensor
	})
}

// sensedCapsule returns a character's capsule, or the largest upright one in a prop's bounds, in its own frame.
func sensedCapsule(w donburi.World, body donburi.Entity) (low, high mgl64.Vec3, radius float64, ok bool) {
	if character := components.Get(w, body, components.Character); character != nil {
		c := &character.Config
		return mgl64.Vec3{0, c.Radius, 0}, mgl64.Vec3{0, character.Height() - c.Radius, 0}, c.Radius, true
	}
	collider := components.Get(w, body, components.Collider)
	if collider == nil || components.Get(w, body, components.Body) == nil {
		return low, high, 0, false
	}
	from, to := collider.Shape.Bounds(qcam.Pose{Position: collider.Offset})
	half := to.Sub(from).Mul(0.5)
	radius = min(half[0], half[1], half[2])
	middle, reach := from.Add(half), mgl64.Vec3{0, half[1] - radius, 0}
	return middle.Sub(reach), middle.Add(reach), radius, true
}
