package render

import (
	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/internal/solid"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
)

const (
	roundSides  = 12
	maxOutlines = 20_000 // cached; live tuning could otherwise make new ones for ever
)

// item is one entity to draw.
type item struct {
	entity  donburi.Entity
	look    *components.AppearanceData
	pose    qcam.Pose // of the shape
	opacity float64
	*outline
}

// outline is what is worked out once for a shape.
type outline struct {
	faces  []solid.Face // nil for a mesh
	planes []mgl64.Vec4 // of the faces: the outward normal, and its distance from the origin
	centre mgl64.Vec3
	half   mgl64.Vec3
}

type outlines map[collide.Shape]*outline

func (cache outlines) of(shape collide.Shape) *outline {
	if o := cache[shape]; o != nil {
		return o
	}
	if len(cache) > maxOutlines {
		clear(cache)
	}
	low, high := shape.Bounds(qcam.Pose{})
	o := &outline{faces: solid.Of(shape, roundSides), centre: low.Add(high).Mul(0.5), half: high.Sub(low).Mul(0.5)}
	for _, face := range o.faces {
		normal := face[1].Sub(face[0]).Cross(face[2].Sub(face[0]))
		o.planes = append(o.planes, normal.Vec4(normal.Dot(face[0])))
	}
	cache[shape] = o
	return o
}

// collect appends everything in a world that can be seen.
func (cache outlines) collect(items []item, w donburi.World, seat int) []item {
	components.Each(w, components.Appearance, func(entity donburi.Entity, look *components.AppearanceData) {
		placed := components.Get(w, entity, components.WorldTransform)
		if placed == nil || look.Shape.Kind() == collide.KindNone {
			return
		}
		it := item{entity, look, *placed, mgl64.Clamp(1-look.Transparency, 0, 1), cache.of(look.Shape)}
		it.pose.Position = placed.ToWorld(look.Offset)
		if _, fade := relations.Nearest(w, entity, components.Fade); fade != nil {
			it.opacity *= 1 - fade.AmountIn(seat)
		}
		if it.pose.Finite() {
			items = append(items, it)
		}
	})
	return items
}

// affine is a linear map and a shift, as three rows.
type affine [3]mgl64.Vec4

func affineOf(m mgl64.Mat4) affine { return affine{m.Row(0), m.Row(1), m.Row(2)} }

// point is mgl64.Vec3 in a form that stays in registers.
type point struct{ x, y, z float64 }

func (m *affine) apply(v *mgl64.Vec3) point {
	return point{
		m[0][0]*v[0] + m[0][1]*v[1] + m[0][2]*v[2] + m[0][3],
		m[1][0]*v[0] + m[1][1]*v[1] + m[1][2]*v[2] + m[1][3],
		m[2][0]*v[0] + m[2][1]*v[1] + m[2][2]*v[2] + m[2][3],
	}
}

func (p point) vec() mgl64.Vec3 { return mgl64.Vec3{p.x, p.y, p.z} }

// pullBack returns a plane of the map's output space in its input space.
func (m *affine) pullBack(plane mgl64.Vec4) mgl64.Vec4 {
	return m[0].Mul(plane[0]).Add(m[1].Mul(plane[1])).Add(m[2].Mul(plane[2])).Add(mgl64.Vec4{3: plane[3]})
}

func matrixOf(pose qcam.Pose) mgl64.Mat4 {
	m := pose.Rotation.Mat4() // of the zero quaternion too, this is the identity
	m.SetCol(3, pose.Position.Vec4(1))
	return m
}

// reach is how far the item's box extends from its centre along a plane's normal.
func (o *outline) reach(plane mgl64.Vec4) float64 {
	return mgl64.Abs(plane[0])*o.half[0] + mgl64.Abs(plane[1])*o.half[1] + mgl64.Abs(plane[2])*o.half[2]
}
