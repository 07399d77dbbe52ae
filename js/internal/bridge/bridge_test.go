package bridge

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/internal/checks/alloctest"
)

// call runs a call on some numbers, and returns its error's text.
func call(b *Bridge, work func(*Bridge) (string, error), numbers ...float64) (fault string) {
	clear(b.Numbers[:64])
	copy(b.Numbers[:], numbers)
	if b.Do(work) < 0 {
		return string(b.Text)
	}
	return ""
}

// walled returns a bridge with camera 1, and a wall whose face is at z = 3.
func walled(t *testing.T) *Bridge {
	b := &Bridge{Profiles: "plain\n\nagile\ndetour.enabled\ttrue\nguard.enabled\ttrue\ncrossing_fade.enabled\ttrue", Text: []byte("agile")}
	matrix := mgl64.Translate3D(0, 0, 3.5).Mul4(mgl64.Scale3D(40, 20, 1))
	if fault := call(b, (*Bridge).NewCamera, 1) + call(b, (*Bridge).Add, slices.Concat([]float64{7}, matrix[:], []float64{0, boxShape, 1, 1, 1})...); fault != "" {
		t.Fatal(fault)
	}
	return b
}

func update(b *Bridge, x float64) string {
	return call(b, (*Bridge).Update, 1, 1.0/60, -1, 1.5, 0, 0, 1, x)
}

func TestAWallBlocksOrFadesByItsRoleAndNoUpdateAllocates(t *testing.T) {
	for role, blocks := range []bool{true, false, true} {
		b := walled(t)
		fault := call(b, (*Bridge).SetRole, 7, float64(role))
		if count := alloctest.Least(func() {
			for n := range 200 {
				fault += update(b, math.Sin(float64(n)/30))
			}
		}); count != 0 || fault != "" {
			t.Errorf("role %d: %d allocations; %s", role, count, fault)
		}
		if z, faded := b.Numbers[2], b.Numbers[12] == 1 && b.Numbers[13] == 7; z < 3 != blocks || !blocks && !faded {
			t.Errorf("role %d: the eye is at z = %v, and faded is %v", role, z, faded)
		}
	}
}

func TestAFaultOrAPanicBecomesAnErrorAndChangesNothing(t *testing.T) {
	b, untouched := walled(t), walled(t)
	for want, got := range map[string]string{
		"input.feet": update(b, math.NaN()), "id 8 is not": call(b, (*Bridge).Remove, 8), "matrix": call(b, (*Bridge).Move, 7),
		"disposed": call(b, (*Bridge).Cut, 2), "one of plain, agile": call(b, (*Bridge).NewCamera, 1),
		"internal fault: oops": call(b, func(*Bridge) (string, error) { panic("oops") }),
	} {
		if !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if update(b, 0)+update(untouched, 0) != "" || b.Numbers != untouched.Numbers {
		t.Errorf("the view is %v, want %v", b.Numbers[:13], untouched.Numbers[:13])
	}
}
