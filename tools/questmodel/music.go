package main

import (
	"encoding/binary"
	"math"
)

const (
	rate = 8000     // samples a second
	beat = rate / 3 // samples
)

// music returns a WAV file of four plucked bars in A minor, which loops without a seam.
func music() []byte {
	tune := []int{0, 3, 7, 12, 10, 7, 3, 7, -4, 0, 3, 8, 7, 3, 0, 3, -2, 2, 5, 10, 14, 10, 5, 2, -5, -1, 2, 7, 11, 7, 2, -1} // semitones above A3
	levels := make([]float64, len(tune)*beat)
	for i, note := range tune {
		pluck(levels, i*beat, note, 4*beat)
		if i%8 == 0 {
			pluck(levels, i*beat, note-12, 16*beat)
		}
	}
	little, size := binary.LittleEndian, uint32(2*len(levels))
	file := append(little.AppendUint32([]byte("RIFF"), 36+size), "WAVEfmt "...)
	for _, word := range []uint32{16, 1 | 1<<16, rate, 2 * rate, 2 | 16<<16} { // integers of 16 bits, in one channel
		file = little.AppendUint32(file, word)
	}
	file = little.AppendUint32(append(file, "data"...), size)
	for _, level := range levels {
		file = little.AppendUint16(file, uint16(int16(level*math.MaxInt16)))
	}
	return file
}

// pluck adds a note that dies away over some samples. What passes the end comes round to the start.
func pluck(levels []float64, start, note, length int) {
	const attack = rate / 100 // samples
	step := 2 * math.Pi * 220 * math.Exp2(float64(note)/12) / rate
	for i := range length {
		phase, envelope := step*float64(i), min(float64(i)/attack, 1)*math.Exp(-6*float64(i)/float64(length))
		levels[(start+i)%len(levels)] += 0.25 * envelope * (math.Sin(phase) + 0.3*envelope*math.Sin(2*phase))
	}
}
