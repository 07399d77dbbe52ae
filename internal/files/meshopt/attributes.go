package meshopt

import (
	"encoding/binary"
	"math/bits"
	"slices"
)

const groupSize = 16 // deltas

// groupBits is the bits of a delta, by a group's header: under control modes 0 and 1, and in version 0.
var groupBits = [3][4]int{{0, 1, 2, 4}, {1, 2, 4, 8}, {0, 2, 4, 8}}

func decodeAttributes(out, data []byte, stride int) bool {
	if len(data) == 0 || data[0]&^1 != 0xa0 {
		return false
	}
	modeCount, shortestTail := 0, 32
	if data[0] == 0xa1 {
		modeCount, shortestTail = stride/4, 24
	}
	end := len(data) - max(stride+modeCount, shortestTail)
	if end < 1 {
		return false
	}
	tail := data[len(data)-stride-modeCount:]
	previous, modes := tail[:stride], make([]byte, stride/4)
	copy(modes, tail[stride:])

	in, blockBytes := stream{data: data[1:end]}, min(8192/stride&^15, 256)*stride
	for block := range slices.Chunk(out, blockBytes) {
		readDeltas(block, &in, stride, in.take(modeCount))
		for element := range slices.Chunk(block, stride) {
			if in.failed || !addDeltas(element, previous, modes) {
				return false
			}
			previous = element
		}
	}
	return in.endedWell()
}

// readDeltas fills a block with its deltas, which are stored one byte position after another.
func readDeltas(block []byte, in *stream, stride int, controls []byte) {
	const allZero, literal = 2, 3
	count := len(block) / stride
	for position := range stride {
		var deltas [256]byte
		if len(controls) == 0 {
			readGroups(deltas[:], in, count, groupBits[2])
		} else if control := controls[position/4] >> (position % 4 * 2) & 3; control == literal {
			copy(deltas[:], in.take(count))
		} else if control != allZero {
			readGroups(deltas[:], in, count, groupBits[control])
		}
		for i := range count {
			block[i*stride+position] = deltas[i]
		}
	}
}

func readGroups(deltas []byte, in *stream, count int, bitsByHeader [4]int) {
	groups := (count + groupSize - 1) / groupSize
	headers := in.take((groups + 3) / 4)
	for g := range groups {
		width := bitsByHeader[headers[g/4]>>(g%4*2)&3]
		packed, sentinel := in.take(2*width), byte(1<<width-1)
		for i := 0; i < groupSize && width > 0; i++ {
			shift := 8 - width - i*width%8
			if width == 1 { // these alone start at the lowest bit
				shift = i % 8
			}
			delta := packed[i*width/8] >> shift & sentinel
			if delta == sentinel && width < 8 {
				delta = in.take(1)[0]
			}
			deltas[g*groupSize+i] = delta
		}
	}
}

// addDeltas turns an element's deltas into values, four bytes at a time. It reports false for an unknown mode.
func addDeltas(element, previous, modes []byte) bool {
	order := binary.LittleEndian
	for channel, mode := range modes {
		own, before := element[4*channel:], previous[4*channel:]
		switch {
		case mode == 0:
			for k := range 4 {
				own[k] = before[k] + unzigzag(own[k])
			}
		case mode == 1:
			for k := 0; k < 4; k += 2 {
				order.PutUint16(own[k:], order.Uint16(before[k:])+unzigzag(order.Uint16(own[k:])))
			}
		case mode&15 == 2:
			order.PutUint32(own, order.Uint32(before)^bits.RotateLeft32(order.Uint32(own), -int(mode>>4)))
		default:
			return false
		}
	}
	return true
}
