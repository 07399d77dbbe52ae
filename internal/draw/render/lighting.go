package render

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/qcam"
)

// lighting is the directions of light.kage, in view space.
type lighting struct{ up, side, sun point }

func lightingFor(view qcam.View, toSun mgl64.Vec3) lighting {
	turned := func(v mgl64.Vec3) point {
		v = view.Rotation.Conjugate().Rotate(v)
		return point{v[0], v[1], v[2]}
	}
	return lighting{turned(mgl64.Vec3{0, 1, 0}), turned(mgl64.Vec3{-0.035, 0, 0.05}), turned(toSun)}
}

// turned returns a vertex's normal in view space, at any length, and whether it has a direction.
func (b *brush) turned(stored *[3]float32) (n point, sound bool) {
	own := point{float64(stored[0]), float64(stored[1]), float64(stored[2])}
	n = point{b.toNormal[0].dot(own), b.toNormal[1].dot(own), b.toNormal[2].dot(own)}
	return n, n.dot(n) > 0 && n.dot(n) < math.MaxFloat32
}

// lightSmoothly lights each corner of the current polygon by its own normal.
func (p *projector) lightSmoothly(b *brush, at *[3]pigment, vertices [3]uint32) {
	var normals [3]point
	facing := 0.0
	for k, vertex := range vertices {
		n, sound := b.turned(&b.normals[vertex])
		if !sound {
			return
		}
		normals[k], facing = n, facing+n.dot(p.normal)
	}
	for k, n := range normals {
		p.lighting.light(&at[k], n, facing)
	}
}

// light does for a vertex what light.kage does for a face; where facing is negative, for its back. A vertex
// has no room for a normal, so its colour takes the ambient light, over that of a wall, and its last number the sun.
func (l *lighting) light(own *pigment, n point, facing float64) {
	n = n.times(math.Copysign(1/math.Sqrt(n.dot(n)), facing))
	up, extra := float32(n.dot(l.up)), float32(n.dot(l.side)+0.11*(math.Abs(n.z)-0.7))
	green := 1 + (0.085*up+extra)*(1/0.602)
	own.tint(1+(0.045*up+extra)*(1/0.592), green, 1+(0.14*up+extra)*(1/0.667))
	own[5] = float32(math.Sqrt(max(n.dot(l.sun), 0))) / green
}
