// Package meshopt decodes the buffer views of EXT_meshopt_compression and KHR_meshopt_compression.
package meshopt

import (
	"encoding/binary"
	"errors"
	"fmt"
)

var errCorrupt = errors.New("its compressed data is damaged or of the wrong length")

// mostExpansion is beyond what any stream unpacks to, for each of its bytes.
const mostExpansion = 1024

// Decode unpacks count elements of stride bytes each. mode and filter are as the extension names them.
func Decode(data []byte, count, stride int, mode, filter string) ([]byte, error) {
	decode, strideFits := decodeAttributes, stride%4 == 0 && stride > 0 && stride <= 256
	switch mode {
	case "ATTRIBUTES":
	case "TRIANGLES":
		decode, strideFits = decodeTriangles, stride == 2 || stride == 4
	case "INDICES":
		decode, strideFits = decodeIndices, stride == 2 || stride == 4
	default:
		return nil, fmt.Errorf("its compression mode %.20q is unknown", mode)
	}
	if !strideFits {
		return nil, fmt.Errorf("a byteStride of %d does not suit the mode %s", stride, mode)
	}
	if count < 0 || count > len(data)*mostExpansion/stride {
		return nil, fmt.Errorf("its count of %d is more than %d compressed bytes could hold", count, len(data))
	}
	out := make([]byte, count*stride)
	if !decode(out, data, stride) {
		return nil, errCorrupt
	}
	return out, applyFilter(out, stride, filter)
}

// stream hands out bytes. Past its end it gives zeros, and remembers that.
type stream struct {
	data   []byte
	failed bool
}

var zeros [256]byte

// take returns the next bytes, up to 256.
func (s *stream) take(count int) []byte {
	if count > len(s.data) {
		s.failed = true
		return zeros[:count]
	}
	taken := s.data[:count]
	s.data = s.data[count:]
	return taken
}

func (s *stream) varint() uint32 {
	value, length := binary.Uvarint(s.data[:min(len(s.data), 5)])
	if length <= 0 {
		s.failed = true
		return 0
	}
	s.data = s.data[length:]
	return uint32(value)
}

func (s *stream) endedWell() bool { return !s.failed && len(s.data) == 0 }

func unzigzag[T uint8 | uint16 | uint32](v T) T { return v>>1 ^ -(v & 1) }
