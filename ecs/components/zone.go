package components

import "github.com/quell-go/quell/qcam"

// ZoneData changes the camera while the player is in the entity's sensor.
type ZoneData qcam.Zone

// Zone needs a sensor [Collider] on [LayerZone].
var Zone = declare[ZoneData]("Zone")
