package model

import (
	"encoding/binary"
	"fmt"
	"math"
	"reflect"
	"sort"
)

// The component types of glTF.
const (
	typeInt8    = 5120
	typeUint8   = 5121
	typeInt16   = 5122
	typeUint16  = 5123
	typeUint32  = 5125
	typeFloat32 = 5126
)

var (
	componentSizes = map[int]int{typeInt8: 1, typeUint8: 1, typeInt16: 2, typeUint16: 2, typeUint32: 4, typeFloat32: 4}
	typeWidths     = map[string]int{"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}
)

// accessor reads elements in place. All of its bounds were checked when it was
// opened, and it allocates nothing, whatever count the file claims.
type accessor struct {
	data                []byte // nil for all zeros
	count, stride, size int
	componentType       int
	normalized          bool

	sparseIndices, sparseValues *accessor
}

func (r *gltfReader) accessor(index int, kind string) (*accessor, error) {
	if err := within("accessor", index, len(r.doc.Accessors)); err != nil {
		return nil, err
	}
	if got := r.doc.Accessors[index].Type; got != kind {
		return nil, fmt.Errorf("accessor %d must be of type %s, not %.20q", index, kind, got)
	}
	if r.accessors[index] == nil {
		a, err := r.openAccessor(&r.doc.Accessors[index])
		if err != nil {
			return nil, fmt.Errorf("accessor %d: %w", index, err)
		}
		r.accessors[index] = a
	}
	return r.accessors[index], nil
}

func (r *gltfReader) openAccessor(spec *gltfAccessor) (*accessor, error) {
	a, err := r.elements(spec.BufferView, spec.ByteOffset, spec.Count, spec.ComponentType, typeWidths[spec.Type])
	if err != nil {
		return nil, err
	}
	a.normalized = spec.Normalized
	if spec.Sparse == nil {
		return a, nil
	}
	s := spec.Sparse
	if a.sparseIndices, err = r.elements(&s.Indices.BufferView, s.Indices.ByteOffset, s.Count, s.Indices.ComponentType, 1); err != nil {
		return nil, fmt.Errorf("sparse indices: %w", err)
	}
	if a.sparseValues, err = r.elements(&s.Values.BufferView, s.Values.ByteOffset, s.Count, spec.ComponentType, typeWidths[spec.Type]); err != nil {
		return nil, fmt.Errorf("sparse values: %w", err)
	}
	a.sparseValues.normalized = a.normalized
	r.sparse += s.Count
	if r.sparse > 3*MaxTriangles {
		return nil, fmt.Errorf("more than the limit of %d sparse values", 3*MaxTriangles)
	}
	for i, previous := 0, -1.0; i < s.Count; i++ {
		index := a.sparseIndices.at(i, 0)
		if !(index > previous && index < float64(a.count)) {
			return nil, fmt.Errorf("sparse index %v is out of range: each must be above the last and below the count of %d", index, a.count)
		}
		previous = index
	}
	return a, nil
}

// elements checks that a view holds count elements of width components each.
func (r *gltfReader) elements(view *int, offset, count, componentType, width int) (*accessor, error) {
	a := &accessor{count: count, size: componentSizes[componentType], componentType: componentType}
	switch {
	case a.size == 0:
		return nil, fmt.Errorf("componentType %d is not one of glTF's", componentType)
	case count < 0 || offset < 0:
		return nil, fmt.Errorf("its count of %d and offset of %d must not be negative", count, offset)
	case view == nil && count > max(1<<20, len(r.data)):
		return nil, fmt.Errorf("its count of %d is larger than the file could hold", count)
	case view == nil:
		return a, nil
	}
	data, stride, err := r.view(*view)
	if err != nil {
		return nil, err
	}
	length := a.size * width
	a.stride = max(stride, length)
	if stride != 0 && (stride < length || stride > 252) {
		return nil, fmt.Errorf("a byteStride of %d must be from %d to 252", stride, length)
	}
	if count > 0 && (offset > len(data)-length || count-1 > (len(data)-length-offset)/a.stride) {
		return nil, fmt.Errorf("its count of %d from offset %d is out of range: that is more than the %d bytes of bufferView %d could hold", count, offset, len(data), *view)
	}
	a.data = data[min(offset, len(data)):]
	return a, nil
}

// at returns component k of element i.
func (a *accessor) at(i, k int) float64 {
	if s := a.sparseIndices; s != nil {
		if j := sort.Search(s.count, func(j int) bool { return s.at(j, 0) >= float64(i) }); j < s.count && s.at(j, 0) == float64(i) {
			return a.sparseValues.at(j, k)
		}
	}
	if a.data == nil {
		return 0
	}
	var value, full float64
	switch b := a.data[i*a.stride+k*a.size:]; a.componentType {
	case typeInt8:
		value, full = float64(int8(b[0])), math.MaxInt8
	case typeUint8:
		value, full = float64(b[0]), math.MaxUint8
	case typeInt16:
		value, full = float64(int16(binary.LittleEndian.Uint16(b))), math.MaxInt16
	case typeUint16:
		value, full = float64(binary.LittleEndian.Uint16(b)), math.MaxUint16
	case typeUint32:
		return float64(binary.LittleEndian.Uint32(b))
	default:
		return float64(math.Float32frombits(binary.LittleEndian.Uint32(b)))
	}
	if a.normalized {
		return max(value/full, -1)
	}
	return value
}

type listKey struct {
	accessor int
	use      string
}

// listOf turns an accessor into a list, once for each use, since meshes and clips share accessors.
func listOf[T any](r *gltfReader, index int, kind, use string, element func(a *accessor, i int) T) ([]T, error) {
	a, err := r.accessor(index, kind)
	if list, ok := r.lists[listKey{index, use}].([]T); ok || err != nil {
		return list, err
	}
	if err := r.spend(a.count, int(reflect.TypeFor[T]().Size())); err != nil {
		return nil, err
	}
	list := make([]T, a.count)
	for i := range list {
		list[i] = element(a, i)
	}
	r.lists[listKey{index, use}] = list
	return list, nil
}

func (a *accessor) triple(i int) [3]float32 {
	return [3]float32{float32(a.at(i, 0)), float32(a.at(i, 1)), float32(a.at(i, 2))}
}
