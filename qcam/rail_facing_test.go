package qcam_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/quell-go/quell/qcam"
)

func TestARailFacesAsItsPointsDoAndTurnsTheShortWayWithoutAJolt(t *testing.T) {
	dice := rand.New(rand.NewPCG(5, 5))
	for round := range 20 {
		points, facing := []vec{}, []qcam.Angles{}
		for i := range 5 {
			points = append(points, vec{10 * math.Cos(float64(i)), 2 * dice.Float64(), (5 + 10*dice.Float64()) * math.Sin(float64(i))})
			facing = append(facing, qcam.Angles{Yaw: 720 * (dice.Float64() - 0.5), Pitch: 180 * (dice.Float64() - 0.5)})
		}
		closed := round%2 == 1
		rail, err := mustRail(closed, points...).WithFacing(facing)
		if err != nil {
			t.Fatal(err)
		}
		if closed {
			points, facing = append(points, points[0]), append(facing, facing[0])
		}
		const steps = 20_000
		last, _ := rail.FacingAt(0)
		var turned, wanted, lastTurn, jolt float64
		nearest, off := make([]float64, len(points)), make([]float64, len(points))
		for step := range steps + 1 {
			along := rail.Length() * float64(step) / steps
			now, _ := rail.FacingAt(along)
			turn := math.Remainder(now.Yaw-last.Yaw, 360)
			if step > 1 {
				jolt = max(jolt, math.Abs(turn-lastTurn))
			}
			turned, last, lastTurn = turned+math.Abs(turn), now, turn
			for i, point := range points {
				if d := rail.At(along).Sub(point).Len(); step == 0 || d < nearest[i] {
					nearest[i], off[i] = d, now.Forward().Sub(facing[i].Forward()).Len()
				}
			}
		}
		for i := range points {
			if wanted += math.Abs(math.Remainder(facing[i].Yaw-facing[max(i-1, 0)].Yaw, 360)); off[i] > 0.002 {
				t.Errorf("round %d: at point %d it faces %g rad off", round, i, off[i])
			}
		}
		if math.Abs(turned-wanted) > 0.01 || jolt > 1e-3 {
			t.Errorf("round %d: it turned %g°, want %g°; its rate jumped by %g° a step", round, turned, wanted, jolt)
		}
	}
	if _, ok := mustRail(false, vec{}, vec{1, 0, 0}).FacingAt(0); ok {
		t.Error("a plain rail has a facing")
	}
}
