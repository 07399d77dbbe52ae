package collide

import (
	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/qcam"
)

// NewSolidMesh is [NewMesh] for the closed surface of a filled body, wound
// anticlockwise as seen from outside. Queries meet its triangles like any
// others; [Mesh.Solid] tells their caller that the inside is not a room.
func NewSolidMesh(triangles []Triangle) (*Mesh, error) {
	mesh, err := NewMesh(triangles)
	if err != nil {
		return nil, err
	}
	mesh.solid = true
	return mesh, nil
}

// Solid reports whether the mesh was made by [NewSolidMesh].
func (m *Mesh) Solid() bool { return m != nil && m.solid }

// MeshesAround appends to colliders each mesh whose own bounding box holds a
// point, and returns the extended slice. Only these can enclose the point.
func (w *World) MeshesAround(colliders []Collider, point mgl64.Vec3, filter qcam.Filter) []Collider {
	at := toVec(point)
	if !(at.size() <= farthest) {
		return colliders
	}
	var p probe
	p.aim(at, vec{y: 1}, 0, 0)
	w.search(&p, &filter, func(c *placed) {
		if local := c.local(at); c.Shape.kind == KindMesh && c.Shape.mesh.bounds.contains(bounds{local, local}) {
			colliders = append(colliders, c.Collider)
		}
	})
	return colliders
}
