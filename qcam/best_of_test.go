package qcam_test

import (
	"math"
	"slices"
	"testing"

	"github.com/quell-go/quell/qcam"
)

// watchedBy returns a camera that plays the best of some fixed eyes, and its level.
func watchedBy(least float64, eyes ...vec) (qcam.Camera, qcam.Level) {
	best := &qcam.BestOf{LeastSeconds: least}
	for _, eye := range eyes {
		best.Takes = append(best.Takes, qcam.Take{Eye: eye, LookAtTarget: true, FOV: 60})
	}
	sequence, c := &qcam.Sequence{Takes: []qcam.Take{{BestOf: best}}}, qcam.NewGuardedCamera()
	c.Play("best")
	return c, qcam.Level{Sequence: func(string) *qcam.Sequence { return sequence }}
}

func TestBestOfPicksAnUnhiddenTargetOfAGoodSize(t *testing.T) {
	scenery := newYard(qcam.Space{}, vec{}).scenery() // it has a wall at z = 4
	hidden, far, tooNear, good := vec{0, 2, 5}, vec{0, 3, -25}, vec{0, 1.4, -0.9}, vec{0, 2, -5}
	for _, eyes := range [][]vec{{hidden, far}, {far, good}, {tooNear, good}, {hidden, far, tooNear, good}} {
		c, level := watchedBy(1, eyes...)
		if got := c.Update(qcam.CameraInput{Aspect: 2, Level: level}, scenery, tick); got.Position != eyes[len(eyes)-1] || got.Issues != nil {
			t.Errorf("of %v it picks %v, with %v", eyes, got.Position, got.Issues)
		}
	}
	c, level := watchedBy(1)
	if got := c.Update(qcam.CameraInput{Aspect: 2, Level: level}, scenery, tick); len(got.Issues) != 1 {
		t.Errorf("with nothing to choose it reports %v", got.Issues)
	}
}

func TestBestOfHoldsItsChoiceAtAnyFrameRate(t *testing.T) {
	cuts := func(hz, least, sway, pace float64) (times []float64) {
		c, level := watchedBy(least, vec{-10, 3, 0}, vec{10, 3, 0})
		var last vec
		for n := 1.0; n <= 12*hz; n++ {
			eye := c.Update(qcam.CameraInput{Feet: vec{sway * math.Sin(pace*n/hz-1), 0, 0}, Aspect: 2, Level: level}, qcam.Scenery{}, 1/hz).Position
			if n > 1 && eye != last {
				times = append(times, math.Round(1000*n/hz))
			}
			last = eye
		}
		return times
	}
	if got := cuts(60, 0, 0.5, 3); got != nil {
		t.Errorf("half way between two, it cuts at %v ms", got)
	}
	want := cuts(240, 2.5, 5, 2)
	if len(want) < 2 || want[0] < 2500 || want[1]-want[0] < 2500 || len(cuts(240, 0, 5, 2)) <= len(want) {
		t.Errorf("it cuts at %v ms", want)
	}
	for _, hz := range []float64{30, 60} {
		if got := cuts(hz, 2.5, 5, 2); !slices.Equal(got, want) {
			t.Errorf("at %v Hz it cuts at %v ms, not %v", hz, got, want)
		}
	}
}

func TestBestOfIsSavedAndAllocatesNothing(t *testing.T) {
	c, level := watchedBy(1, vec{-10, 3, 0}, vec{10, 3, 0})
	replaysFromBytes(t, c, newYard(qcam.Space{}, vec{}).scenery(), 400, func(n int) qcam.CameraInput {
		return qcam.CameraInput{Feet: vec{6 * math.Sin(float64(n)/40), 0, 0}, Aspect: 2, Level: level}
	})
}
