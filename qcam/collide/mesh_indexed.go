package collide

import "fmt"

// NewIndexedMesh is [NewMesh] for a mesh as engines hold it: positions has x, y
// and z for each vertex, and indices has three vertices for each triangle.
func NewIndexedMesh[I ~uint16 | ~uint32 | ~int32 | ~int](positions []float32, indices []I) (*Mesh, error) {
	if len(positions)%3 != 0 || len(indices)%3 != 0 {
		return nil, fmt.Errorf("a mesh needs three numbers a vertex and three indices a triangle, not %d numbers and %d indices", len(positions), len(indices))
	}
	triangles := make([]Triangle, len(indices)/3)
	for i, index := range indices {
		if uint64(index) >= uint64(len(positions)/3) {
			return nil, fmt.Errorf("indices[%d] is %d, and the mesh has %d vertices", i, index, len(positions)/3)
		}
		for k, coordinate := range positions[3*int(index):][:3] {
			triangles[i/3][i%3][k] = float64(coordinate)
		}
	}
	return NewMesh(triangles)
}

// NewUnindexedMesh is [NewIndexedMesh] for a mesh with no indices: every three vertices are a triangle.
func NewUnindexedMesh(positions []float32) (*Mesh, error) {
	if len(positions)%9 != 0 {
		return nil, fmt.Errorf("a mesh with no indices needs nine numbers a triangle, not %d numbers", len(positions))
	}
	triangles := make([]Triangle, len(positions)/9)
	for i, coordinate := range positions {
		triangles[i/9][i/3%3][i%3] = float64(coordinate)
	}
	return NewMesh(triangles)
}
