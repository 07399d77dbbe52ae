package qcam_test

import (
	"testing"

	"github.com/quell-go/quell/qcam"
)

// BenchmarkCamera times a tick of each whole camera, on the same run between pillars.
func BenchmarkCamera(b *testing.B) {
	const lap = 754 // ticks, there and back
	for _, fresh := range []qcam.Camera{qcam.NewGuardedCamera(), qcam.NewAgileCamera()} {
		b.Run(fresh.Profile, func(b *testing.B) {
			scenery, walk := pillarHall()
			counter, camera := &counting{World: scenery.World}, fresh
			b.ReportAllocs()
			for tick := 0; b.Loop(); tick++ {
				step := walk(tick % lap)
				in := qcam.CameraInput{Feet: step.Feet, Mouse: step.Look.Mouse, Aspect: step.Aspect}
				view := camera.Update(in, qcam.Scenery{World: counter}, 1.0/60)
				if len(view.Issues) > 0 {
					b.Fatal(view.Issues)
				}
			}
			b.ReportMetric(float64(counter.sweeps)/float64(b.N), "sweeps/op")
		})
	}
}
