package qcam

import (
	"encoding/binary"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"unicode"
	"unsafe"
)

// valueReader keeps its first error, and reads zeros after it.
type valueReader struct {
	data  []byte
	err   error
	place []string // the saved names that lead to the value being read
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

// read sets a value, which is of the shape's kind.
func (r *valueReader) read(s *shape, v reflect.Value) {
	switch s.kind {
	case '{':
		r.fields(s, func(name string, field *shape) { r.readField(name, field, v) })
	case '[':
		count := r.whole()
		if count > uint64(v.Len()) || s.item.kind != letterOf(v.Type().Elem()) {
			r.fail(errDamaged)
			return
		}
		for i := range int(count) {
			r.read(s.item, v.Index(i))
		}
	case 's':
		v.SetString(r.text())
	case 'b':
		v.SetBool(r.whole() != 0)
	case 'f':
		v.SetFloat(r.number())
	case 'i':
		zigzag := r.whole()
		v.SetInt(int64(zigzag>>1) ^ -int64(zigzag&1))
	case 'u':
		v.SetUint(r.whole())
	}
}

// number refuses what would spoil the view. Each update checks its input, and any infinite setting, itself.
func (r *valueReader) number() float64 {
	number := math.Float64frombits(binary.LittleEndian.Uint64(r.take(8)))
	if finite(number) || slices.Contains(r.place, "Input") || math.IsInf(number, 0) && slices.Contains(r.place, "Config") {
		return number
	}
	r.fail(fmt.Errorf("qcam: the saved camera has %v in %s", number, strings.Join(r.place, ".")))
	return 0
}

func (r *valueReader) fields(s *shape, visit func(name string, field *shape)) {
	for name := r.text(); name != "" && r.err == nil; name = r.text() {
		if s.fields[name] == nil {
			r.fail(unknownField(name))
			return
		}
		r.place = append(r.place, name)
		visit(name, s.fields[name])
		r.place = r.place[:len(r.place)-1]
	}
}

// readField passes over private state that this release lacks, and all of a part's state if
// its fields have changed. A setting that it lacks is an error, since the camera would be another.
func (r *valueReader) readField(name string, s *shape, owner reflect.Value) {
	declared, ok := fieldSavedAs(owner.Type(), name)
	if ok = ok && s.kind == letterOf(declared.Type); !ok && unicode.IsUpper(rune(name[0])) {
		r.fail(unknownField(name))
		return
	}
	if !ok || slices.Contains(partStates, declared.Type) && !s.matches(declared.Type) {
		r.skip(s)
		return
	}
	// Through its address, since reflect does not set private fields.
	field := reflect.NewAt(declared.Type, unsafe.Pointer(owner.Field(declared.Index[0]).UnsafeAddr())).Elem()
	field.SetZero()
	r.read(s, field)
}

func (r *valueReader) skip(s *shape) {
	switch s.kind {
	case '{':
		r.fields(s, func(_ string, field *shape) { r.skip(field) })
	case '[':
		for count := r.whole(); count > 0 && r.err == nil; count-- {
			r.skip(s.item)
		}
	case 's':
		r.text()
	case 'f':
		r.take(8)
	default:
		r.whole()
	}
}

func unknownField(name string) error {
	return fmt.Errorf("qcam: the saved camera is from a later release: it has the unknown field %.40q", name)
}

// partStates lists the type of each part's state, whose zero value is a fresh start.
var partStates = func() (list []reflect.Type) {
	for _, i := range partFields {
		state, _ := reflect.TypeFor[Camera]().Field(i).Type.FieldByName("State")
		list = append(list, state.Type)
	}
	return list
}()
