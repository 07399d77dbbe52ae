package save

import (
	"errors"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/qcam"
)

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

// marked spawns an entity that [find] knows by its x, since a load changes ids.
func marked(w donburi.World, x float64, more ...components.Value) donburi.Entity {
	return components.Spawn(w, append(more, components.With(components.Transform, qcam.Pose{Position: mgl64.Vec3{x, 0, 0}}))...)
}

func find(w donburi.World, x float64) (found donburi.Entity) {
	components.Each(w, components.Transform, func(entity donburi.Entity, pose *qcam.Pose) {
		if pose.Position[0] == x {
			found = entity
		}
	})
	return found
}

// reload saves a world, and loads it over one whose entities take the same ids.
func reload(t *testing.T, w donburi.World) (donburi.World, error) {
	file, err := Capture(w)
	must(t, err)
	loaded := donburi.NewWorld()
	for range 9 {
		marked(loaded, -1)
	}
	return loaded, file.Restore(loaded)
}

var links = map[string]struct {
	link     func(w donburi.World, from, to donburi.Entity) error
	to       func(donburi.World, donburi.Entity) (donburi.Entity, bool)
	from     func(donburi.World, donburi.Entity) []donburi.Entity
	camera   bool // it is from a camera
	cascades bool
}{
	"parent": {relations.SetParent, relations.Parent, relations.Children, false, true},
	"target": {relations.SetTarget, relations.Target, relations.Cameras, true, true},
	"lock":   {relations.SetLock, relations.Lock, relations.LockedBy, true, false},
	"mount": {func(w donburi.World, rider, mount donburi.Entity) error {
		return relations.Mount(w, rider, mount, mgl64.Vec3{0, 1, 0})
	}, relations.MountOf, relations.Riders, false, false},
}

func TestALoadedLinkIsReadFromBothEndsAndLetsGoWhenOneIsRemoved(t *testing.T) {
	for name, kind := range links {
		t.Run(name, func(t *testing.T) {
			w := donburi.NewWorld()
			var more []components.Value
			if kind.camera {
				more = append(more, components.With(components.Camera, components.CameraData{}))
			}
			hub, first, second := marked(w, 0), marked(w, 1, more...), marked(w, 2, more...)
			must(t, kind.link(w, second, hub), kind.link(w, first, hub))
			w, err := reload(t, w)
			must(t, err)
			hub, first, second = find(w, 0), find(w, 1), find(w, 2)
			if to, _ := kind.to(w, first); to != hub || !slices.Equal(kind.from(w, hub), []donburi.Entity{second, first}) {
				t.Fatalf("%v leads to %v, and %v is reached from %v", first, to, hub, kind.from(w, hub))
			}
			w.Remove(second)
			if left := kind.from(w, hub); !slices.Equal(left, []donburi.Entity{first}) {
				t.Errorf("after one of two was removed, %v are left", left)
			}
			w.Remove(hub)
			relations.Flush(w)
			if w.Valid(first) == kind.cascades {
				t.Errorf("after the other end was removed, it lives: %v", w.Valid(first))
			}
		})
	}
}

func TestASaveWhoseRiderCarriesItsMountIsRefused(t *testing.T) {
	w := donburi.NewWorld()
	rider, horse := marked(w, 1), marked(w, 2)
	must(t, relations.Mount(w, rider, horse, mgl64.Vec3{}))
	components.Ensure(w, horse, components.Mount).Entity = rider
	components.Ensure(w, rider, components.Riders).Entities = []donburi.Entity{horse}
	if _, err := reload(t, w); !errors.Is(err, relations.ErrCycle) {
		t.Errorf("got %v", err)
	}
}

func TestALoadedRiderKeepsItsWholeSaddle(t *testing.T) {
	w := donburi.NewWorld()
	rider, saddle := marked(w, 1), qcam.Pose{Position: mgl64.Vec3{0, 1, 0}, Rotation: qcam.Angles{Yaw: 90}.Rotation()}
	must(t, relations.Mount(w, rider, marked(w, 2), saddle.Position))
	*components.Get(w, rider, components.Saddle) = saddle
	w, err := reload(t, w)
	must(t, err)
	if got := *components.Get(w, find(w, 1), components.Saddle); got != saddle {
		t.Errorf("got %v, want %v", got, saddle)
	}
}
