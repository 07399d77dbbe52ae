package meshopt

import "encoding/binary"

func putIndex(out []byte, stride int, index uint32) {
	if stride == 2 {
		binary.LittleEndian.PutUint16(out, uint16(index))
	} else {
		binary.LittleEndian.PutUint32(out, index)
	}
}

func decodeIndices(out, data []byte, stride int) bool {
	const padding = 4
	if len(data) < 1+padding || data[0] != 0xd1 {
		return false
	}
	in := stream{data: data[1 : len(data)-padding]}
	var baselines [2]uint32
	for at := 0; at < len(out) && !in.failed; at += stride {
		code := in.varint()
		baselines[code&1] += unzigzag(code >> 1)
		putIndex(out[at:], stride, baselines[code&1])
	}
	return in.endedWell()
}

// recent is the last 16 values of a kind.
type recent[T any] struct {
	values [16]T
	count  uint
}

func (r *recent[T]) push(value T) {
	r.values[r.count%16] = value
	r.count++
}

// back returns the value that was pushed age pushes before the last.
func (r *recent[T]) back(age byte) T { return r.values[(r.count-1-uint(age))%16] }

type triangleDecoder struct {
	stream
	next, last uint32
	edges      recent[[2]uint32]
	vertices   recent[uint32]
}

// explicit is the code of a corner whose index is written out.
const explicit = 15

func decodeTriangles(out, data []byte, stride int) bool {
	const tableSize = 16
	count := len(out) / stride / 3
	if len(out)%(3*stride) != 0 || len(data) < 1+count+tableSize || data[0] != 0xe1 {
		return false
	}
	d, table := triangleDecoder{stream: stream{data: data[1+count : len(data)-tableSize]}}, data[len(data)-tableSize:]
	for i, code := range data[1 : 1+count] {
		var triangle [3]uint32
		if code < 0xf0 {
			triangle = d.onRecentEdge(code>>4, code&15)
		} else {
			triangle = d.standingAlone(code&15, table)
		}
		d.edges.push([2]uint32{triangle[2], triangle[1]})
		d.edges.push([2]uint32{triangle[0], triangle[2]})
		for k, index := range triangle {
			putIndex(out[(3*i+k)*stride:], stride, index)
		}
	}
	return d.endedWell()
}

// fresh returns the next unused index for a code of 0, and otherwise reads one.
func (d *triangleDecoder) fresh(code byte) uint32 {
	if code == 0 {
		d.next++
		return d.next - 1
	}
	d.last += unzigzag(d.varint())
	return d.last
}

func (d *triangleDecoder) onRecentEdge(age, code byte) [3]uint32 {
	const oneBelow, oneAbove = 13, 14
	edge := d.edges.back(age)
	var third uint32
	switch code {
	case 0, explicit:
		third = d.fresh(code)
	case oneBelow:
		d.last--
		third = d.last
	case oneAbove:
		d.last++
		third = d.last
	default:
		return [3]uint32{edge[0], edge[1], d.vertices.back(code)}
	}
	d.vertices.push(third)
	return [3]uint32{edge[0], edge[1], third}
}

func (d *triangleDecoder) standingAlone(code byte, table []byte) (triangle [3]uint32) {
	const firstUntabled = 14
	first, others := byte(0), table[code]
	if code >= firstUntabled {
		others = d.take(1)[0]
		if others == 0 {
			d.next = 0
		}
		if code == explicit {
			first = explicit
		}
	}
	codes := [3]byte{first, others >> 4, others & 15}
	for k, code := range codes {
		if code == 0 || code == explicit {
			triangle[k] = d.fresh(code)
		} else {
			triangle[k] = d.vertices.back(code - 1)
		}
	}
	for k, code := range codes {
		if code == 0 || code == explicit {
			d.vertices.push(triangle[k])
		}
	}
	d.edges.push([2]uint32{triangle[1], triangle[0]})
	return triangle
}
