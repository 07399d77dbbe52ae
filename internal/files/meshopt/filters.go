package meshopt

import (
	"encoding/binary"
	"fmt"
	"math"
	"math/bits"
	"slices"
)

func applyFilter(data []byte, stride int, name string) error {
	var filter func(in [4]int, full float64) [4]float64
	switch {
	case name == "" || name == "NONE":
		return nil
	case name == "EXPONENTIAL" && stride%4 == 0:
		for word := range slices.Chunk(data, 4) {
			packed := int32(binary.LittleEndian.Uint32(word))
			binary.LittleEndian.PutUint32(word, math.Float32bits(float32(math.Ldexp(float64(packed<<8>>8), int(packed>>24)))))
		}
		return nil
	case name == "OCTAHEDRAL" && (stride == 4 || stride == 8):
		filter = octahedral
	case name == "QUATERNION" && stride == 8:
		filter = quaternion
	case name == "COLOR" && (stride == 4 || stride == 8):
		filter = color
	default:
		return fmt.Errorf("its filter %.20q is unknown, or does not suit a byteStride of %d", name, stride)
	}
	size := stride / 4
	for element := range slices.Chunk(data, stride) {
		var in [4]int
		for k := range in {
			in[k] = int(int8(element[k]))
			if size == 2 {
				in[k] = int(int16(binary.LittleEndian.Uint16(element[2*k:])))
			}
		}
		for k, value := range filter(in, float64(int(1)<<(8*size-1)-1)) {
			if rounded := int(math.Round(value)); size == 2 {
				binary.LittleEndian.PutUint16(element[2*k:], uint16(rounded))
			} else {
				element[k] = byte(rounded)
			}
		}
	}
	return nil
}

// Each filter takes four signed components, and full, the largest that one can be.

func octahedral(in [4]int, full float64) [4]float64 {
	x, y := float64(in[0])/float64(in[2]), float64(in[1])/float64(in[2])
	z := 1 - math.Abs(x) - math.Abs(y)
	x, y = x-math.Copysign(min(z, 0), x), y-math.Copysign(min(z, 0), y)
	scale := full / math.Sqrt(x*x+y*y+z*z)
	return [4]float64{x * scale, y * scale, z * scale, float64(in[3])}
}

func quaternion(in [4]int, full float64) (out [4]float64) {
	largest, rest := in[3]&3, 1.0
	for k := range 3 {
		component := float64(in[k]) / float64(in[3]|3) / math.Sqrt2
		out[(largest+1+k)%4] = component * full
		rest -= component * component
	}
	out[largest] = math.Sqrt(max(rest, 0)) * full
	return out
}

func color(in [4]int, full float64) [4]float64 {
	unsigned := 2*int(full) + 1
	luma, orange, green, marked := in[0]&unsigned, in[1], in[2], in[3]&unsigned
	one := 1<<bits.Len(uint(marked)) - 1 // the alpha's highest bit gives the precision
	alpha := marked & (one >> 1)
	scale := float64(unsigned) / float64(one)
	return [4]float64{float64(luma+orange-green) * scale, float64(luma+green) * scale, float64(luma-orange-green) * scale, float64(alpha<<1|alpha&1) * scale}
}
