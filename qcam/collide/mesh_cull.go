package collide

import "github.com/go-gl/mathgl/mgl64"

// Cull calls visit for every triangle that may reach into a convex region, such
// as a view frustum, and skips whole branches that do not. A point p is inside
// a plane (a, b, c, d) where a·x + b·y + c·z + d ≥ 0, in the mesh's coordinates.
// Only the first 64 planes are used; with none, every triangle is visited.
// visit gets the triangle's index in the list given to [NewMesh], and must not
// change the triangle.
func (m *Mesh) Cull(planes []mgl64.Vec4, visit func(index int, triangle *Triangle)) {
	planes = planes[:min(len(planes), 64)]
	m.cull(&m.nodes[0], planes, 1<<len(planes)-1, visit)
}

// cull tests only the planes in the mask: a parent lies wholly inside the rest.
func (m *Mesh) cull(n *node, planes []mgl64.Vec4, mask uint64, visit func(int, *Triangle)) {
	for i, child := range &n.children {
		if child == 0 {
			return
		}
		crossing, outside := mask, false
		if mask != 0 {
			crossing, outside = m.classify(n.box(i), planes, mask)
		}
		switch {
		case outside:
		case child > 0:
			m.cull(&m.nodes[child], planes, crossing, visit)
		default:
			for t, end := child.span(); t < end; t++ {
				visit(int(m.source[t]), &m.triangles[t])
			}
		}
	}
}

func (m *Mesh) classify(box bounds, planes []mgl64.Vec4, mask uint64) (crossing uint64, outside bool) {
	box = box.grown(float32Slack * m.extent)
	centre, half := box.low.add(box.high).scale(0.5).add(m.bounds.low), box.high.sub(box.low).scale(0.5)
	for i := range planes {
		if mask&(1<<i) == 0 {
			continue
		}
		plane := &planes[i]
		normal := vec{plane[0], plane[1], plane[2]}
		height, reach := centre.dot(normal)+plane[3], half.dot(normal.abs())
		if height < -reach {
			return 0, true
		}
		if height < reach {
			crossing |= 1 << i
		}
	}
	return crossing, false
}
