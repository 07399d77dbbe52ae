package save

import (
	"errors"
	"strings"
	"testing"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/qcam"
)

// idleCamera spawns a tracking camera that is not active, as while the free camera is.
func idleCamera(w donburi.World, edit func(*qcam.Camera)) {
	camera := components.Spawn(w, components.With(components.Camera, components.CameraData{}), components.With(components.Tracking, components.TrackingData{}))
	components.EditCamera(w, camera, func(c *qcam.Camera) {
		*c = qcam.NewGuardedCamera()
		edit(c)
	})
}

func TestALoadedCameraKnowsEntitiesByTheirNewIDs(t *testing.T) {
	w := donburi.NewWorld()
	enemy := marked(w, 1)
	idleCamera(w, func(c *qcam.Camera) { c.Locked = uint64(enemy) })
	w, err := reload(t, w)
	must(t, err)
	camera, _ := relations.TrackingCameraIn(w, 0)
	components.EditCamera(w, camera, func(c *qcam.Camera) {
		if want := find(w, 1); c.Locked != uint64(want) || want == enemy {
			t.Errorf("it is locked on to %d; the enemy was %d, and is %d", c.Locked, enemy, want)
		}
	})
}

func TestASaveWithNoActiveCameraLoadsOnTheTrackingOne(t *testing.T) {
	w := donburi.NewWorld()
	idleCamera(w, func(*qcam.Camera) {})
	w, err := reload(t, w)
	must(t, err)
	if _, active := relations.ActiveCamera(w); active == nil {
		t.Error("no camera is active")
	}
}

func TestASaveWithTwoEntitiesOfOneIDIsRefused(t *testing.T) {
	w := donburi.NewWorld()
	marked(w, 1)
	file, err := Capture(w)
	must(t, err)
	file.Entities = append(file.Entities, file.Entities[0])
	if err := file.Restore(donburi.NewWorld()); err == nil || !strings.Contains(err.Error(), "two entities") {
		t.Errorf("got %v", err)
	}
}

func TestABlobThatIsMissingOrCutShortIsRefused(t *testing.T) {
	file := &File{Blobs: [][]byte{make([]byte, 7)}}
	for _, index := range []int{-1, 0, 1} {
		if _, err := readBlob[uint32](file, index); err == nil {
			t.Errorf("blob %d was read", index)
		}
	}
}

func TestAFaultDeepInAValueStaysShortEnoughToRead(t *testing.T) {
	err := errors.New("bad")
	for range 1000 {
		err = inField("Next", err)
	}
	if text := err.Error(); len(text) > 320 || !strings.HasSuffix(text, "Next: bad") {
		t.Errorf("the error has %d bytes: %.400s", len(text), text)
	}
}
