package directing

import (
	"maps"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/internal/files/level"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
)

const (
	stillSeconds = 3   // of a fixed shot
	railSpeed    = 4   // m/s
	sightReach   = 200 // metres, within which the middle of the view picks a place
)

var zoneSize = mgl64.Vec3{4, 3, 4}

// Install gives a newly spawned world the draft, with all that it has added.
func (d *Draft) Install(w donburi.World) {
	Of(w).Draft, Of(w).Library = d, d.library()
	for _, s := range d.steps {
		spawnZone(w, s)
	}
}

func sceneryOf(w donburi.World) qcam.Scenery {
	return qcam.Scenery{World: components.Collision.Of(w), Filter: qcam.Filter{Exclude: components.LayerPlayer | components.LayerWalkThrough}}
}

// AddPoint adds a view's eye and direction to the rail under way, or starts one.
func (d *Draft) AddPoint(w donburi.World, view qcam.View) {
	d.addTo(w, railPoint, view, mgl64.Vec3{})
}

// AddShot adds a view as a fixed shot.
func (d *Draft) AddShot(w donburi.World, view qcam.View) {
	const nearest, farthest = 3, 40 // metres; rounding a nearer point would turn the shot
	ray := qcam.Sweep{Origin: view.Position, Direction: view.Forward(), Length: farthest}
	if hit, ok := sceneryOf(w).Sweep(ray); ok {
		ray.Length = max(hit.Distance, nearest)
	}
	d.addTo(w, fixedShot, view, ray.At(ray.Length))
}

// AddZone adds a zone on the ground in the middle of a view, with a fixed camera at its eye.
func (d *Draft) AddZone(w donburi.World, view qcam.View) {
	const clearance = 0.3 // metres from a wall or a ceiling, at which the floor is looked for
	ray := qcam.Sweep{Origin: view.Position, Direction: view.Forward(), Length: sightReach}
	hit, found := sceneryOf(w).Sweep(ray)
	if found && hit.Normal[1] < 0.5 {
		hit, found = sceneryOf(w).Sweep(qcam.Sweep{Origin: ray.At(max(hit.Distance-clearance, 0)), Direction: mgl64.Vec3{0, -1, 0}, Length: sightReach})
	}
	if !found {
		d.Message = "Look at the ground where the zone should be."
		return
	}
	d.addTo(w, fixedZone, view, hit.Point)
}

// widthFactor returns the factor by which the first seat's camera fits the tangent of each
// field of view to a split or narrow view. A bare camera with the same orbit shows it.
func widthFactor(w donburi.World, aspect float64) float64 {
	camera, _ := relations.TrackingCameraIn(w, 0)
	bare := qcam.NewCamera()
	if orbit := components.Get(w, camera, components.Orbit); orbit != nil {
		bare.Orbit.Config = orbit.Config
	}
	usual := bare
	shown := bare.Update(qcam.CameraInput{Aspect: aspect, Split: components.Views(w) > 1}, qcam.Scenery{}, 0)
	asSet := usual.Update(qcam.CameraInput{Aspect: 16.0 / 9}, qcam.Scenery{}, 0)
	return halfTangent(shown.FOV) / halfTangent(asSet.FOV)
}

func halfTangent(degrees float64) float64 { return math.Tan(mgl64.DegToRad(degrees) / 2) }

// addTo adds a view, with the field of view that a camera will fit to what it shows now.
func (d *Draft) addTo(w donburi.World, k kind, view qcam.View, at mgl64.Vec3) {
	view.FOV = mgl64.RadToDeg(2 * math.Atan(halfTangent(view.FOV)/widthFactor(w, view.Aspect)))
	s := stepAt(k, view, at)
	if d.add(s) {
		Of(w).Library = d.library()
		spawnZone(w, d.steps[len(d.steps)-1])
	}
}

// Undo takes back the last point, shot or zone.
func (d *Draft) Undo(w donburi.World) {
	last, ok := d.undo()
	Of(w).Library = d.library()
	components.Each(w, components.Zone, func(zone donburi.Entity, _ *components.ZoneData) {
		if name := components.Get(w, zone, components.Name); ok && name != nil && *name == last.name {
			relations.Despawn(w, zone)
		}
	})
}

// spawnZone makes a step's zone, if it is one.
func spawnZone(w donburi.World, s step) {
	if s.kind != fixedZone {
		return
	}
	var usual level.Zone
	usual.SetDefaults()
	components.Spawn(w,
		components.With(components.Name, s.name),
		components.With(components.Transform, qcam.Pose{Position: s.at, Rotation: mgl64.QuatIdent()}),
		components.With(components.Collider, ZoneCollider(zoneSize)),
		components.With(components.Zone, components.ZoneData{Eye: s.eye, FOV: s.fov, BlendTime: usual.BlendTime}))
}

// ZoneCollider returns the sensor of a zone that stands on its Transform.
func ZoneCollider(size mgl64.Vec3) components.ColliderData {
	return components.ColliderData{Shape: collide.Box(size), Offset: mgl64.Vec3{0, size[1] / 2, 0}, Layers: components.LayerZone, Sensor: true}
}

// library returns the level's shots and rails with the draft's. A rail of one point has no curve and no shot.
func (d *Draft) library() Library {
	l := d.level
	if len(d.steps) == 0 {
		return l
	}
	l.Rails, l.Names, l.sequences = slices.Clone(l.Rails), slices.Clone(l.Names[:l.Shots]), maps.Clone(l.sequences) // other worlds share the level's
	var usual level.Shot
	usual.SetDefaults()
	curve, _ := qcam.ParseCurve(usual.Curve)
	for _, group := range d.groups() {
		s := group[0]
		take := qcam.Take{Eye: s.eye, LookAt: s.at, FOV: s.fov, Seconds: stillSeconds, BlendTime: usual.BlendTime, Curve: curve}
		if s.kind == railPoint {
			rail := railOf(group)
			l.Rails = append(l.Rails, rail)
			take.Rail, take.Seconds = rail.Curve, secondsOn(rail)
		}
		if s.kind == fixedShot || take.Rail != nil {
			l.Add(s.shotName(), &qcam.Sequence{Takes: []qcam.Take{take}, BlendOut: usual.BlendOut})
		}
	}
	l.Shots, l.Names = len(l.Names), append(l.Names, d.level.Names[d.level.Shots:]...)
	return l
}

func railOf(points []step) Rail {
	rail, facing := Rail{Name: points[0].name}, []qcam.Angles{}
	for _, s := range points {
		rail.Points, facing = append(rail.Points, s.eye), append(facing, s.facing)
	}
	if curve, err := qcam.NewRail(rail.Points, false); err == nil {
		rail.Curve, _ = curve.WithFacing(facing) // a view's angles are in range
	}
	return rail
}

func secondsOn(rail Rail) float64 {
	if rail.Curve == nil {
		return 0
	}
	return max(rounded(rail.Curve.Length()/railSpeed, 10), 1)
}
