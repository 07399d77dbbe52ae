package render

import (
	"github.com/go-gl/mathgl/mgl64"
)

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

// turn is apply without the shift.
func (m *affine) turn(p point) point {
	return point{m[0][0]*p.x + m[0][1]*p.y + m[0][2]*p.z, m[1][0]*p.x + m[1][1]*p.y + m[1][2]*p.z, m[2][0]*p.x + m[2][1]*p.y + m[2][2]*p.z}
}

func pointOf(v *mgl64.Vec3) point { return point{v[0], v[1], v[2]} }

func (p point) vec() mgl64.Vec3 { return mgl64.Vec3{p.x, p.y, p.z} }

func (p point) sub(q point) point     { return point{p.x - q.x, p.y - q.y, p.z - q.z} }
func (p point) times(k float64) point { return point{p.x * k, p.y * k, p.z * k} }
func (p point) dot(q point) float64   { return p.x*q.x + p.y*q.y + p.z*q.z }

func (p point) cross(q point) point {
	return point{p.y*q.z - p.z*q.y, p.z*q.x - p.x*q.z, p.x*q.y - p.y*q.x}
}

// pullBack returns a plane of the map's output space in its input space.
func (m *affine) pullBack(plane mgl64.Vec4) mgl64.Vec4 {
	x, y, z := plane[0], plane[1], plane[2]
	return mgl64.Vec4{
		m[0][0]*x + m[1][0]*y + m[2][0]*z, m[0][1]*x + m[1][1]*y + m[2][1]*z,
		m[0][2]*x + m[1][2]*y + m[2][2]*z, m[0][3]*x + m[1][3]*y + m[2][3]*z + plane[3],
	}
}

// after returns the map that applies first, and then this one.
func (m *affine) after(first *affine) affine {
	return affine{first.pullBack(m[0]), first.pullBack(m[1]), first.pullBack(m[2])}
}

func (m *affine) matrix() mgl64.Mat4 { return mgl64.Mat4FromRows(m[0], m[1], m[2], mgl64.Vec4{3: 1}) }
