package model

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"image/color"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/internal/files/gltfmaker"
)

// sampleBuffer is a unit square as floats (48 bytes), its six indices and a bad
// one (8), the square as interleaved normalized shorts (32), and a NaN (12).
var sampleBuffer = func() string {
	var b bytes.Buffer
	_ = binary.Write(&b, binary.LittleEndian, []float32{0, 0, 0, 0, 0, 1, 1, 0, 0, 1, 0, 1})
	b.Write([]byte{0, 1, 2, 2, 1, 3, 9, 0})
	_ = binary.Write(&b, binary.LittleEndian, []int16{0, 0, 0, 7, 0, 0, 32767, 7, -32768, 0, 0, 7, -32767, 0, 32767, 7})
	_ = binary.Write(&b, binary.LittleEndian, []float32{float32(math.NaN()), 0, 0})
	return b.String()
}()

const sampleJSON = `{"asset":{"version":"2.0"},"scenes":[{"nodes":[0]}],"nodes":[{"children":[1]},{"mesh":0}],
"meshes":[{"primitives":[{"attributes":{"POSITION":0},"indices":1}]}],"materials":[{"pbrMetallicRoughness":{"baseColorFactor":[1,0.2158,0,1]}}],
"accessors":[{"bufferView":0,"componentType":5126,"count":4,"type":"VEC3"},{"bufferView":0,"byteOffset":48,"componentType":5121,"count":6,"type":"SCALAR"},
{"bufferView":1,"componentType":5122,"normalized":true,"count":4,"type":"VEC3"}],
"bufferViews":[{"buffer":0,"byteLength":100},{"buffer":0,"byteOffset":56,"byteLength":32,"byteStride":8}],"buffers":[{"byteLength":100,"uri":"sub/a%20b.bin"}]}`

func sampleWith(t testing.TB, changes ...string) string {
	return folderWith(t, "a.GLTF", "\uFEFF"+strings.NewReplacer(changes...).Replace(sampleJSON), "sub/a b.bin", sampleBuffer, "../outside.bin", sampleBuffer)
}

func sampleGLB() []byte {
	text := strings.Replace(sampleJSON, `,"uri":"sub/a%20b.bin"`, "", 1)
	word := func(n int) string { return string(binary.LittleEndian.AppendUint32(nil, uint32(n))) }
	return []byte("glTF" + word(2) + word(28+len(text)+100) + word(len(text)) + "JSON" + text + word(100) + "BIN\x00" + sampleBuffer)
}

func sparse(index, value string) string {
	return `"count":4,"sparse":{"count":1,"indices":{"bufferView":0,"byteOffset":` + index + `,"componentType":5121},"values":{"bufferView":0,"byteOffset":` + value + `}}`
}

func TestGLTFFeatures(t *testing.T) {
	const parent, positions = `{"children":[1]}`, `5126,"count":4`
	embedded := "data:application/gltf-buffer;base64," + base64.StdEncoding.EncodeToString([]byte(sampleBuffer))
	for name, c := range map[string]struct {
		changes   []string
		area      float64
		low, high mgl64.Vec3
	}{
		"embedded":             {[]string{"sub/a%20b.bin", embedded}, 1, mgl64.Vec3{}, mgl64.Vec3{1, 0, 1}},
		"strip":                {[]string{`"indices":1`, `"mode":5`}, 1, mgl64.Vec3{}, mgl64.Vec3{1, 0, 1}},
		"quantized":            {[]string{`"POSITION":0`, `"POSITION":2`}, 1, mgl64.Vec3{-1, 0, 0}, mgl64.Vec3{0, 0, 1}},
		"sparse":               {[]string{positions, "5126," + sparse("53", "0")}, 1, mgl64.Vec3{}, mgl64.Vec3{1, 0, 1}},
		"negative scale":       {[]string{parent, `{"children":[1],"scale":[-2,1,3],"translation":[0,5,0]}`}, 6, mgl64.Vec3{-2, 5, 0}, mgl64.Vec3{0, 5, 3}},
		"zero scale":           {[]string{parent, `{"children":[1],"mesh":0}`, `{"mesh":0}`, `{"mesh":0,"translation":[0,-9,0],"scale":[0,0,0]}`}, 1, mgl64.Vec3{}, mgl64.Vec3{1, 0, 1}},
		"hidden":               {[]string{parent, `{"children":[1],"mesh":0}`, `{"mesh":0}`, `{"mesh":0,"extensions":{"KHR_node_visibility":{"visible":false}}}`}, 1, mgl64.Vec3{}, mgl64.Vec3{1, 0, 1}},
		"6.0 for 6":            {[]string{`"count":6`, `"count":6.0`}, 1, mgl64.Vec3{}, mgl64.Vec3{1, 0, 1}},
		"keys of another case": {[]string{`{"mesh":0}`, `{"mesh":0,"Scale":"big","extras":{"Camera":"Main"}}`}, 1, mgl64.Vec3{}, mgl64.Vec3{1, 0, 1}},
		"metadata":             {[]string{`"scenes"`, `"extensionsRequired":["KHR_xmp_json_ld"],"scenes"`}, 1, mgl64.Vec3{}, mgl64.Vec3{1, 0, 1}},
		"an accessor of zeros": {
			[]string{`{"mesh":0}`, `{"mesh":0,"extensions":{"EXT_mesh_gpu_instancing":{"attributes":{"TRANSLATION":2}}}}`, `"bufferView":1,`, ``}, 4, mgl64.Vec3{}, mgl64.Vec3{1, 0, 1},
		},
		"turned": {[]string{parent, `{"children":[1],"rotation":[0,1,0,0]}`}, 1, mgl64.Vec3{-1, 0, -1}, mgl64.Vec3{}},
		"matrix": {[]string{parent, `{"children":[1],"mesh":0,"matrix":[2,0,0,0,0,1,0,0,0,0,1,0,7,0,0,1]}`}, 4, mgl64.Vec3{7, 0, 0}, mgl64.Vec3{9, 0, 1}},
		"instances": {
			[]string{`{"mesh":0}`, `{"mesh":0,"extensions":{"EXT_mesh_gpu_instancing":{"attributes":{"TRANSLATION":0}}}}`}, 4, mgl64.Vec3{}, mgl64.Vec3{2, 0, 2},
		},
	} {
		m, err := Read(sampleWith(t, c.changes...), nil)
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if low, high := m.Bounds(); area(m) != c.area || low != c.low || high != c.high {
			t.Errorf("%s: area %v from %v to %v", name, area(m), low, high)
		}
	}
}

func TestGLTFColoursAndMarks(t *testing.T) {
	for node, want := range map[string]Mark{`"name":"Lamp-fade.002"`: Fade, `"name":"Fence_nocam"`: Ignore, `"name":"x-fade","extras":{"camera":"both"}`: Both} {
		m, err := Read(sampleWith(t, `"children":[1]`, `"children":[1],`+node, `"indices":1`, `"indices":1,"material":0`), nil)
		if err != nil || m.Parts[1].Mark != want || m.Parts[1].Colors[1] != (color.RGBA{255, 128, 0, 255}) {
			t.Errorf("%s: got %+v, %v", node, m, err)
		}
	}
}

func TestBrokenGLTFNamesTheCause(t *testing.T) {
	const positions = `5126,"count":4`
	for _, c := range [][3]string{
		{`{"mesh":0}`, `{"mesh":0,"children":[0]}`, "cycle"},
		{`"children":[1]`, `"children":[1,1]`, "more than one parent"},
		{`"mesh":0`, `"mesh":-1`, "mesh index -1 is out of range"},
		{`"byteOffset":48`, `"byteOffset":49`, "vertex index 9 is out of range"},
		{positions, `5126,"count":9223372036854775807`, "could hold"},
		{positions, "5126," + sparse("54", "0"), "sparse index 9 is out of range"},
		{positions, "5126," + sparse("53", "88"), "NaN"},
		{`"byteLength":100,"uri"`, `"byteLength":4000000000000,"uri"`, "truncated"},
		{"sub/a%20b.bin", "%2e%2e/outside.bin", "outside the model's folder"},
		{"sub/a%20b.bin", "https://example.invalid/a.bin", "is a URL"},
		{`"scenes"`, `"extensionsRequired":["KHR_draco_mesh_compression"],"scenes"`, "KHR_draco_mesh_compression, which Quell lacks; export"},
		{`"scenes"`, `"extensionsRequired":["KHR_draco_mesh_compression"],"scenes"`, "npx @gltf-transform/cli cp in.glb out.glb"},
		{`"version":"2.0"`, `"version":"2.1","minVersion":"2.1"`, "version 2.1"},
	} {
		if _, err := Read(sampleWith(t, c[0], c[1]), nil); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s: got %v, want %q", c[1], err, c[2])
		}
	}
	whole := sampleGLB()
	for length := 4; length <= len(whole); length++ {
		if _, err := readGLTF(&source{data: whole[:length], progress: func(float64) {}}); (length < len(whole)) != (err != nil && strings.Contains(err.Error(), "truncated")) {
			t.Errorf("at %d bytes: %v", length, err)
		}
	}
}

func TestALinkOutOfTheFolderIsNotFollowed(t *testing.T) {
	path := sampleWith(t, "sub/a%20b.bin", "link.bin")
	if err := os.Symlink("../outside.bin", filepath.Join(filepath.Dir(path), "link.bin")); err != nil {
		t.Skip(err)
	}
	if _, err := Read(path, nil); err == nil {
		t.Error("it was read")
	}
}

func TestTooManyInstancedTrianglesAreRefused(t *testing.T) {
	primitive, node := `{"attributes":{"POSITION":0},"indices":1}`, `{"mesh":0}`
	path := sampleWith(t, `"scenes":[{"nodes":[0]}],`, "", primitive, strings.Repeat(primitive+",", 5000)+primitive, node, strings.Repeat(node+",", 5000)+node)
	if _, err := Read(path, nil); err == nil || !strings.Contains(err.Error(), "limit of 20000000 triangles") {
		t.Errorf("got %v", err)
	}
}

func FuzzGLTF(f *testing.F) {
	f.Add(sampleGLB())
	f.Add(gltfmaker.Creature(3, 2))
	embedded := "data:;base64," + base64.StdEncoding.EncodeToString([]byte(sampleBuffer))
	f.Add([]byte(strings.NewReplacer("sub/a%20b.bin", embedded, `5126,"count":4`, "5126,"+sparse("53", "0")).Replace(sampleJSON)))
	f.Fuzz(func(t *testing.T, data []byte) { checkFuzzed(t, readGLTF, data) })
}
