package components

import (
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/qcam"
)

// ZoneData changes the camera while the player is in the entity's sensor.
type ZoneData qcam.Zone

// Zone needs a sensor [Collider] on [LayerZone].
var Zone = declare[ZoneData]("Zone")

// ZoneOnceData makes a zone act on each seat's first visit only.
type ZoneOnceData struct {
	Visited [input.MaxSeats]bool `tune:"-"` // by seat; clear one to let the zone act again
}

// ZoneOnce needs a [Zone].
var ZoneOnce = declare[ZoneOnceData]("ZoneOnce")
