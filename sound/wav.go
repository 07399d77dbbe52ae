package sound

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
)

// The encodings that a WAV file names.
const (
	integers   = 1
	floats     = 3
	extensible = 0xfffe // the true one follows
)

var little = binary.LittleEndian

// format is a WAV file's fmt chunk.
type format struct{ encoding, channels, rate, bits int }

// decodeWAV returns a file's frames as two 16-bit channels, and how many make a second.
func decodeWAV(file []byte) (frames []byte, rate int, err error) {
	if len(file) < 12 || string(file[:4]) != "RIFF" || string(file[8:12]) != "WAVE" {
		return nil, 0, errors.New("not a WAV file")
	}
	header, data := findChunks(file)
	f, err := parseFormat(header)
	if err != nil {
		return nil, 0, err
	}
	if data == nil {
		return nil, 0, errors.New("the WAV file has no data chunk")
	}
	width := f.bits / 8
	count := len(data) / (width * f.channels)
	if int64(count) > 60*int64(f.rate) {
		return nil, 0, errors.New("longer than the limit of a minute")
	}
	frames = make([]byte, 0, count*frameBytes)
	for i := range count {
		frame := data[i*width*f.channels:]
		frames = little.AppendUint16(frames, uint16(f.sample(frame)))
		frames = little.AppendUint16(frames, uint16(f.sample(frame[width*(f.channels-1):])))
	}
	return frames, f.rate, nil
}

// findChunks returns nil for a chunk that is missing. A program that streams a file cannot
// go back to write its sizes, and leaves them too large or 0; the data then runs to the end.
func findChunks(file []byte) (header, data []byte) {
	sized := int64(little.Uint32(file[4:]))+8 == int64(len(file))
	for rest := file[12:]; len(rest) >= 8 && (header == nil || data == nil); {
		name, body := string(rest[:4]), rest[8:]
		size := int(min(int64(little.Uint32(rest[4:])), int64(len(body))))
		switch {
		case name == "fmt ":
			header = body[:size]
		case name == "data" && size == 0 && !sized:
			return header, body
		case name == "data":
			data = body[:size]
		}
		rest = body[min(size+size%2, len(body)):]
	}
	return header, data
}

func parseFormat(chunk []byte) (format, error) {
	const highestRate = 768000
	if len(chunk) < 16 {
		return format{}, errors.New("the WAV file's fmt chunk is missing or cut short")
	}
	rate := little.Uint32(chunk[4:])
	f := format{int(little.Uint16(chunk)), int(little.Uint16(chunk[2:])), int(rate), int(little.Uint16(chunk[14:]))}
	if f.encoding == extensible && len(chunk) >= 26 {
		f.encoding = int(little.Uint16(chunk[24:]))
	}
	switch {
	case f.encoding != integers && f.encoding != floats:
		return f, fmt.Errorf("the WAV file is compressed (encoding %#x); save it as PCM", f.encoding)
	case f.channels != 1 && f.channels != 2:
		return f, fmt.Errorf("the WAV file has %d channels; it needs one or two", f.channels)
	case rate == 0 || rate > highestRate:
		return f, fmt.Errorf("the WAV file's sample rate is %d Hz; it must be from 1 to %d", rate, highestRate)
	case f.encoding == floats && f.bits != 32 && f.bits != 64:
		return f, fmt.Errorf("the WAV file has floats of %d bits; they need 32 or 64", f.bits)
	case f.encoding == integers && (f.bits == 0 || f.bits > 32 || f.bits%8 != 0):
		return f, fmt.Errorf("the WAV file has samples of %d bits; they need 8, 16, 24 or 32", f.bits)
	}
	return f, nil
}

// sample converts the sample that data starts with.
func (f format) sample(data []byte) int16 {
	switch {
	case f.encoding == floats && f.bits == 32:
		return quantise(float64(math.Float32frombits(little.Uint32(data))))
	case f.encoding == floats:
		return quantise(math.Float64frombits(little.Uint64(data)))
	case f.bits == 8: // the only unsigned size
		return (int16(data[0]) - 128) << 8
	}
	return int16(little.Uint16(data[f.bits/8-2:]))
}

// quantise clips a level to the range from −1 to 1. NaN is silence.
func quantise(level float64) int16 {
	if math.IsNaN(level) {
		return 0
	}
	return int16(max(min(math.Round(level*(1<<15)), math.MaxInt16), math.MinInt16))
}
