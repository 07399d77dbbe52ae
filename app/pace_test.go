package app

import (
	"math/rand/v2"
	"testing"
)

func TestASlowDisplayKeepsFullResolution(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, hertz := range []float64{23.976, 24, 25, 26, 28, 29.97, 30} {
		frame := func() float64 { return 1/hertz + 0.004*(random.Float64()-0.5) }
		var p pace
		for range 1000 {
			p.observe(frame())
			if p.resolution() != 1 {
				t.Fatalf("%v Hz lowered the resolution", hertz)
			}
		}
		for range 30 {
			p.observe(0.2)
		}
		lowered := p.resolution()
		for range 150 {
			p.observe(frame())
		}
		if lowered != 0.4 || p.resolution() != 1 {
			t.Errorf("%v Hz: a slow spell gave %v, and then %v", hertz, lowered, p.resolution())
		}
	}
}

func TestASlowMachineSeldomTriesAResolutionThatFailed(t *testing.T) {
	var p pace
	tooSlow := 0
	for range 10_000 {
		frame := 0.02 + 0.09*p.resolution()*p.resolution() // 29 frames a second at the lowest
		p.observe(frame)
		if frame > slowFrame {
			tooSlow++
		}
	}
	if tooSlow > 60 {
		t.Errorf("%d frames were too slow", tooSlow)
	}
}
