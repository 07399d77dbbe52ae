package model

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/jpeg"
	"runtime"
	"strings"
	"testing"
)

func readTextured(t *testing.T, picture string) *Model {
	return mustRead(t, "a.obj", "mtllib a.mtl\nusemtl k\n"+horseshoe+"f 1 2 3", "a.mtl", "newmtl k\nmap_Kd a.png", "a.png", picture)
}

func TestReadingAModelDecodesOnlyWhatMayBeClearAndKeepsNoTexels(t *testing.T) {
	const side = 1024
	area := image.Rect(0, 0, side, side)
	for name, c := range map[string]struct {
		picture image.Image
		decoded bool
	}{"grey": {image.NewGray(area), false}, "clear": {image.NewNRGBA(area), true}, "clear palette": {image.NewPaletted(area, color.Palette{orange(0)}), true}} {
		file := encoded(c.picture)
		var before, after runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&before)
		m := readTextured(t, file)
		runtime.GC()
		runtime.ReadMemStats(&after)
		used, kept := after.TotalAlloc-before.TotalAlloc, int64(after.HeapAlloc)-int64(before.HeapAlloc)
		if (used > side*side) != c.decoded || kept > side*side/2 || (m.Draws[0].Material.Alpha == CutOut) != c.decoded {
			t.Errorf("%s: %d bytes were used and %d kept, for %+v", name, used, kept, m.Draws[0].Material)
		}
	}
}

func TestDamageIsFoundWithoutDecodingOrElseWhenDrawn(t *testing.T) {
	var photo bytes.Buffer
	if err := jpeg.Encode(&photo, filled(orange(255), color.NRGBA{A: 255}), nil); err != nil {
		t.Fatal(err)
	}
	flipped := []byte(encoded(filled(orange(255))))
	first := bytes.Index(flipped, []byte("IDAT"))
	flipped[first+4] ^= 0xff
	for _, file := range []string{photo.String()[:photo.Len()-9], string(flipped)} {
		if m := readTextured(t, file); len(m.Notes) != 1 || !strings.Contains(m.Notes[0], "damaged") {
			t.Errorf("got %q", m.Notes)
		}
	}
	if m := readTextured(t, photo.String()+"\xff\xda and more"); len(m.Notes) > 0 {
		t.Errorf("with bytes after the picture: %q", m.Notes)
	}

	end := first + 4 + int(binary.BigEndian.Uint32(flipped[first-4:]))
	binary.BigEndian.PutUint32(flipped[end:], crc32.ChecksumIEEE(flipped[first:end]))
	picture := readTextured(t, string(flipped)).Draws[0].Material.Texture.Image
	if levels, err := picture.Levels(); err == nil || len(levels) != 5 || levels[0].RGBAAt(3, 3) != white || !strings.Contains(picture.Name, "a.png") {
		t.Errorf("%s under a good checksum: %d levels, and %v", picture.Name, len(levels), err)
	}
}
