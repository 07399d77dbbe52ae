package save

import (
	"encoding/binary"
	"fmt"
	"image/color"
	"reflect"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
)

// savedShape is a collide.Shape. Meshes and lists of colours are large and often shared, so each is one blob.
type savedShape struct {
	Kind  collide.Kind `save:"Kind"`
	Half  mgl64.Vec3   `save:"Half"`
	Blob  int          `save:"Blob"` // of a mesh: its corners, as little-endian float64
	Solid bool         `save:"Solid"`
}

func (e *encoder) addBlob(data []byte) int {
	e.file.Blobs = append(e.file.Blobs, data)
	return len(e.file.Blobs) - 1
}

func (e *encoder) shape(shape collide.Shape) (any, error) {
	saved := savedShape{Kind: shape.Kind()}
	if mesh := shape.Mesh(); mesh == nil {
		_, saved.Half = shape.Bounds(qcam.Pose{})
	} else {
		if _, known := e.meshes[mesh]; !known {
			triangles := make([]collide.Triangle, mesh.Len())
			mesh.Cull(nil, func(index int, triangle *collide.Triangle) { triangles[index] = *triangle })
			data, _ := binary.Append(nil, binary.LittleEndian, triangles) // they have a fixed size
			e.meshes[mesh] = e.addBlob(data)
		}
		saved.Blob, saved.Solid = e.meshes[mesh], mesh.Solid()
	}
	return e.encode(reflect.ValueOf(&saved).Elem())
}

func (e *encoder) colorList(colors []color.RGBA) any {
	if len(colors) == 0 {
		return nil
	}
	key := colorsKey{&colors[0], len(colors)}
	if _, known := e.colors[key]; !known {
		data, _ := binary.Append(nil, binary.LittleEndian, colors) // they have a fixed size
		e.colors[key] = e.addBlob(data)
	}
	return e.colors[key]
}

// readBlob reads a blob as a list of values of a fixed size.
func readBlob[T any](f *File, index int) ([]T, error) {
	var one T
	if index < 0 || index >= len(f.Blobs) || len(f.Blobs[index])%binary.Size(one) != 0 {
		return nil, fmt.Errorf("blob %d is missing or cut short", index)
	}
	list := make([]T, len(f.Blobs[index])/binary.Size(one))
	_, err := binary.Decode(f.Blobs[index], binary.LittleEndian, list)
	return list, err
}

func (d *decoder) shape(tree any) (shape collide.Shape, err error) {
	var saved savedShape
	if err := d.decode(tree, reflect.ValueOf(&saved).Elem()); err != nil {
		return shape, err
	}
	switch saved.Kind {
	case collide.KindBox:
		return collide.Box(saved.Half.Mul(2)), nil
	case collide.KindSphere:
		return collide.Sphere(saved.Half[0]), nil
	case collide.KindCapsule:
		return collide.Capsule(saved.Half[0], 2*saved.Half[1]), nil
	case collide.KindMesh:
		if d.meshes[saved.Blob] == nil {
			d.meshes[saved.Blob], err = d.mesh(saved)
		}
		return d.meshes[saved.Blob].Shape(), err
	default:
		return shape, fmt.Errorf("there is no shape of kind %d", saved.Kind)
	}
}

func (d *decoder) mesh(saved savedShape) (*collide.Mesh, error) {
	triangles, err := readBlob[collide.Triangle](d.file, saved.Blob)
	switch {
	case err != nil:
		return nil, err
	case saved.Solid:
		return collide.NewSolidMesh(triangles)
	}
	return collide.NewMesh(triangles)
}

func (d *decoder) colorList(tree any) (colors []color.RGBA, err error) {
	var index int
	if err = d.decode(tree, reflect.ValueOf(&index).Elem()); err == nil && d.colors[index] == nil {
		d.colors[index], err = readBlob[color.RGBA](d.file, index)
	}
	return d.colors[index], err
}
