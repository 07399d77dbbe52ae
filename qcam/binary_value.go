package qcam

import (
	"encoding/binary"
	"math"
	"reflect"
	"slices"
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
	return append(data, 0) // false
}

func appendText(data []byte, text string) []byte {
	return append(binary.AppendUvarint(data, uint64(len(text))), text...)
}

func appendStruct(data []byte, v reflect.Value, keepZeros bool) []byte {
	for i := range v.NumField() {
		field := v.Type().Field(i)
		if !isSaved(field) {
			continue
		}
		named := appendText(data, savedName(field))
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
