//go:build !purego

package collide

import (
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/qcam"
)

func TestAssemblyAndPortablePathsGiveTheSameBits(t *testing.T) {
	if !useAVX2 {
		t.Skip("this processor has no AVX2")
	}
	defer func() { useAVX2 = true }()
	d := newDice(9)
	world, hits := meshWorld(d.triangles(20_000, 25)), 0
	for range 20_000 {
		sweep := d.sweep(mgl64.Vec3{}, 25)
		useAVX2 = true
		fast, found := world.SweepSphere(sweep, qcam.Filter{})
		useAVX2 = false
		if portable, _ := world.SweepSphere(sweep, qcam.Filter{}); portable != fast {
			t.Fatalf("%+v: %+v, but portably %+v", sweep, fast, portable)
		}
		if found && !fast.StartedInside {
			hits++
		}
	}
	if hits < 5000 {
		t.Errorf("only %d sweeps hit anything", hits)
	}
}
