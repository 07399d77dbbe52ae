package qcam

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"math"
	"reflect"
	"slices"
	"unsafe"
)

// A struct is saved as pairs of a field's saved name and its value, and then an
// empty name. A field that is zero is left out, so a field that a later release
// adds reads as zero.
// An array is a count and its items, without the zero ones at its end.

func appendValue(data []byte, v reflect.Value) []byte {
	switch {
	case v.Kind() == reflect.Struct:
		return appendStruct(data, v, false)
	case v.Kind() == reflect.Array:
		return appendArray(data, v)
	case v.Kind() == reflect.String:
		return appendText(data, v.String())
	case v.Kind() == reflect.Bool && v.Bool():
		return append(data, 1)
	case v.CanFloat():
		return binary.LittleEndian.AppendUint64(data, math.Float64bits(v.Float()))
	case v.CanInt():
		return binary.AppendVarint(data, v.Int())
	case v.CanUint():
		return binary.AppendUvarint(data, v.Uint())
	}
	return append(data, 0) // false, or a list or a function, which lasts for one tick
}

func appendText(data []byte, text string) []byte {
	return append(binary.AppendUvarint(data, uint64(len(text))), text...)
}

func appendStruct(data []byte, v reflect.Value, keepZeros bool) []byte {
	for i := range v.NumField() {
		name := savedName(v.Type().Field(i))
		if name == "-" {
			continue
		}
		named := appendText(data, name)
		if whole := appendValue(named, v.Field(i)); keepZeros || !allZero(whole[len(named):]) {
			data = whole
		}
	}
	return appendText(data, "")
}

func appendArray(data []byte, v reflect.Value) []byte {
	var items []byte
	count, size := 0, 0
	for i := range v.Len() {
		start := len(items)
		items = appendValue(items, v.Index(i))
		if !allZero(items[start:]) {
			count, size = i+1, len(items)
		}
	}
	return append(binary.AppendUvarint(data, uint64(count)), items[:size]...)
}

func allZero(data []byte) bool {
	return !slices.ContainsFunc(data, func(b byte) bool { return b != 0 })
}

// valueReader keeps its first error, and reads zeros after it.
type valueReader struct {
	data []byte
	err  error
}

func (r *valueReader) fail(err error) {
	if r.err == nil {
		r.data, r.err = nil, err
	}
}

func (r *valueReader) take(size uint64) []byte {
	if size > uint64(len(r.data)) {
		r.fail(errDamaged)
		return make([]byte, 8)[:min(size, 8)]
	}
	taken := r.data[:size]
	r.data = r.data[size:]
	return taken
}

func (r *valueReader) whole() uint64 {
	number, size := binary.Uvarint(r.data)
	if size <= 0 {
		r.fail(errDamaged)
		return 0
	}
	r.take(uint64(size))
	return number
}

func (r *valueReader) text() string { return string(r.take(r.whole())) }

func (r *valueReader) read(v reflect.Value) {
	switch {
	case v.Kind() == reflect.Struct:
		r.readStruct(v)
	case v.Kind() == reflect.Array:
		count := r.whole()
		if count > uint64(v.Len()) {
			r.fail(errDamaged)
			return
		}
		for i := range int(count) {
			r.read(v.Index(i))
		}
	case v.Kind() == reflect.String:
		v.SetString(r.text())
	case v.Kind() == reflect.Bool:
		v.SetBool(r.whole() != 0)
	case v.CanFloat():
		v.SetFloat(math.Float64frombits(binary.LittleEndian.Uint64(r.take(8))))
	case v.CanInt():
		zigzag := r.whole()
		v.SetInt(int64(zigzag>>1) ^ -int64(zigzag&1))
	case v.CanUint():
		v.SetUint(r.whole())
	default:
		r.fail(errDamaged)
	}
}

func (r *valueReader) readStruct(v reflect.Value) {
	for name := r.text(); name != "" && r.err == nil; name = r.text() {
		declared, ok := fieldSavedAs(v.Type(), name)
		if !ok {
			r.fail(fmt.Errorf("qcam: the saved camera is from a later release: it has the unknown field %.40q", name))
			return
		}
		// Through its address, since reflect does not set private fields.
		field := reflect.NewAt(declared.Type, unsafe.Pointer(v.Field(declared.Index[0]).UnsafeAddr())).Elem()
		field.SetZero()
		r.read(field)
	}
}

// savedName is a field's save tag. An exported field, which cannot be renamed, needs none.
func savedName(field reflect.StructField) string { return cmp.Or(field.Tag.Get("save"), field.Name) }

func fieldSavedAs(t reflect.Type, name string) (reflect.StructField, bool) {
	for i := range t.NumField() {
		if name != "-" && savedName(t.Field(i)) == name {
			return t.Field(i), true
		}
	}
	return reflect.StructField{}, false
}
