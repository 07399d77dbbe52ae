package components

import (
	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
)

// The game's layers. Bits from LayerUser up are free for your own.
const (
	LayerScenery     qcam.Layers = 1 << iota
	LayerPlayer                  // the camera passes through it
	LayerSeeThrough              // solid, but does not block the camera
	LayerFading                  // fades when it is in the camera's way
	LayerWalkThrough             // only the camera meets it
	LayerZone                    // the sensors of camera zones
	LayerWater                   // the eye stays out, unless the player is under; give it LayerSeeThrough and LayerWalkThrough too
	LayerUser        qcam.Layers = 1 << 8
)

// ColliderData makes an entity solid, to the camera, to characters and to
// pushed props. In hits, its owner is the entity: donburi.Entity(hit.Owner).
type ColliderData struct {
	Shape  collide.Shape
	Offset mgl64.Vec3  `tune:"-"` // of the shape's centre, in the entity's frame
	Layers qcam.Layers `tune:"-"`
	Sensor bool        // stops nothing; found only by queries that ask for sensors
}

// Collider needs a [Transform].
var Collider = declare[ColliderData]("Collider")

// Collision is every [Collider] where it is drawn, as of the last transform
// propagation. Query it freely; only the systems add to it.
var Collision = NewResource("Collision", collide.World{})
