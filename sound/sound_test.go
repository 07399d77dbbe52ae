package sound

import (
	"encoding/binary"
	"testing"
)

func wavOf(rate, frames int) []byte {
	data, _ := binary.Append([]byte("RIFF"), binary.LittleEndian, uint32(36+2*frames))
	data, _ = binary.Append(append(data, "WAVEfmt "...), binary.LittleEndian, []uint32{16, 1 | 1<<16, uint32(rate), uint32(2 * rate), 2 | 16<<16})
	data, _ = binary.Append(append(data, "data"...), binary.LittleEndian, uint32(2*frames))
	return append(data, make([]byte, 2*frames)...)
}

func TestAMonoFileBecomesStereoAtTheDevicesRate(t *testing.T) {
	s, err := FromWAV(wavOf(8000, 800))
	if err != nil {
		t.Fatal(err)
	}
	if want := sampleRate / 10 * 4; len(s.samples) != want {
		t.Errorf("%d bytes, want %d", len(s.samples), want)
	}
}

func TestWhatCannotBePlayedIsAnError(t *testing.T) {
	for name, data := range map[string][]byte{
		"empty": nil, "text": []byte("not a sound at all"), "cut short": wavOf(8000, 800)[:30], "too long": wavOf(100, 6100), "no rate": wavOf(0, 800),
	} {
		if _, err := FromWAV(data); err == nil {
			t.Errorf("%s was accepted", name)
		}
	}
}
