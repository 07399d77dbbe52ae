package model

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl64"
)

// ScaleHint returns advice if a level of this size, after scale, is unlikely to be in metres.
func ScaleHint(low, high mgl64.Vec3, scale float64) (hint string, ok bool) {
	size := high.Sub(low)
	across := max(size[0], size[1], size[2])
	advice := ""
	switch {
	case across > 30_000:
		advice = fmt.Sprintf("for millimetres, try -scale %.6g", scale*0.001)
	case across > 600:
		advice = fmt.Sprintf("try -scale %.6g for centimetres, or %.6g for inches", scale*0.01, scale*0.0254)
	case across < 3:
		advice = fmt.Sprintf("try -scale %.6g or %.6g", scale*10, scale*100)
	}
	return fmt.Sprintf("it is %.4g m across, and the player is 1.8 m tall; if it is not in metres, %s", across, advice), advice != ""
}
