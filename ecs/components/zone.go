package components

import "github.com/go-gl/mathgl/mgl64"

// ZoneData changes the camera while the player is in the entity's sensor.
type ZoneData struct {
	Profile   string     // the name of the profile to change to; "" for a fixed camera
	Eye       mgl64.Vec3 // of the fixed camera, in the world
	FOV       float64    // of the fixed camera, degrees
	BlendTime float64    // seconds, into the fixed camera
	Priority  int        // among zones that overlap
}

// Zone needs a sensor [Collider] on [LayerZone].
var Zone = declare[ZoneData]("Zone")
