package scenes

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/files/level"
	"github.com/quell-go/quell/qcam"
)

// maxConfiners limits a level, after repeats, since each camera reads them all on each tick.
const maxConfiners = 1000

func (c *compiler) confiner(box level.Confiner) {
	if c.confiners += min(max(box.Repeat.Count, 1), maxConfiners+1); c.confiners > maxConfiners {
		c.check("repeat", fmt.Errorf("a level holds at most %d confiners", maxConfiners))
	}
	if c.positive("size", box.Size[:]...) {
		c.add(box.Place, prefab{
			pose:   qcam.Pose{Rotation: tilt(box.Pitch, box.Roll)},
			extras: []components.Value{components.With(components.ConfinerBox, components.ConfinerBoxData{Size: box.Size})},
		})
	}
}

// tilt returns the rotation of a pitch and a roll, in degrees.
func tilt(pitch, roll float64) mgl64.Quat {
	return qcam.Angles{Pitch: pitch}.Rotation().Mul(mgl64.QuatRotate(mgl64.DegToRad(roll), mgl64.Vec3{0, 0, 1}))
}
