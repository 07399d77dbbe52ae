package audit

import (
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/internal/files/model"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
)

// inTheWay returns what the camera meets on this frame: something that is between the player and
// the eye, that touches the lens, or that stops the arm short of where it should be.
func inTheWay(w donburi.World) (qcam.Hit, bool) {
	const needle = 0.001 // metres
	entity, camera := relations.ActiveCamera(w)
	t := components.Get(w, entity, components.Tracking)
	if t == nil {
		return qcam.Hit{}, false
	}
	view, world := camera.View, components.Collision.Of(w)
	blocking := qcam.Filter{Exclude: components.LayerPlayer | components.LayerSeeThrough}
	if hit, found := world.SweepSphere(qcam.SweepBetween(t.Chest(), view.Position, needle), blocking); found {
		return hit, true
	}
	if t.Report.Blocked {
		return t.Report.Hit, true
	}
	if hit, found := world.Closest(view.Position, view.LensRadius(), blocking); found {
		return hit, true
	}
	return world.SweepSphere(qcam.SweepBetween(t.Desired.Pivot, t.Desired.Position, max(t.Report.Radius, needle)), blocking)
}

// nameOf names what was hit: by its object in a model, by its name in the level, or else by its shape and place.
func (a *auditor) nameOf(w donburi.World, hit qcam.Hit) string {
	entity := donburi.Entity(hit.Owner)
	collider := components.Get(w, entity, components.Collider)
	if collider == nil {
		return ""
	}
	pose := relations.WorldPose(w, entity)
	if mesh := collider.Shape.Mesh(); mesh != nil {
		if name := a.Scene.ObjectName(mesh, triangleAt(mesh, pose.ToLocal(hit.Point).Sub(collider.Offset), pose.Rotation.Inverse().Rotate(hit.Normal))); name != "" {
			return name
		}
	}
	if _, name := relations.Nearest(w, entity, components.Name); name != nil && *name != "" {
		return *name
	}
	if model.IsMesh(a.Scene.Name) {
		return a.Scene.Name
	}
	noun := "thing"
	if collider.Shape.Kind() == collide.KindBox {
		noun = "box"
	}
	return fmt.Sprintf("the %s at %s", noun, coordinates(pose.Position))
}

// triangleAt returns the triangle at a point of a mesh that best faces a normal, or −1.
func triangleAt(mesh *collide.Mesh, point, normal mgl64.Vec3) int {
	const near = 0.005 // metres
	var planes []mgl64.Vec4
	for _, inward := range []mgl64.Vec3{{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}} {
		planes = append(planes, inward.Vec4(near-inward.Dot(point)))
	}
	found, best := -1, -1.0
	mesh.Cull(planes, func(index int, t *collide.Triangle) {
		inside := slices.Clone(t[:])
		for _, plane := range planes {
			inside = keepSide(nil, inside, point.Sub(plane.Vec3().Mul(near)), plane.Vec3())
		}
		if facing := math.Abs(normalOf(t).Dot(normal)); len(inside) > 0 && facing > best {
			found, best = index, facing
		}
	})
	return found
}

// normalOf returns a unit normal, which is NaN for a triangle with no area.
func normalOf(t *collide.Triangle) mgl64.Vec3 {
	return t[1].Sub(t[0]).Cross(t[2].Sub(t[0])).Normalize()
}

func coordinates(at mgl64.Vec3) string {
	return tenths(at[0]) + ", " + tenths(at[1]) + ", " + tenths(at[2])
}
