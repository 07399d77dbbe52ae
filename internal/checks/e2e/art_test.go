//go:build linux && !release && !race

package e2e

import (
	"image"
	"image/color"
	"maps"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/internal/files/gltfmaker"
	"github.com/quell-go/quell/qcam"
)

type object = gltfmaker.Object

var (
	red, green, blue = color.NRGBA{255, 0, 0, 255}, color.NRGBA{0, 255, 0, 255}, color.NRGBA{0, 0, 255, 255}
	black, white     = color.NRGBA{A: 255}, color.NRGBA{255, 255, 255, 255}
)

// stripes is a square picture of upright stripes, each some texels wide.
func stripes(width, count int, shades ...color.NRGBA) image.Image {
	picture := image.NewNRGBA(image.Rect(0, 0, width*count, width*count))
	for i := range len(picture.Pix) / 4 {
		x := i % (width * count)
		picture.SetNRGBA(x, i/(width*count), shades[x/width%len(shades)])
	}
	return picture
}

// gallery is a model that is photographed from a free camera at the origin, looking along −Z.
type gallery struct {
	gltfmaker.File
	picture image.Image
}

// hang adds an unlit quad.
func (g *gallery) hang(corner, across, down [3]float32, repeats float32, texture, more object) {
	material := object{"pbrMetallicRoughness": object{"baseColorTexture": texture}, "extensions": object{"KHR_materials_unlit": object{}}}
	maps.Copy(material, more)
	g.Add("nodes", object{"mesh": g.Mesh(g.Quad(corner, across, down, repeats, material))})
}

func (g *gallery) photograph(d *desktop, level, script string, args ...string) {
	d.write("art.glb", string(g.GLB()))
	d.write("level.toml", "free_camera = { at = [0, 0, 0], look_at = [0, 0, -1] }\nmesh = [{ file = 'art.glb' }]\n"+level)
	d.write("script.txt", "down h\n"+script)
	d.output(program(d.T, "game"), append(args, "-level", "level.toml", "-script", "script.txt", "-size", "640x360", "-screenshot", "shot.png")...)
	g.picture = d.picture("shot.png")
}

func (g *gallery) at(point mgl64.Vec3) color.NRGBA {
	unit, _ := qcam.View{Shot: qcam.Shot{Pose: qcam.Pose{Rotation: mgl64.QuatIdent()}, FOV: 60}, Aspect: 16.0 / 9, Near: 0.1}.Project(point)
	return color.NRGBAModel.Convert(g.picture.At(int(320*(1+unit[0])), int(180*(1-unit[1])))).(color.NRGBA)
}

func apart(a, b color.NRGBA) float64 {
	return max(math.Abs(float64(a.R)-float64(b.R)), math.Abs(float64(a.G)-float64(b.G)), math.Abs(float64(a.B)-float64(b.B)))
}

const farAway = "spawn = [0, 0, 50]\nbox = [{ at = [0, -1, 50], size = [9, 1, 9] }]"

func TestTexturesAreDrawnAsTheFileSays(t *testing.T) {
	var g gallery
	right, down := [3]float32{2, 0, 0}, [3]float32{0, -0.8, 0}
	row := func(x float32, i int) [3]float32 { return [3]float32{x, 1.4 - float32(i), -5} }
	g.hang([3]float32{-9, 9, -6}, [3]float32{18, 0, 0}, [3]float32{0, -18, 0}, 1, g.Texture(stripes(1, 1, blue), object{}), nil)
	g.hang([3]float32{-1, -0.5, 1}, [3]float32{0, 0, -5}, [3]float32{0, -0.5, 0}, 1, g.Texture(stripes(16, 5, red, green), object{}), nil) // runs behind the eye
	for i, wrap := range []int{10497, 33071, 33648} {
		g.hang(row(-1, i), right, down, 2, g.Texture(stripes(8, 2, red, green), object{"wrapS": wrap}), nil)
	}
	g.hang(row(1.2, 0), right, down, 4.3, g.Texture(stripes(1, 256, black, white), object{}), nil)
	g.hang(row(1.2, 1), right, down, 1, g.Texture(stripes(8, 2, red, color.NRGBA{}), object{}), object{"alphaMode": "MASK"})
	g.hang(row(1.2, 2), right, down, 1, g.Texture(stripes(8, 1, color.NRGBA{255, 0, 0, 128}), object{}), object{"alphaMode": "BLEND"})
	g.hang(row(-3.2, 1), right, down, 1, g.Texture(stripes(8, 1, black), object{}),
		object{"extensions": object{}, "emissiveFactor": []int{1, 1, 0}, "emissiveTexture": g.Texture(stripes(8, 2, white, green), object{})})
	g.photograph(newDesktop(t), farAway, "down tab\ntick")
	for name, c := range map[string]struct {
		at   mgl64.Vec3
		want color.NRGBA
	}{
		"perspective, near": {mgl64.Vec3{-1, -0.6, -1.85}, red}, "perspective, middle": {mgl64.Vec3{-1, -0.7, -2.2}, green}, "perspective, far": {mgl64.Vec3{-1, -0.7, -3.3}, red},
		"repeat": {mgl64.Vec3{0.25, 1, -5}, red}, "clamp": {mgl64.Vec3{0.75, 0, -5}, green}, "clamp, nearer": {mgl64.Vec3{0.25, 0, -5}, green},
		"mirror": {mgl64.Vec3{0.25, -1, -5}, green}, "mirror, farther": {mgl64.Vec3{0.75, -1, -5}, red},
		"mipmap":  {mgl64.Vec3{2, 1, -5}, color.NRGBA{128, 128, 128, 255}},
		"cut-out": {mgl64.Vec3{1.7, 0, -5}, red}, "its hole": {mgl64.Vec3{2.7, 0, -5}, blue}, "blend": {mgl64.Vec3{2, -1, -5}, color.NRGBA{128, 0, 127, 255}},
		"emissive": {mgl64.Vec3{-2.7, 0, -5}, color.NRGBA{255, 255, 0, 255}}, "emissive, masked": {mgl64.Vec3{-1.7, 0, -5}, green},
	} {
		if got := g.at(c.at); apart(got, c.want) > 6 {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestEmissionAddsUpAsLightDoes(t *testing.T) {
	var g gallery
	grey := func(x uint8) object { return g.Texture(stripes(4, 1, color.NRGBA{x, x, x, 255}), object{}) }
	emitting := func(factor float64, texture object) object {
		return object{"emissiveFactor": []int{1, 1, 1}, "emissiveTexture": texture, "extensions": object{"KHR_materials_emissive_strength": object{"emissiveStrength": factor}}}
	}
	holed := emitting(1, grey(255))
	holed["alphaMode"] = "MASK"
	g.hang([3]float32{-9, 9, -5.1}, [3]float32{18, 0, 0}, [3]float32{0, -18, 0}, 1, g.Texture(stripes(1, 1, blue), object{}), nil)
	for i, c := range [][2]object{
		{grey(128), emitting(0, nil)}, {grey(128), emitting(0.05, nil)}, {grey(128), emitting(0.5, grey(89))}, {grey(0), emitting(10, grey(89))},
		{g.Texture(stripes(8, 2, color.NRGBA{}, red), object{}), holed},
	} {
		g.hang([3]float32{float32(i) - 2.5, 0.5, -5}, [3]float32{0.9, 0, 0}, [3]float32{0, -1, 0}, 1, c[0], c[1])
	}
	g.photograph(newDesktop(t), farAway, "down tab\ntick")
	panel := func(i int) color.NRGBA { return g.at(mgl64.Vec3{float64(i) - 2.25, 0, -5}) }
	lit := float64(panel(0).G) / 255
	want := 255 * (1.055*math.Pow(math.Pow((lit+0.055)/1.055, 2.4)+0.05, 1/2.4) - 0.055) // a texel of 89 is 0.1 of white
	if math.Abs(float64(panel(1).G)-want) > 2 || math.Abs(float64(panel(2).G)-want) > 2 || apart(panel(3), white) > 1 || apart(panel(4), blue) > 1 {
		t.Errorf("got %v and %v, want %.0f; then %v, want white; and %v, want blue", panel(1), panel(2), want, panel(3), panel(4))
	}
}

func TestTheSunShinesThroughHolesAndGlass(t *testing.T) {
	var g gallery
	for i, texture := range []image.Image{stripes(8, 2, red, color.NRGBA{}), stripes(8, 1, color.NRGBA{255, 0, 0, 128})} {
		// Each casts its shadow 3.63 m along +X and −Z, on the floor 6 m below.
		g.hang([3]float32{-7.63 + 4*float32(i), 4, -5.37}, [3]float32{4, 0, 0}, [3]float32{0, 0, 4}, 1, g.Texture(texture, object{}), object{"alphaMode": "BLEND"})
	}
	g.photograph(newDesktop(t), "spawn = [0, -2, 15]\nbox = [{ at = [0, -3, 0], size = [40, 1, 40], color = 'grey' }]", "down tab\ntick")
	brightness := func(x float64) float64 { return float64(g.at(mgl64.Vec3{x, -2, -6.5}).R) }
	leaf, hole, glass, open := brightness(-3.4), brightness(-0.6), brightness(1.5), brightness(5.5)
	if math.Abs(hole-open) > 6 || leaf > open-30 || glass < leaf+10 || glass > open-10 {
		t.Errorf("under the leaf %g, the hole %g, the glass %g, and in the open %g", leaf, hole, glass, open)
	}
}

func TestAFadedCharacterIsOneEvenLayer(t *testing.T) {
	var doll, g gallery
	for i, width := range []float32{1, 0.5, 0.25} { // one behind another
		doll.hang([3]float32{-width, 1.8, 0.1 * float32(i)}, [3]float32{2 * width, 0, 0}, [3]float32{0, -1.8, 0}, 1, doll.Texture(stripes(1, 1, red), object{}), object{"doubleSided": true})
	}
	g.hang([3]float32{-99, 99, -5}, [3]float32{198, 0, 0}, [3]float32{0, -198, 0}, 1, g.Texture(stripes(1, 1, blue), object{}), nil)
	d := newDesktop(t)
	d.write("doll.glb", string(doll.GLB()))
	d.write("close.toml", "[arm]\nlength = 1\n[orbit]\npitch = 0\n[player_fade]")
	g.photograph(d, "spawn = [0, 0, 0]\nbox = [{ at = [0, -1, 0], size = [1, 1, 1] }]", "wait 1", "-character", "doll.glb", "-profile", "close.toml")
	once, thrice := g.at(mgl64.Vec3{0.8, -0.1, -1}), g.at(mgl64.Vec3{0, -0.1, -1})
	if apart(once, thrice) > 2 || once.R < 20 || once.B < 20 {
		t.Errorf("one layer gives %v, and three give %v", once, thrice)
	}
}
