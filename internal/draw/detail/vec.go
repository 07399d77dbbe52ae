package detail

import "math"

// vec is mgl64.Vec3 in a form that stays in registers.
type vec struct{ x, y, z float64 }

func (a vec) sub(b vec) vec       { return vec{a.x - b.x, a.y - b.y, a.z - b.z} }
func (a vec) times(k float64) vec { return vec{a.x * k, a.y * k, a.z * k} }
func (a vec) dot(b vec) float64   { return a.x*b.x + a.y*b.y + a.z*b.z }
func (a vec) size() float64       { return math.Sqrt(a.dot(a)) }
func (a vec) cross(b vec) vec {
	return vec{a.y*b.z - a.z*b.y, a.z*b.x - a.x*b.z, a.x*b.y - a.y*b.x}
}

// quadric sums the squares of a point's distances from some planes, each times an area. Its last term is the areas' sum.
type quadric [11]float64

// quadricOf takes a normal as long as the area that it stands for.
func quadricOf(normal, through vec) quadric {
	area := normal.size() + 1e-30
	n := normal.times(1 / area)
	d := -n.dot(through)
	return quadric{
		normal.x * n.x, normal.y * n.y, normal.z * n.z, normal.x * n.y, normal.y * n.z, normal.z * n.x,
		normal.x * d, normal.y * d, normal.z * d, area * d * d, area,
	}
}

func (q *quadric) add(other *quadric) {
	for k := range q {
		q[k] += other[k]
	}
}

// distance is the root of the mean square.
func (q *quadric) distance(p vec) float64 {
	sum := p.x*(q[0]*p.x+2*(q[3]*p.y+q[6])) + p.y*(q[1]*p.y+2*(q[4]*p.z+q[7])) + p.z*(q[2]*p.z+2*(q[5]*p.x+q[8])) + q[9]
	return math.Sqrt(math.Abs(sum) / q[10])
}
