package model

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"os"
	"strings"
	"testing"

	"github.com/quell-go/quell/internal/files/gltfmaker"
)

// filled is 16 texels square, with a stripe of each colour.
func filled(shades ...color.NRGBA) *image.NRGBA {
	picture := image.NewNRGBA(image.Rect(0, 0, 16, 16))
	for i := range 256 {
		picture.SetNRGBA(i%16, i/16, shades[i%16*len(shades)/16])
	}
	return picture
}

func orange(alpha uint8) color.NRGBA { return color.NRGBA{200, 120, 40, alpha} }

func levelsOf(picture *Image) []*image.RGBA {
	levels, err := picture.Levels()
	if err != nil {
		panic(err)
	}
	return levels
}

func firstTexel(t *Texture) color.RGBA { return levelsOf(t.Image)[0].RGBAAt(0, 0) }

// materialOf reads the material that build returns.
func materialOf(t *testing.T, build func(f *gltfmaker.File) object) *Material {
	var f gltfmaker.File
	f.Add("nodes", object{"mesh": f.Mesh(square(&f, build(&f)))})
	return made(t, &f).Draws[0].Material
}

func TestOpaqueAndEmissiveTexturesIgnoreAlpha(t *testing.T) {
	one := image.Rect(0, 0, 1, 1)
	deep := image.NewNRGBA64(one)
	deep.SetNRGBA64(0, 0, color.NRGBA64{200 * 257, 120 * 257, 40 * 257, 0})
	for i, picture := range []image.Image{filled(orange(0)), filled(orange(4)), deep, image.NewPaletted(one, color.Palette{orange(0)})} {
		for _, mode := range []string{"OPAQUE", "MASK"} {
			m := materialOf(t, func(f *gltfmaker.File) object {
				use := f.Texture(picture, object{})
				return object{"alphaMode": mode, "alphaCutoff": 0, "pbrMetallicRoughness": object{"baseColorTexture": use}, "emissiveFactor": []int{1, 1, 1}, "emissiveTexture": use}
			})
			if want := color.RGBA(orange(255)); firstTexel(m.Texture) != want || firstTexel(m.EmissiveTexture) != want || m.Alpha != Opaque {
				t.Errorf("picture %d, %s: %v and %v", i, mode, firstTexel(m.Texture), firstTexel(m.EmissiveTexture))
			}
		}
	}
	m := materialOf(t, func(f *gltfmaker.File) object {
		use := f.Texture(filled(orange(0), orange(255)), object{})
		return object{"alphaMode": "MASK", "pbrMetallicRoughness": object{"baseColorTexture": use}, "emissiveFactor": []int{1, 1, 1}, "emissiveTexture": use}
	})
	if firstTexel(m.Texture).A != 0 || firstTexel(m.EmissiveTexture).R != 200 {
		t.Errorf("one image in two uses gave %v and %v", firstTexel(m.Texture), firstTexel(m.EmissiveTexture))
	}
}

func TestLossyWebPHasTheFullRange(t *testing.T) {
	for name, want := range map[string][3]float64{"black": {}, "white": {255, 255, 255}, "orange": {200, 120, 40}} {
		data, err := os.ReadFile("testdata/" + name + ".webp")
		if err != nil {
			t.Fatal(err)
		}
		read, err := (&source{}).imageOf(data, rgbOnly)
		if err != nil {
			t.Fatal(err)
		}
		for k, x := range want {
			if got := levelsOf(read)[0].Pix[:3]; math.Abs(float64(got[k])-x) > 1 {
				t.Errorf("%s is %v", name, got)
			}
		}
	}
}

func TestOnlyTexturesWithHardHolesBecomeCutOuts(t *testing.T) {
	for _, c := range []struct {
		mode   string
		alphas []uint8
		want   Alpha
	}{
		{"BLEND", []uint8{28}, Blended}, {"BLEND", []uint8{226}, Blended}, {"BLEND", []uint8{250}, Blended}, {"BLEND", []uint8{254}, Opaque},
		{"BLEND", []uint8{20, 255}, Blended}, {"BLEND", []uint8{0, 230}, Blended}, {"BLEND", []uint8{0, 0, 0, 128, 255, 255, 255, 255}, Blended},
		{"BLEND", []uint8{0, 255}, CutOut}, {"BLEND", []uint8{13: 100, 14: 255, 15: 255}, CutOut},
		{"MASK", []uint8{226, 255}, CutOut}, {"MASK", []uint8{250, 255}, Opaque},
	} {
		var shades []color.NRGBA
		for _, alpha := range c.alphas {
			shades = append(shades, orange(alpha))
		}
		m := materialOf(t, func(f *gltfmaker.File) object {
			return object{"alphaMode": c.mode, "alphaCutoff": 0.95, "pbrMetallicRoughness": object{"baseColorTexture": f.Texture(filled(shades...), object{})}}
		})
		if m.Alpha != c.want {
			t.Errorf("%s of %v: got %d, want %d", c.mode, c.alphas, m.Alpha, c.want)
		}
	}
}

func TestEmissionIsLinearAndNotForUnlitMaterials(t *testing.T) {
	for extension, want := range map[string][3]float32{"KHR_materials_emissive_strength": {10, 5, 0}, "KHR_materials_unlit": {}} {
		m := materialOf(t, func(*gltfmaker.File) object {
			return object{"emissiveFactor": []float64{1, 0.5, -1}, "extensions": object{extension: object{"emissiveStrength": 10}}}
		})
		if m.Emissive != want {
			t.Errorf("%s: got %v, want %v", extension, m.Emissive, want)
		}
	}
}

func TestTransmissionIsSeeThroughWhereItsTextureSays(t *testing.T) {
	whole := materialOf(t, func(*gltfmaker.File) object {
		return object{"extensions": object{"KHR_materials_transmission": object{"transmissionFactor": 0.5}}}
	})
	if whole.Alpha != Blended || math.Abs(float64(whole.Opacity)-0.6) > 1e-6 {
		t.Errorf("got %+v", whole)
	}
	part := materialOf(t, func(f *gltfmaker.File) object {
		where := f.Texture(filled(color.NRGBA{R: 255}, color.NRGBA{G: 255}), object{})
		return object{"extensions": object{"KHR_materials_transmission": object{"transmissionFactor": 1, "transmissionTexture": where}}}
	})
	if glass, frame := part.Texture.AlphaAt(0.2, 0), part.Texture.AlphaAt(0.8, 0); part.Alpha != Blended || glass != 0.2 || frame != 1 {
		t.Errorf("the glass has %g and the frame %g, in %+v", glass, frame, part)
	}
}

func TestMTLAlphaAndEmission(t *testing.T) {
	black, bright := color.NRGBA{A: 255}, color.NRGBA{255, 255, 255, 255}
	for text, want := range map[string]struct {
		alpha       Alpha
		left, right float32 // opacity
		emissive    float32
		note        string
	}{
		"map_Kd solid.png\nmap_d grey.png":        {CutOut, 1, 0, 0, ""},
		"map_d holed.png":                         {CutOut, 0, 1, 0, ""},
		"map_Kd holed.png\nmap_d grey.png":        {CutOut, 1, 0, 0, ""},
		"map_Kd holed.png\nmap_d holed.png":       {CutOut, 0, 1, 0, ""},
		"map_Kd solid.png\nmap_d solid.png":       {Opaque, 1, 1, 0, ""},
		"map_Kd solid.png\nmap_d -s 2 2 grey.png": {CutOut, 1, 0, 0, "not by its own"},
		"map_Kd veil.png":                         {Blended, 0.4, 0.4, 0, ""},
		"Tr 0.75":                                 {Blended, 0.25, 0.25, 0, ""},
		"d 0.5\nTr 0.75":                          {Blended, 0.5, 0.5, 0, ""},
		"d half":                                  {Opaque, 1, 1, 0, `passed over "d half"`},
		"Tr 1":                                    {Opaque, 1, 1, 0, ""},
		"Ke 2 2 2\nmap_Ke grey.png":               {Opaque, 1, 1, 2, ""},
		"map_Ke grey.png":                         {Opaque, 1, 1, 1, ""},
		"Ke 1 1 1\nmap_Ke gone.png":               {Opaque, 1, 1, 0, "gone.png"},
	} {
		read := mustRead(t, "a.obj", "mtllib a.mtl\nusemtl k\n"+horseshoe+"vt 0.5 0.25\nf 1/1 2/1 3/1", "a.mtl", "newmtl k\n"+text, "solid.png", encoded(alphas(255)),
			"grey.png", encoded(filled(bright, black)), "holed.png", encoded(filled(orange(0), orange(255))), "veil.png", encoded(filled(orange(102))))
		draw, notes := read.Draws[0], strings.Join(read.Notes, "\n")
		m := draw.Material
		left, right := m.Opacity, m.Opacity
		if m.Texture != nil {
			left, right = left*m.Texture.AlphaAt(0.2, 0), right*m.Texture.AlphaAt(0.8, 0)
		}
		if m.Alpha != want.alpha || left != want.left || right != want.right || m.Emissive[0] != want.emissive || !strings.Contains(notes, want.note) || want.note == "" && notes != "" {
			t.Errorf("%q: %g and %g in %+v, with %q", text, left, right, m, notes)
		}
		if want.emissive > 0 && (m.EmissiveTexture == nil || draw.UVs[0] != [2]float32{0.5, 0.75}) {
			t.Errorf("%q: the emissive texture is %v, at %v", text, m.EmissiveTexture, draw.UVs)
		}
	}
}

func TestLostTexturesMakeOneNote(t *testing.T) {
	var f gltfmaker.File
	obj, mtl := "mtllib a.mtl\n"+horseshoe, ""
	for i := range 24 {
		name := fmt.Sprint(i, ".png")
		obj, mtl = obj+"usemtl "+name+"\nf 1 2 3\n", mtl+"newmtl "+name+"\nmap_Kd "+name+"\n"
		use := object{"index": f.Add("textures", object{"source": f.Add("images", object{"uri": name})})}
		f.Add("nodes", object{"mesh": f.Mesh(square(&f, object{"pbrMetallicRoughness": object{"baseColorTexture": use}}))})
	}
	for _, m := range []*Model{mustRead(t, "a.obj", obj, "a.mtl", mtl, "5.png", "text"), mustRead(t, "a.glb", string(f.GLB()), "5.png", "text")} {
		for _, want := range []string{"24 textures", `"0.png" cannot be read`, "22 more", `"5.png" is not a PNG`} {
			if len(m.Notes) != 1 || !strings.Contains(m.Notes[0], want) {
				t.Errorf("got %q, want one with %q", m.Notes, want)
			}
		}
	}
}

func TestMaterialsThatALibraryLacksMakeOneNote(t *testing.T) {
	m := mustRead(t, "a.obj", "mtllib a.mtl\n"+horseshoe+"usemtl (null)\nf 1 2 3\nusemtl brick\nf 1 2 3\nusemtl slate\nf 1 2 3", "a.mtl", "")
	if len(m.Notes) != 1 || !strings.Contains(m.Notes[0], `no material file has "brick"`) {
		t.Errorf("got %q", m.Notes)
	}
}
