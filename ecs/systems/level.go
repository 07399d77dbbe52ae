package systems

import (
	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/internal/authoring/directing"
	"github.com/quell-go/quell/internal/authoring/tuning"
	"github.com/quell-go/quell/qcam"
)

// cameraLevel is made once for each world, since making its functions allocates.
var cameraLevel = components.NewResource("CameraLevel", qcam.Level{})

// levelOf tells cameras what the world's colliders mean: what fades, and what is a zone.
func levelOf(w donburi.World) qcam.Level {
	level := cameraLevel.Of(w)
	if level.Zone == nil {
		*level = newLevel(w)
	}
	level.WaterLayers = mirror.Of(w).layers & components.LayerWater // a dry level costs no queries
	return *level
}

func newLevel(w donburi.World) qcam.Level {
	return qcam.Level{
		FadeLayers: components.LayerFading,
		Opacity: func(owner uint64) float64 {
			if look := components.Get(w, donburi.Entity(owner), components.Appearance); look != nil && look.Transparency > 0 {
				return max(1-look.Transparency, 0)
			}
			return 1
		},
		ZoneLayers: components.LayerZone,
		Zone:       func(owner uint64) (qcam.Zone, bool) { return zoneOf(w, owner) },
		Sequence:   func(name string) *qcam.Sequence { return directing.Of(w).Find(name) },
		Locate: func(name string) (mgl64.Vec3, bool) {
			entity := components.Named(w, name)
			return relations.WorldPose(w, entity).Position, entity != donburi.Null
		},
		Profile: func(name string) *qcam.Camera {
			if p := tuning.Of(w).Find(name); p != nil {
				return &p.Camera
			}
			return nil
		},
	}
}
