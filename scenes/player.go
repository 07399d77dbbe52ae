package scenes

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/internal/authoring/tuning"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
)

// SpawnCharacter makes a walking figure that stands at feet, with any further
// components. Write its Intent to steer it. Feet that are not finite get a warning, and the origin.
func SpawnCharacter(w donburi.World, feet mgl64.Vec3, coat, trim color.RGBA, with ...components.Value) donburi.Entity {
	figure := character(coat, trim)
	figure.pose.Position = feet
	if !figure.pose.Finite() {
		components.Warn(w, "a character was spawned at a place that is not finite; it starts at the origin")
		figure.pose = qcam.Pose{}
	}
	figure.extras = append(figure.extras, with...)
	return figure.spawn(w)
}

// SpawnPlayer makes the player, standing at feet, without a camera.
func SpawnPlayer(w donburi.World, feet mgl64.Vec3) donburi.Entity {
	return spawnUsualPlayer(w, feet, 0)
}

var seatColors = [input.MaxSeats][2]string{{"orange", "teal"}, {"violet", "gold"}, {"teal", "red"}, {"red", "white"}}

func spawnUsualPlayer(w donburi.World, feet mgl64.Vec3, seat int) donburi.Entity {
	return SpawnCharacter(w, feet, paint(seatColors[seat][0]), paint(seatColors[seat][1]),
		components.With(components.Fighter, components.FighterData{}), components.With(components.Player, struct{}{}))
}

// SpawnCamera makes a tracking camera with the current profile that follows
// target, and makes it the active one of target's seat. If target is gone, it holds still and warns.
func SpawnCamera(w donburi.World, target donburi.Entity) donburi.Entity {
	camera := spawnTracking(w, target)
	relations.Activate(w, camera)
	return camera
}

// SpawnInactiveCamera is [SpawnCamera] for a second view: the active camera keeps the input and the cursor.
func SpawnInactiveCamera(w donburi.World, target donburi.Entity) donburi.Entity {
	camera := spawnTracking(w, target)
	components.Get(w, camera, components.Tracking).SecondView = true
	return camera
}

func spawnTracking(w donburi.World, target donburi.Entity) donburi.Entity {
	seat := components.SeatOf(w, target)
	if components.Stage.Of(w).SharedView {
		seat = 0
	}
	current := tuning.Of(w).ForScene(components.Stage.Of(w), seat)
	orbit, arm := qcam.NewOrbit(current.Orbit.Config), current.Arm
	view := qcam.View{Aspect: 16.0 / 9, Near: current.Orbit.Config.Near}
	if _, ui := components.First(w, components.UICamera); ui != nil {
		view.Aspect = ui.AspectIn(w, seat)
	}
	at := relations.WorldPose(w, target)
	if !at.Finite() {
		at = qcam.Pose{} // propagation warns of it
	}
	view.Shot = qcam.ArmShot(at.Position.Add(arm.Offset), orbit.Angles, arm.Length, orbit.FOV)
	camera := components.Spawn(w,
		components.With(components.Camera, components.CameraData{View: view}),
		components.With(components.Tracking, components.TrackingData{Exclude: components.LayerPlayer | components.LayerSeeThrough}))
	components.EditCamera(w, camera, func(c *qcam.Camera) {
		c.Orbit.State = orbit
		tuning.Retune(w, camera, c, current)
	})
	if components.Get(w, target, components.Player) != nil || seat > 0 {
		components.Ensure(w, camera, components.Seat).Index = seat
	}
	_ = relations.SetTarget(w, camera, target) // a new camera can only be refused a target that is gone
	return camera
}

// character is a walking figure that faces −Z: a visor and a peak in front, a pack behind.
func character(coat, trim color.RGBA) prefab {
	config := components.DefaultCharacterConfig()
	figure := prefab{
		collider: components.ColliderData{
			Shape: collide.Capsule(config.Radius, config.Height), Offset: mgl64.Vec3{0, config.Height / 2, 0}, Layers: components.LayerPlayer,
		},
		extras: []components.Value{
			components.With(components.Character, components.CharacterData{Config: config}),
			components.With(components.Intent, components.IntentData{}),
			components.With(components.Subject, components.SubjectData{Height: config.Height / 2, Radius: 1, Weight: 1}),
		},
		children: []prefab{
			ornament(collide.Capsule(0.25, 0.78), coat, 0, 0.98, 0),
			ornament(collide.Sphere(0.25), paint("plaster"), 0, 1.54, 0),
			ornament(box(0.36, 0.12, 0.16), paint("ink"), 0, 1.54, -0.19),
			ornament(collide.Sphere(0.235), coat, 0, 1.6, 0.03),
			ornament(box(0.32, 0.04, 0.26), coat, 0, 1.66, -0.25),
			ornament(box(0.38, 0.42, 0.2), trim, 0, 1.04, 0.27),
			ornament(box(0.42, 0.1, 0.14), paint("plaster"), 0, 1.29, 0.28),
		},
	}
	for _, side := range []float64{-1, 1} {
		leg := limb(collide.Capsule(0.1, 0.72), paint("slate"), 0.125*side, 0.74, components.LimbData{Swing: 42 * side, Lift: 28 * side})
		leg.children = []prefab{ornament(box(0.19, 0.12, 0.3), paint("ink"), 0, -0.68, -0.05)}
		arm := limb(collide.Capsule(0.075, 0.56), coat, 0.315*side, 1.24, components.LimbData{Swing: -48 * side, Lift: 130, Shove: 95})
		figure.children = append(figure.children, leg, arm)
	}
	markAsFigure(figure.children)
	return figure
}

// limb hangs a shape from a joint.
func limb(shape collide.Shape, shade color.RGBA, x, y float64, swing components.LimbData) prefab {
	p := ornament(shape, shade, x, y, 0)
	_, half := shape.Bounds(qcam.Pose{})
	p.look.Offset[1] = 0.04 - half[1]
	p.extras = []components.Value{components.With(components.Limb, swing)}
	return p
}
