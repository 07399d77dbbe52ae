package meshopt

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"math"
	"os"
	"testing"
)

// sample is our own numbers, packed and unpacked again by meshoptimizer 1.3.
type sample struct {
	Mode, Filter  string
	Count, Stride int
	Packed, Plain []byte
}

func samples(t testing.TB) (list []sample) {
	data, err := os.ReadFile("testdata/samples.json")
	if err := errors.Join(err, json.Unmarshal(data, &list)); err != nil {
		t.Fatal(err)
	}
	return list
}

func TestEveryModeAndFilterAgreesWithTheReferenceDecoder(t *testing.T) {
	for i, s := range samples(t) {
		got, err := Decode(s.Packed, s.Count, s.Stride, s.Mode, s.Filter)
		if err != nil || len(got) != len(s.Plain) {
			t.Fatalf("sample %d: %d bytes, %v", i, len(got), err)
		}
		size, slack := 1, uint16(0)
		if s.Filter != "NONE" && s.Filter != "EXPONENTIAL" { // these may be one unit off
			size, slack = s.Stride/4, 1
		}
		for at := 0; at < len(got); at += size {
			difference := uint16(int8(got[at] - s.Plain[at]))
			if size == 2 {
				difference = binary.LittleEndian.Uint16(got[at:]) - binary.LittleEndian.Uint16(s.Plain[at:])
			}
			if min(difference, -difference) > slack {
				t.Fatalf("sample %d, %s %s, differs at byte %d", i, s.Mode, s.Filter, at)
			}
		}
	}
}

func TestDataOfTheWrongLengthIsRefused(t *testing.T) {
	for i, s := range samples(t) {
		for _, data := range [][]byte{nil, s.Packed[:1], s.Packed[:len(s.Packed)/2], append(s.Packed, make([]byte, 40)...)} {
			if _, err := Decode(data, s.Count, s.Stride, s.Mode, s.Filter); err == nil {
				t.Errorf("sample %d was read from %d of its %d bytes", i, len(data), len(s.Packed))
			}
		}
		if _, err := Decode(s.Packed, math.MaxInt, s.Stride, s.Mode, s.Filter); err == nil {
			t.Errorf("sample %d was read with a huge count", i)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, s := range samples(f) {
		f.Add(s.Packed, s.Count, s.Stride, s.Mode, s.Filter)
	}
	f.Fuzz(func(t *testing.T, data []byte, count, stride int, mode, filter string) {
		if out, err := Decode(data, count, stride, mode, filter); err == nil && len(out) != count*stride {
			t.Errorf("%d bytes for %d of %d", len(out), count, stride)
		}
	})
}
