package qcam_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/quell-go/quell/qcam"
)

// film is a booth with the usual pitch and pivot, on a floor, at a frame rate.
type film struct {
	*booth
	dt    float64
	speed float64 // of the eye on the last tick, m/s
}

// atEachRate runs a test under the guarded and the agile camera, at three frame rates.
func atEachRate(t *testing.T, test func(newFilm func() *film)) {
	underEachCamera(t, func(t *testing.T, fresh qcam.Camera) {
		for _, hz := range []float64{30, 60, 144} {
			t.Run(fmt.Sprint(hz), func(t *testing.T) {
				test(func() *film {
					f := &film{booth: newBooth(t, fresh), dt: 1 / hz}
					f.Camera = fresh
					f.box(solid, vec{0, -0.5, 0}, vec{400, 1, 400})
					return f
				})
			})
		}
	})
}

// play runs for some seconds, and calls each, which may be nil, after every tick.
func (f *film) play(seconds float64, each func(now float64)) {
	for i := range int(math.Round(seconds / f.dt)) {
		before := f.view.Position
		f.view, f.in.LockOn, f.in.Impulses = f.Update(f.in, f.scenery(), f.dt).View, false, nil
		f.speed = f.view.Position.Sub(before).Len() / f.dt
		if each != nil {
			each(float64(i+1) * f.dt)
		}
	}
}

func (f *film) require(ok bool, format string, values ...any) {
	f.t.Helper()
	if !ok {
		f.t.Fatalf(format, values...)
	}
}

func (f *film) shows(point vec) bool {
	at, inFront := f.view.Project(point)
	return inFront && math.Abs(at[0]) < 1 && math.Abs(at[1]) < 1
}

func (f *film) author(take qcam.Take) {
	sequence := &qcam.Sequence{Takes: []qcam.Take{take}, BlendOut: 0.8}
	f.in.Level.Sequence = func(string) *qcam.Sequence { return sequence }
	f.Play("take")
}
