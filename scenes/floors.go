package scenes

import (
	"math"
	"sort"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
)

// spareTriangles is how many triangles are looked at in meshes that were already seen at another tilt.
const spareTriangles = 500_000

// floorPatch is a level triangle: its middle, and its shape's floor area up to and including it.
type floorPatch struct {
	middle    mgl64.Vec3 // in the shape's frame
	areaSoFar float64
}

// placedFloor is one collider's patches, which it shares with every copy of its shape.
type placedFloor struct {
	pose       qcam.Pose
	patches    []floorPatch
	areaBefore float64 // of all earlier floors
}

func (f *placedFloor) areaSoFar() float64 {
	return f.areaBefore + f.patches[len(f.patches)-1].areaSoFar
}

// findFloors returns the colliders that have level faces.
func findFloors(solids []collide.Collider) (floors []placedFloor) {
	type tilted struct {
		shape collide.Shape
		up    [3]float32 // in the shape's frame, rounded so that every yaw gives the same
	}
	known, seen := map[tilted][]floorPatch{}, map[*collide.Mesh]bool{}
	area, spare := 0.0, spareTriangles
	for _, c := range solids {
		up := c.Pose.Rotation.Conjugate().Rotate(mgl64.Vec3{0, 1, 0})
		key := tilted{shape: c.Shape}
		for k := range up {
			key.up[k] = float32(math.Round(up[k] * 1e4))
		}
		patches, ok := known[key]
		if !ok {
			mesh := c.Shape.Mesh()
			if mesh != nil && seen[mesh] {
				spare -= mesh.Len()
				if spare < 0 {
					continue
				}
			}
			patches = levelPatches(c.Shape, up)
			known[key], seen[mesh] = patches, true
		}
		if len(patches) > 0 {
			floors = append(floors, placedFloor{c.Pose, patches, area})
			area = floors[len(floors)-1].areaSoFar()
		}
	}
	return floors
}

// pickPatch returns the floor and the patch that lie at a share, from 0 to 1, of all the area.
func pickPatch(floors []placedFloor, share float64) (floorIndex, patchIndex int) {
	area := share * floors[len(floors)-1].areaSoFar()
	floorIndex = sort.Search(len(floors)-1, func(i int) bool { return floors[i].areaSoFar() >= area })
	f := &floors[floorIndex]
	return floorIndex, sort.Search(len(f.patches)-1, func(i int) bool { return f.areaBefore+f.patches[i].areaSoFar >= area })
}

func levelPatches(shape collide.Shape, up mgl64.Vec3) (patches []floorPatch) {
	eachTriangle(collide.Collider{Shape: shape}, nil, func(t collide.Triangle) {
		normal := t[1].Sub(t[0]).Cross(t[2].Sub(t[0]))
		area, upward := normal.Len()/2, normal.Dot(up)
		if !(math.Abs(upward) > 1.6*area) { // steeper than about 37°
			return
		}
		if upward < 0 {
			area /= 10 // a ceiling, unless the file is wound the other way
		}
		// The middle of the longest edge is the middle of a quad, so lean a little that way.
		for range 2 {
			if longest := t[1].Sub(t[0]).Len(); longest < t[2].Sub(t[1]).Len() || longest < t[0].Sub(t[2]).Len() {
				t = collide.Triangle{t[1], t[2], t[0]}
			}
		}
		for _, weights := range [][3]float64{{0.45, 0.45, 0.1}, {0.2, 0.2, 0.6}, {0.65, 0.2, 0.15}, {0.2, 0.65, 0.15}}[:1+3*int(min(area/8, 1))] {
			patch := floorPatch{t[0].Mul(weights[0]).Add(t[1].Mul(weights[1])).Add(t[2].Mul(weights[2])), area}
			if len(patches) > 0 {
				patch.areaSoFar += patches[len(patches)-1].areaSoFar
			}
			patches = append(patches, patch)
		}
	})
	return patches
}

// thinned leaves out each collider that lies almost exactly on an earlier copy of itself.
func thinned(solids []collide.Collider) (kept []collide.Collider) {
	type copyAt struct {
		shape    collide.Shape
		rotation mgl64.Quat
		cell     mgl64.Vec3
	}
	seen := map[copyAt]bool{}
	for _, c := range solids {
		low, high := c.Shape.Bounds(c.Pose)
		key := copyAt{shape: c.Shape, rotation: c.Pose.Rotation}
		for k := range 3 {
			key.cell[k] = math.Floor(c.Pose.Position[k] / max(float64(float32(high[k]-low[k]))/32, 0.02))
		}
		if !seen[key] {
			seen[key], kept = true, append(kept, c)
		}
	}
	return kept
}
