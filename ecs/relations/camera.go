package relations

import (
	"slices"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/qcam"
)

// SetTarget makes a camera follow target, in place of any other, and go when it goes.
func SetTarget(w donburi.World, camera, target donburi.Entity) error {
	if err := checkCamera(w, camera); err != nil {
		return err
	}
	return targeting.link(w, camera, target)
}

// Target returns what a camera follows, if anything.
func Target(w donburi.World, camera donburi.Entity) (donburi.Entity, bool) {
	return targeting.to(w, camera)
}

// Cameras returns a copy of the list of cameras that follow target.
func Cameras(w donburi.World, target donburi.Entity) []donburi.Entity {
	return slices.Clone(targeting.from(w, target))
}

// SetLock locks a camera on to an enemy. If the enemy is removed the camera stays.
func SetLock(w donburi.World, camera, enemy donburi.Entity) error {
	if err := checkCamera(w, camera); err != nil {
		return err
	}
	err := locking.link(w, camera, enemy)
	if err == nil {
		tellLock(w, camera, enemy)
	}
	return err
}

func tellLock(w donburi.World, camera, enemy donburi.Entity) {
	if components.Get(w, camera, components.Tracking) != nil {
		components.EditCamera(w, camera, func(c *qcam.Camera) { c.Locked = uint64(enemy) })
	}
}

// Unlock lets go of whatever a camera is locked on to.
func Unlock(w donburi.World, camera donburi.Entity) {
	locking.unlink(w, camera)
	tellLock(w, camera, donburi.Null)
}

// Lock returns what a camera is locked on to, if anything.
func Lock(w donburi.World, camera donburi.Entity) (donburi.Entity, bool) {
	return locking.to(w, camera)
}

// LockedBy returns a copy of the list of cameras locked on to enemy.
func LockedBy(w donburi.World, enemy donburi.Entity) []donburi.Entity {
	return slices.Clone(locking.from(w, enemy))
}

// checkCamera also catches an entity that was put in a hierarchy before it became a camera.
func checkCamera(w donburi.World, camera donburi.Entity) error {
	_, hasParent := Parent(w, camera)
	switch {
	case !w.Valid(camera):
		return ErrGone
	case !isCamera(w, camera):
		return errNotCamera
	case hasParent || len(hierarchy.from(w, camera)) > 0:
		return ErrCamera
	}
	return nil
}

// ActiveCamera returns the gameplay camera that is drawn for the first seat, or donburi.Null and nil.
func ActiveCamera(w donburi.World) (active donburi.Entity, data *components.CameraData) {
	return CameraIn(w, 0)
}

// CameraIn is [ActiveCamera] for any seat. Seats that share a view all get the first one's.
func CameraIn(w donburi.World, seat int) (active donburi.Entity, data *components.CameraData) {
	if seat > 0 && components.Stage.Of(w).SharedView {
		seat = 0
	}
	components.Each(w, components.Camera, func(entity donburi.Entity, camera *components.CameraData) {
		if camera.Active && data == nil && components.SeatOf(w, entity) == seat {
			active, data = entity, camera
		}
	})
	return active, data
}

// Activate makes camera the only active one of its seat. Leaving another of the first seat's frees the cursor.
func Activate(w donburi.World, camera donburi.Entity) {
	seat := components.SeatOf(w, camera)
	components.Each(w, components.Camera, func(entity donburi.Entity, data *components.CameraData) {
		if components.SeatOf(w, entity) != seat {
			return
		}
		if data.Active && entity != camera && seat == 0 {
			components.Cursor.Of(w).Set(false)
		}
		data.Active = entity == camera
	})
}

// TrackingCameraIn returns a seat's tracking camera, the active one if it has several, or donburi.Null and nil.
// A second view counts only while it is active.
func TrackingCameraIn(w donburi.World, seat int) (found donburi.Entity, data *components.TrackingData) {
	components.Each(w, components.Tracking, func(entity donburi.Entity, tracking *components.TrackingData) {
		camera := components.Get(w, entity, components.Camera)
		if components.SeatOf(w, entity) == seat && (data == nil && !tracking.SecondView || camera != nil && camera.Active) {
			found, data = entity, tracking
		}
	})
	return found, data
}
