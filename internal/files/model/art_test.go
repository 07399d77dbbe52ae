package model

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/color"
	"image/png"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/internal/files/gltfmaker"
)

type object = gltfmaker.Object

func made(t testing.TB, f *gltfmaker.File) *Model { return mustRead(t, "a.glb", string(f.GLB())) }

// square adds a unit square in the XY plane.
func square(f *gltfmaker.File, material object) object {
	return f.Quad([3]float32{}, [3]float32{1, 0, 0}, [3]float32{0, 1, 0}, 1, material)
}

func posedAt(m *Model, layers ...Layer) *Pose {
	pose := NewPose(m)
	pose.Set(layers...)
	return pose
}

func TestEachInterpolation(t *testing.T) {
	for _, c := range []struct {
		how    string
		values []float32
		want   [4]float64 // x at 0, 1.5, 3 and 9 s
	}{
		{"STEP", []float32{0: 2, 3: 6, 5: 0}, [4]float64{2, 2, 6, 6}},
		{"LINEAR", []float32{0: 2, 3: 6, 5: 0}, [4]float64{2, 3, 6, 6}},
		// At a quarter of the way, the Hermite weights are 27/32, 9/64, 5/32 and −3/64.
		{"CUBICSPLINE", []float32{3: 2, 6: 4, 9: -8, 12: 6, 17: 0}, [4]float64{2, 2*27.0/32 + 2*4*9.0/64 + 6*5.0/32 + 2*8*3.0/64, 6, 6}},
	} {
		var f gltfmaker.File
		f.Add("nodes", object{"mesh": f.Mesh(square(&f, object{}))})
		f.Clip("move", gltfmaker.Track{Path: "translation", Interpolation: c.how, Times: []float32{1, 3}, Values: c.values})
		m := made(t, &f)
		for i, at := range []float64{0, 1.5, 3, 9} {
			if got := posedAt(m, Layer{m.FindClip("move"), at, 1}).Low[0]; math.Abs(got-c.want[i]) > 1e-6 {
				t.Errorf("%s at %g s: %g, want %g", c.how, at, got, c.want[i])
			}
		}
	}
}

func TestMorphsAndSkinsMoveVerticesAndLayersMix(t *testing.T) {
	var f gltfmaker.File
	primitive := square(&f, object{})
	primitive["targets"] = []object{{"POSITION": f.Floats("VEC3", []float32{9: 2, 11: 0}...)}}
	primitive["attributes"].(object)["JOINTS_0"] = f.Shorts("VEC4", slices.Repeat([]uint16{0, 1, 99, 0}, 4)...)
	primitive["attributes"].(object)["WEIGHTS_0"] = f.Floats("VEC4", []float32{0: 1, 4: 1, 8: 1, 12: 1, 13: 1, 15: 0}...)
	f.Add("nodes", object{"mesh": f.Mesh(primitive), "skin": f.Add("skins", object{"joints": []int{1, 2}}), "weights": []float64{0.5}, "translation": []int{100, 0, 0}})
	f.Add("nodes", object{})
	f.Add("nodes", object{})
	f.Clip("bend", gltfmaker.Track{Path: "weights", Times: []float32{0}, Values: []float32{1}},
		gltfmaker.Track{Node: 2, Path: "rotation", Times: []float32{0, 2}, Values: []float32{0, 0, 0, 1, 0, 0, 1, 0}})
	m := made(t, &f)
	bent, eighth := Layer{m.FindClip("bend"), 1, 1}, mgl64.Rotate3DZ(math.Pi/4).Mul3x1(mgl64.Vec3{2.5, 1, 0})
	for name, c := range map[string]struct{ got, want mgl64.Vec3 }{
		"at rest":        {m.Parts[0].Triangles[1][2], mgl64.Vec3{2, 1, 0}},
		"a quarter turn": {posedAt(m, bent).Draws[0].Positions[3], mgl64.Vec3{(3 - 1) / 2, (1 + 3) / 2, 0}},
		"half faded":     {posedAt(m, bent, Layer{Weight: 1}).Draws[0].Positions[3], eighth.Add(mgl64.Vec3{2.5, 1, 0}).Mul(0.5)},
	} {
		if c.got.Sub(c.want).Len() > 1e-6 {
			t.Errorf("%s: the corner is at %v, want %v", name, c.got, c.want)
		}
	}
}

// alphas is a picture with a column of each alpha.
func alphas(values ...uint8) image.Image {
	picture := image.NewNRGBA(image.Rect(0, 0, len(values), 1))
	for x, alpha := range values {
		picture.SetNRGBA(x, 0, color.NRGBA{0, 200, 0, alpha})
	}
	return picture
}

func TestCutOutsFadeUnlessMarkedAndGlassDoesNot(t *testing.T) {
	for _, c := range []struct {
		name, mode string
		picture    image.Image
		alpha      Alpha
		marks      Marks
	}{
		{"leaves", "MASK", alphas(0, 255), CutOut, Marks{Mark: Fade}}, {"leaves", "BLEND", alphas(0, 255), CutOut, Marks{Mark: Fade}},
		{"fence-fadeblock", "MASK", alphas(0, 255), CutOut, Marks{Mark: Both}}, {"grass-nocol.001", "MASK", alphas(0, 255), CutOut, Marks{Fade, true, false}},
		{"glass", "BLEND", alphas(90, 120), Blended, Marks{}}, {"wall", "BLEND", alphas(255, 255), Opaque, Marks{}},
		{"wall-nocam-colonly", "OPAQUE", alphas(0, 255), Opaque, Marks{Ignore, false, true}},
	} {
		var f gltfmaker.File
		material := object{"alphaMode": c.mode, "pbrMetallicRoughness": object{"baseColorTexture": f.Texture(c.picture, object{})}}
		f.Add("nodes", object{"name": c.name, "mesh": f.Mesh(square(&f, material))})
		m := made(t, &f)
		if part := m.Parts[len(m.Parts)-1]; len(part.Triangles) != 2 || part.Marks != c.marks || m.Draws[0].Material.Alpha != c.alpha {
			t.Errorf("%s, %s: alpha %d, marks %q", c.name, c.mode, m.Draws[0].Material.Alpha, part.Marks)
		}
	}
}

func TestTextureTransformAndSpecularGloss(t *testing.T) {
	var f gltfmaker.File
	use := f.Texture(alphas(255), object{"wrapS": 33648, "wrapT": 33071})
	use["extensions"] = object{"KHR_texture_transform": object{"offset": []int{0, 1}, "scale": []int{2, 3}, "rotation": math.Pi / 2}}
	gloss := object{"KHR_materials_pbrSpecularGlossiness": object{"diffuseTexture": use, "diffuseFactor": []int{1, 0, 0, 1}}}
	f.Add("nodes", object{"mesh": f.Mesh(square(&f, object{"extensions": gloss}))})
	draw := made(t, &f).Draws[0]
	if uv := draw.UVs[3]; mgl32.Vec2(uv).Sub(mgl32.Vec2{3, -1}).Len() > 1e-6 || draw.Material.Color != (color.RGBA{255, 0, 0, 255}) || draw.Material.Texture.Wrap != [2]Wrap{Mirror, Clamp} {
		t.Errorf("(1, 1) became %v, with %+v", uv, draw.Material)
	}
}

func encoded(picture image.Image) string {
	var out bytes.Buffer
	_ = png.Encode(&out, picture)
	return out.String()
}

func TestATextureThatCannotBeUsedIsANoteAndAPlainColour(t *testing.T) {
	good := encoded(alphas(255, 255))
	for data, want := range map[string]string{
		"": "not a PNG", good[:len(good)-20]: "damaged", encoded(image.NewGray(image.Rect(0, 0, 8193, 1))): "8193x1, and the limit is 8192",
	} {
		m := mustRead(t, "a.obj", "mtllib a.mtl\nusemtl k\n"+horseshoe+"f 1 2 3", "a.mtl", "newmtl k\nKd 0 0 0\nmap_Kd a.png", "a.png", data)
		if len(m.Notes) != 1 || !strings.Contains(m.Notes[0], want) || m.Parts[0].Colors[0].A != 0 {
			t.Errorf("got %q and %v, want %q", m.Notes, m.Parts[0].Colors, want)
		}
	}
	if _, err := (&source{pixels: maxPixels - 1}).imageOf([]byte(good), withAlpha); err == nil {
		t.Error("an image past the model's total was decoded")
	}
}

func TestOBJTextures(t *testing.T) {
	m := mustRead(t, "a.obj", "mtllib m/a.mtl\nusemtl k\n"+horseshoe+"vt 0.5 0.25\nf 1/1 2/1 3/1",
		"m/a.mtl", `newmtl k`+"\nKd 0 0 0\n"+`map_Kd -s 2 2 1 -clamp on maps\my #1.png`, "m/maps/my #1.png", encoded(image.NewGray(image.Rect(0, 0, 5000, 20))))
	draw := m.Draws[0]
	if levels := levelsOf(draw.Material.Texture.Image); draw.UVs[0] != [2]float32{1, 0.5} || draw.Material.Color != white || levels[0].Rect.Dx() != 1250 || len(levels) != 3 {
		t.Errorf("got %v, %+v", draw.UVs, draw.Material)
	}
}

func TestEmptiesAndSlipsAreReported(t *testing.T) {
	var f gltfmaker.File
	mesh := f.Mesh(square(&f, object{}))
	f.Add("nodes", object{"name": "Lamp-fad", "mesh": mesh, "extras": object{"soild": 0, "visible": 0}})
	f.Add("nodes", object{"name": "Spawn.001", "translation": []int{1, 2, 3}, "rotation": []int{0, 1, 0, 1}})
	f.Add("nodes", object{"name": "spwan"})
	f.Add("nodes", object{"name": "Sun", "extensions": object{"KHR_lights_punctual": object{}}})
	m := made(t, &f)
	said := strings.Join(append(m.Notes, m.Report...), "\n")
	for _, want := range []string{"did you mean -fade?", `did you mean "solid"?`, `did you mean "spawn"?`, `"Lamp-fad": not drawn`, `the spawn "Spawn.001" at 1,2,3`, `passed over the light "Sun"`} {
		if !strings.Contains(said, want) {
			t.Errorf("%s is not in:\n%s", want, said)
		}
	}
	if len(m.Markers) != 2 || math.Abs(m.Markers[0].Pose.Angles().Yaw-90) > 1e-9 {
		t.Errorf("got %+v", m.Markers)
	}
}

func TestNormalsThatWereNotTurnedWithTheirMeshAreMadeAfresh(t *testing.T) {
	p := *mustRead(t, "a.glb", string(gltfmaker.Creature(20, 16))).Draws[0].Primitive
	good := slices.Clone(p.Normals)
	for i, n := range good {
		p.Normals[i] = [3]float32{n[1], n[2], n[0]}
	}
	p.settleNormals()
	if at := 5*21 + 3; mgl32.Vec3(p.Normals[at]).Normalize().Dot(good[at]) < 0.95 {
		t.Errorf("got %v, want about %v", p.Normals[at], good[at])
	}
}

func TestAwkwardValuesInASkinnedModel(t *testing.T) {
	text, blob, _ := splitGLB(gltfmaker.Creature(3, 2))
	whole := strings.Replace(string(text), `"buffers":[{`, `"buffers":[{"uri":"data:;base64,`+base64.StdEncoding.EncodeToString(blob)+`",`, 1)
	whole = regexp.MustCompile(`"m(in|ax)":\[[^\]]*\],`).ReplaceAllString(whole, "")
	for _, at := range regexp.MustCompile(`[:,\[](\d+)[,\]}]`).FindAllStringSubmatchIndex(whole, -1) {
		for _, value := range strings.Fields("-1 0 1 3 1e18") {
			checkFuzzed(t, readGLTF, []byte(whole[:at[2]]+value+whole[at[3]:]))
		}
	}
}

func BenchmarkPoseTwentyCharacters(b *testing.B) {
	m := mustRead(b, "a.glb", string(gltfmaker.Creature(50, 50)))
	var poses []*Pose
	for range 20 {
		poses = append(poses, posedAt(m))
	}
	for time := 0.0; b.Loop(); time = math.Mod(time+0.01, 0.6) {
		for _, pose := range poses {
			pose.Set(Layer{m.FindClip("Walk"), time, 0.7}, Layer{m.FindClip("Idle"), time, 0.3})
		}
	}
}
