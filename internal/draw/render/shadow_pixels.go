package render

import (
	"encoding/binary"
	"image"
	"slices"
)

// send hands each patch that the last update drew to upload, with its place in the buffer.
func (s *shadowMap) send(upload func(image.Rectangle, []byte)) {
	for _, area := range s.dirty {
		area.Min.X-- // the texel to the left holds a copy
		for part, shift := range unwrapped(area) {
			for strip := range strips(part.Sub(shift)) {
				upload(strip, s.encode(strip))
			}
		}
	}
}

// encode returns an area's pixels: a texel's 16-bit depth, then its right neighbour's. They last until the next call.
func (s *shadowMap) encode(area image.Rectangle) []byte {
	const slack = 2 // steps, for rounding
	code := func(depth float32) uint32 {
		if depth > 65535-slack {
			return 65535
		}
		return uint32(max(int32(depth+slack), 0))
	}
	s.pixels = slices.Grow(s.pixels[:0], 4*area.Dx()*area.Dy())
	pixels := s.pixels
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := (*[shadowSize]float32)(s.buffer.Depth[y*shadowStride:])
		both := code(row[area.Min.X])
		for x := area.Min.X; x < area.Max.X; x++ {
			both = both<<16 | code(row[(x+1)&(shadowSize-1)])
			pixels = binary.BigEndian.AppendUint32(pixels, both)
		}
	}
	return pixels
}
