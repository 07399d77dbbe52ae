package sound

import (
	"bytes"
	"encoding/binary"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func bytesOf[T any](values ...T) []byte {
	data, _ := binary.Append(nil, little, values)
	return data
}

func chunk(name string, body []byte) []byte {
	return slices.Concat([]byte(name), bytesOf(uint32(len(body))), body, make([]byte, len(body)%2))
}

func fmtChunk(encoding, channels, bits uint16, extra ...uint16) []byte {
	align := channels * bits / 8
	return chunk("fmt ", slices.Concat(bytesOf(encoding, channels), bytesOf(sampleRate, sampleRate*uint32(align)), bytesOf(align, bits), bytesOf(extra...)))
}

func riff(chunks ...[]byte) []byte {
	return chunk("RIFF", append([]byte("WAVE"), slices.Concat(chunks...)...))
}

func TestEveryEncodingGivesTheSameSamples(t *testing.T) {
	plain, in24 := bytesOf[int16](0x4000, -0x8000), []byte{9, 0, 0x40, 9, 0, 0x80}
	streamed := func(size uint32) []byte {
		return slices.Concat([]byte("RIFF"), bytesOf(size), []byte("WAVE"), fmtChunk(integers, 1, 16), []byte("data"), bytesOf(size), plain)
	}
	for name, file := range map[string][]byte{
		"8 bits":            riff(fmtChunk(integers, 1, 8), chunk("data", []byte{192, 0})),
		"24 bits":           riff(fmtChunk(integers, 1, 24), chunk("data", in24)),
		"32 bits":           riff(fmtChunk(integers, 1, 32), chunk("data", bytesOf[int32](1<<30, -1<<31))),
		"floats, too loud":  riff(fmtChunk(floats, 1, 32), chunk("data", bytesOf[float32](0.5, -7))),
		"doubles":           riff(fmtChunk(floats, 1, 64), chunk("data", bytesOf(0.5, math.Inf(-1)))),
		"stereo":            riff(fmtChunk(integers, 2, 16), chunk("data", bytesOf[int16](0x4000, 0x4000, -0x8000, -0x8000))),
		"extensible":        riff(fmtChunk(extensible, 1, 24, 22, 24, 4, 0, integers), chunk("data", in24)),
		"extensible floats": riff(fmtChunk(extensible, 1, 32, 22, 32, 4, 0, floats), chunk("data", bytesOf[float32](0.5, -1))),
		"other chunks":      riff(chunk("LIST", []byte("odd")), fmtChunk(integers, 1, 16), chunk("data", plain), chunk("id3 ", plain)),
		"streamed":          streamed(math.MaxUint32),
		"streamed with 0":   streamed(0),
	} {
		if s, err := FromWAV(file); err != nil || !bytes.Equal(s.samples, bytesOf[int16](0x4000, 0x4000, -0x8000, -0x8000)) {
			t.Errorf("%s: %v, %v", name, s, err)
		}
	}
}

func TestARefusalNamesItsCause(t *testing.T) {
	data := chunk("data", make([]byte, 24))
	for cause, file := range map[string][]byte{
		"not a WAV": []byte("OggS and then some more"), "compressed": riff(fmtChunk(2, 1, 4), data), "6 channels": riff(fmtChunk(integers, 6, 16), data),
		"12 bits": riff(fmtChunk(integers, 1, 12), data), "floats of 16": riff(fmtChunk(floats, 1, 16), data),
		"no data": riff(fmtChunk(integers, 1, 16)), "fmt chunk": riff(data), "a minute": wavOf(100, 6001), "0 Hz": wavOf(0, 8),
	} {
		if _, err := FromWAV(file); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

func TestOtherProgramsFilesLastATenthOfASecond(t *testing.T) {
	paths, _ := filepath.Glob("../../shared/cases/sound/*.wav")
	if len(paths) == 0 {
		t.Skip("the files are absent")
	}
	for _, path := range paths {
		file, _ := os.ReadFile(path)
		if s, err := FromWAV(file); err != nil || len(s.samples) != sampleRate/10*frameBytes {
			t.Errorf("%s: %v", path, err)
		}
	}
}

func FuzzWAV(f *testing.F) {
	f.Add(wavOf(8000, 8))
	f.Add(riff(fmtChunk(extensible, 2, 32, 22, 32, 4, 0, floats), chunk("data", bytesOf(float32(math.NaN()), 1))))
	f.Fuzz(func(t *testing.T, file []byte) {
		if frames, _, _ := decodeWAV(file); len(frames)%frameBytes != 0 {
			t.Errorf("%d bytes are not whole frames", len(frames))
		}
	})
}
