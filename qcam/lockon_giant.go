package qcam

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// fighter is the player, as a lock frames them.
type fighter struct {
	chest       mgl64.Vec3
	chestHeight float64 // metres above the feet
	size        float64
}

func (f fighter) feet() Subject {
	const radius = 0.4 // metres
	return Subject{f.chest.Sub(worldUp.Mul(f.chestHeight)), radius * f.size, 1}
}

// hugeness is 0 for an enemy of about the player's size, and 1 for one that towers over them.
func (e Enemy) hugeness(playerSize float64) float64 {
	const large, huge = 1.2, 2.2 // metres of radius
	return smoothstep((orZero(e.Radius)/playerSize - large) / (huge - large))
}

// nearPart returns the point of an enemy that must be on screen and in range: its middle, or a giant's legs.
func (e Enemy) nearPart(chest mgl64.Vec3) mgl64.Vec3 {
	e.Position[1] = approach(e.Position[1], chest[1], orZero(e.hugeness(1)*e.Radius))
	return e.Position
}

// lookUp returns the pitch, and the lift of the pivot, that put the middle of the screen halfway
// from the player's feet to a giant's head. With a wall too close behind, the feet stay in view.
func (l *LockOn) lookUp(base View, player fighter, giant Enemy, scenery Scenery) (pitch, lift float64) {
	const eyeShare, feetShare, lens = 0.2, 0.4, 0.15 // of the giant's height; of the field of view; metres
	feet, way := player.feet().Position[1], giant.Position.Sub(player.chest)
	eye := mgl64.Vec3{base.Pivot[0], max(lerp(feet, giant.Position[1]+giant.Radius, eyeShare), base.Pivot[1]), base.Pivot[2]}
	behind := scenery.reach(Sweep{eye, Angles{Yaw: l.angles.Yaw}.Forward().Mul(-1), l.length * math.Cos(mgl64.DegToRad(l.angles.Pitch)), lens})
	ahead, above := behind+math.Hypot(way[0], way[2]), giant.Position[1]-eye[1]
	low := math.Atan2(feet-eye[1], behind)
	high := math.Atan2(above, ahead) + math.Asin(min(giant.Radius/max(math.Hypot(above, ahead), tiny), 1))
	angle := min((low+high)/2, low+mgl64.DegToRad(feetShare*l.fov))
	return mgl64.RadToDeg(angle), max(eye[1]+behind*math.Tan(angle)-base.Pivot[1], 0)
}
