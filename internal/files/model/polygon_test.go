package model

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/qcam/collide"
)

func polar(radius, angle float64) mgl64.Vec3 {
	return mgl64.Vec3{radius * math.Cos(angle), radius * math.Sin(angle), 0}
}

// outlines returns anticlockwise polygons of about n corners that do not cross themselves.
func outlines(n int, dice *rand.Rand) map[string][]mgl64.Vec3 {
	var spiral, back, star, circle, comb, skyline, holes []mgl64.Vec3
	for i := range n / 2 {
		angle := 0.2 * float64(i)
		spiral, back = append(spiral, polar(3+angle, angle)), append(back, polar(1+angle, angle))
	}
	slices.Reverse(back)
	for i := range n {
		angle := 2 * math.Pi * float64(i) / float64(n)
		star, circle = append(star, polar(1+99*dice.Float64(), angle)), append(circle, polar(9, angle))
	}
	for i := range n/2 - 1 { // on whole numbers, so that many corners are in line
		x, y := -float64(i), float64(1+dice.IntN(4))
		skyline = append(skyline, mgl64.Vec3{x, y, 0}, mgl64.Vec3{x - 1, y, 0})
		comb = append(comb, mgl64.Vec3{2*x - 1, 2*x + 1, 0}, mgl64.Vec3{2*x - 900, 2*x + 898, 0})
	}
	for i := range n/8 - 1 { // each square hole hangs from the lower edge by a cut
		x := 3*float64(i) + 1
		holes = append(holes, []mgl64.Vec3{{x, 0}, {x, 1}, {x, 2}, {x + 1, 2}, {x + 1, 1}, {x, 1}, {x, 0}}...)
	}
	wide := float64(n)
	return map[string][]mgl64.Vec3{
		"spiral": append(spiral, back...), "star": star, "circle": circle,
		"skyline": append(skyline, mgl64.Vec3{1 - wide/2, 0, 0}, mgl64.Vec3{}),
		"comb":    append(comb, mgl64.Vec3{-wide, -wide, 0}, mgl64.Vec3{}),
		"holes":   append(holes, []mgl64.Vec3{{wide, 0}, {wide, 3}, {0, 3}, {0, 0}}...),
	}
}

func TestTrianglesCoverTheirPolygonOnce(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	for round := range 300 {
		n := 16 + 2*dice.IntN(40)
		if round == 0 {
			n = maxCorners
		}
		for name, corners := range outlines(n, dice) {
			first := dice.IntN(len(corners))
			corners = slices.Concat(corners[first:], corners[:first])
			want, got, count := 0.0, 0.0, 0
			for i, corner := range corners {
				want += corner.Cross(corners[(i+1)%len(corners)])[2]
			}
			if round%2 == 1 {
				slices.Reverse(corners)
			}
			eachTriangleOf(corners, func(t collide.Triangle) {
				got += t[1].Sub(t[0]).Cross(t[2].Sub(t[0])).Len()
				count++
			})
			if count != len(corners)-2 || math.Abs(got-want) > 1e-9*want {
				t.Errorf("%s of %d corners: %d triangles of area %v, want %v", name, len(corners), count, got/2, want/2)
			}
		}
	}
}

func BenchmarkTriangulate(b *testing.B) {
	dice := rand.New(rand.NewPCG(1, 2))
	all := outlines(maxCorners, dice)
	all["tangle"] = slices.Clone(all["star"])
	dice.Shuffle(maxCorners, reflect.Swapper(all["tangle"]))
	for name, corners := range all {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				eachTriangleOf(corners, func(collide.Triangle) {})
			}
		})
	}
}

func eachTriangleOf(corners []mgl64.Vec3, visit func(collide.Triangle)) {
	triangulate(corners, func(at [3]int) { visit(collide.Triangle{corners[at[0]], corners[at[1]], corners[at[2]]}) })
}
