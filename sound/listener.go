package sound

import (
	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
)

const (
	farEar   = 0.25 // share that the far ear hears of a sound that is straight to one side
	headSize = 0.5  // metres within which a sound moves to the middle
)

// gainOf returns the volume of an entity's sound in the left and the right ear of the nearest active camera.
func gainOf(w donburi.World, entity donburi.Entity, c *components.SoundData) (gain [2]float64) {
	volume := mgl64.Clamp(c.Volume, 0, 1)
	if c.Range <= 0 {
		return [2]float64{volume, volume}
	}
	at, nearest := relations.WorldPose(w, entity).Position, c.Range
	for seat := range components.Frame.Of(w).Seats() {
		_, camera := relations.CameraIn(w, seat)
		if camera == nil {
			continue
		}
		way := camera.View.ToLocal(at)
		if distance := way.Len(); distance < nearest {
			near, right := 1-distance/c.Range, (1-farEar)*way.X()/max(distance, headSize)
			loudness := volume * near * near
			nearest, gain = distance, [2]float64{loudness * min(1-right, 1), loudness * min(1+right, 1)}
		}
	}
	return gain
}
