package model

import (
	"errors"

	"github.com/go-gl/mathgl/mgl64"
)

// instances are the copies of a node's mesh: one, unless it uses EXT_mesh_gpu_instancing.
type instances struct {
	count   int
	columns [3]*accessor // translation, rotation and scale; nil for the default
}

func (r *gltfReader) instances(node int) (in instances, err error) {
	in.count = 1
	for i, attribute := range [3][2]string{{"TRANSLATION", "VEC3"}, {"ROTATION", "VEC4"}, {"SCALE", "VEC3"}} {
		index, ok := r.doc.Nodes[node].Extensions.Instancing.Attributes[attribute[0]]
		if !ok {
			continue
		}
		column, err := r.accessor(index, attribute[1])
		if err != nil {
			return in, err
		}
		if in.columns != [3]*accessor{} && column.count != in.count {
			return in, errors.New("the attributes of its instances differ in count")
		}
		in.columns[i], in.count = column, column.count
	}
	return in, nil
}

func (in instances) matrix(i int) mgl64.Mat4 {
	translation, rotation, scale := mgl64.Vec3{}, mgl64.Vec4{3: 1}, mgl64.Vec3{1, 1, 1}
	for column, into := range [3][]float64{translation[:], rotation[:], scale[:]} {
		for k := 0; k < len(into) && in.columns[column] != nil; k++ {
			into[k] = in.columns[column].at(i, k)
		}
	}
	return (&Transform{translation, scale, unitQuat(rotation)}).matrix()
}
