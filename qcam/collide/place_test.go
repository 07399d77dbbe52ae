package collide

import (
	"math"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/qcam"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// matrix is rigid, evenly scaled, stretched and mirrored, sheared, or flattened.
func (d dice) matrix(kind int) mgl64.Mat4 {
	pose, even := d.pose(mgl64.Vec3{}, 2), d.between(0.2, 3)
	stretch := mgl64.Scale3D(d.between(-2, 2), d.between(0.3, 2), d.between(0.3, 2))
	inner := [...]mgl64.Mat4{
		mgl64.Ident4(), mgl64.Scale3D(even, even, even), stretch, stretch.Mul4(d.pose(mgl64.Vec3{}, 0).Rotation.Mat4()), mgl64.Scale3D(even, 0, 1),
	}
	return mgl64.Translate3D(pose.Position.Elem()).Mul4(pose.Rotation.Mat4()).Mul4(inner[kind%len(inner)])
}

func TestAPlacedMeshOrBoxMatchesItsTransformedTriangles(t *testing.T) {
	d, hits := newDice(3), 0
	for round := range 12 {
		shape := Box(mgl64.Vec3{1, 2, 3})
		triangles := cubeOf(mgl64.Vec3{0.5, 1, 1.5})
		if round%2 == 0 {
			triangles = d.triangles(10, 2)
			shape = mustMesh(triangles).Shape()
		}
		var w World
		id := must(w.Add(Collider{Shape: shape}))
		must(w.Add(Collider{Shape: Sphere(1), Pose: qcam.Pose{Position: mgl64.Vec3{900, 0, 0}}})) // so that the world's tree is used
		for kind := range 5 {
			m := d.matrix(round + kind)
			if err := w.Place(id, m); err != nil {
				t.Fatal(err)
			}
			var pieces []piece
			for _, c := range triangles {
				moved := Triangle{mgl64.TransformCoordinate(c[0], m), mgl64.TransformCoordinate(c[1], m), mgl64.TransformCoordinate(c[2], m)}
				pieces = append(pieces, func(p mgl64.Vec3) float64 { return triangleDistance(p, moved) })
			}
			for range 12 {
				s := d.sweep(mgl64.Vec3{}, 4)
				nearest, _ := w.Closest(s.Origin, 50, qcam.Filter{})
				if nearest.StartedInside {
					continue
				}
				if want := bruteDistance(pieces, s.Origin); math.Abs(nearest.Distance-want) > tolerance || bruteDistance(pieces, nearest.Point) > tolerance {
					t.Fatalf("under %v the nearest is %+v, want %v away", m, nearest, want)
				}
				hit, ok := w.SweepSphere(s, qcam.Filter{})
				if !ok {
					hit.Distance = math.Inf(1)
				} else if hits++; hit.Distance > 0 && hit.Point.Add(hit.Normal.Mul(s.Radius)).Sub(s.At(hit.Distance)).Len() > tolerance {
					t.Fatalf("under %v the point and normal of %+v miss the centre", m, hit)
				}
				if early, late := bruteSweep(pieces, s, s.Radius+tolerance), bruteSweep(pieces, s, s.Radius-tolerance); hit.Distance < early || hit.Distance > late {
					t.Fatalf("under %v it hit at %v, want %v to %v", m, hit.Distance, early, late)
				}
			}
		}
	}
	if hits < 50 {
		t.Errorf("only %d sweeps hit", hits)
	}
}

func cubeOf(half mgl64.Vec3) (triangles []Triangle) {
	for axis := range 3 {
		for _, side := range []float64{-1, 1} {
			at := func(u, v float64) (p mgl64.Vec3) {
				p[axis], p[(axis+1)%3], p[(axis+2)%3] = side, u, v
				return mgl64.Vec3{p[0] * half[0], p[1] * half[1], p[2] * half[2]}
			}
			triangles = append(triangles, Triangle{at(-1, -1), at(1, -1), at(1, 1)}, Triangle{at(-1, -1), at(1, 1), at(-1, 1)})
		}
	}
	return triangles
}

func TestAStretchedCapsuleIsAHullJustOutsideIt(t *testing.T) {
	var w World
	d, m := newDice(4), mgl64.Scale3D(3, 1, -0.5)
	if err := w.Place(must(w.Add(Collider{Shape: Capsule(1, 4)})), m); err != nil {
		t.Fatal(err)
	}
	for range 200 {
		way := d.direction()
		surface := mgl64.TransformCoordinate(way.Add(mgl64.Vec3{0, math.Copysign(1, way[1]), 0}), m)
		hit, ok := w.SweepSphere(qcam.SweepBetween(mgl64.Vec3{}, surface.Mul(2), 0), qcam.Filter{})
		if share := hit.Distance / surface.Len(); !ok || share < 1-1e-9 || share > 1.02 {
			t.Fatalf("toward %v the hull is at %v of the way", surface, share)
		}
	}
}

func TestAnEvenScaleSharesTheMeshAndMovingKeepsACopy(t *testing.T) {
	var w World
	d := newDice(5)
	mesh := mustMesh(d.triangles(10, 2))
	id := must(w.Add(Collider{Shape: mesh.Shape()}))
	meshUnder := func(m mgl64.Mat4) *Mesh {
		for i := range m {
			m[i] = float64(float32(m[i]))
		}
		if err := w.Place(id, m); err != nil {
			t.Fatal(err)
		}
		return w.find(id).Shape.mesh
	}
	if meshUnder(d.matrix(1)) != mesh || w.find(id).moved {
		t.Error("the first, even scale made a copy, or counted as motion")
	}
	stretch := mgl64.Scale3D(1, 2, 3)
	copied := meshUnder(stretch)
	for range 50 {
		if copied == mesh || meshUnder(d.matrix(1).Mul4(stretch)) != copied {
			t.Fatal("a stretched mesh was not copied just once")
		}
	}
}

func TestABadMatrixOrScaleIsRefusedAndChangesNothing(t *testing.T) {
	var w World
	id := must(w.Add(Collider{Shape: Sphere(1), Scale: 2}))
	for want, m := range map[string]mgl64.Mat4{
		"finite": mgl64.Scale3D(1, math.NaN(), 1), "last row": mgl64.Perspective(1, 1, 1, 9), "pose": mgl64.Translate3D(0, 1e20, 0), "scale": mgl64.Scale3D(1e20, 1, 1),
	} {
		if err := w.Place(id, m); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error about %q", err, want)
		}
	}
	if hit, _ := w.Closest(mgl64.Vec3{5, 0, 0}, 9, qcam.Filter{}); hit.Distance != 3 {
		t.Errorf("the sphere is %v away, want 3", hit.Distance)
	}
	for _, scale := range []float64{-1, math.NaN(), math.Inf(1)} {
		if _, err := w.Add(Collider{Shape: Sphere(1), Scale: scale}); err == nil {
			t.Errorf("a scale of %v was taken", scale)
		}
	}
}

func TestAnIDFromAnotherWorldNamesNothing(t *testing.T) {
	var mine, other World
	must(mine.Add(Collider{Shape: Sphere(1)}))
	foreign := must(other.Add(Collider{Shape: Sphere(1)}))
	mine.Remove(foreign)
	if mine.Len() != 1 || mine.Move(foreign, qcam.Pose{}) == nil || mine.Place(foreign, mgl64.Ident4()) == nil || mine.SetLayers(foreign, 1) == nil {
		t.Error("the other world's ID reached a collider")
	}
}

func TestLayersCanChange(t *testing.T) {
	var w World
	mesh := must(NewUnindexedMesh([]float32{9, 9, 9, 9, 9, 8, 9, 8, 9, -1, -1, 2, 1, -1, 2, 0, 1, 2}))
	id := must(w.Add(Collider{Shape: mesh.Shape(), Layers: 1}))
	for _, layers := range []qcam.Layers{2, 1} {
		err := w.SetLayers(id, layers)
		if hit, seen := w.Closest(mgl64.Vec3{}, 5, qcam.Filter{Include: 2}); err != nil || seen != (layers == 2) || seen && hit.Distance != 2 {
			t.Errorf("on layers %d: %+v, %v, %v", layers, hit, seen, err)
		}
	}
	if _, err := NewUnindexedMesh(make([]float32, 12)); err == nil {
		t.Error("four vertices made a mesh")
	}
}
