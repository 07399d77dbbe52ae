package render

import (
	"image"
	"image/draw"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/quell-go/quell/internal/files/model"
)

// sheet is a material's base image, and its emissive one below that, since a shader has room for one. Either may be nil.
type sheet [2]*model.Image

// bind sets the uniforms of a material's textures, and returns the image that holds them, or nil.
func (r *Renderer) bind(m *model.Material) *ebiten.Image {
	var key sheet
	top, u := 0, r.options.Uniforms
	if m.Texture != nil {
		key[0] = m.Texture.Image
	}
	if m.EmissiveTexture != nil && m.EmissiveTexture.Image != key[0] {
		key[1], top = m.EmissiveTexture.Image, sizeOf(key[0]).Y
	}
	u["Cutoff"] = flag(m.Alpha == model.CutOut) * m.Cutoff / max(m.Opacity, 1e-4)
	u["TextureShape"], u["TextureSampler"] = describe(m.Texture, 0)
	if m.Emissive != [3]float32{} {
		u["EmissiveShape"], u["EmissiveSampler"] = describe(m.EmissiveTexture, top)
	}
	if r.textures[key] == nil && key != (sheet{}) {
		r.textures[key] = key.upload()
	}
	return r.textures[key]
}

// describe returns a texture, which may be nil, as texture.kage takes it.
func describe(t *model.Texture, top int) (shape [4]float32, sampler [3]float32) {
	if t == nil {
		return shape, sampler
	}
	size, last := sizeOf(t.Image), flag(!t.NoMipmaps)*float32(len(t.Image.Levels)-1)
	return [4]float32{float32(size.X), float32(size.Y), float32(top), last}, [3]float32{float32(t.Wrap[0]), float32(t.Wrap[1]), flag(t.Blocky)}
}

func sizeOf(picture *model.Image) image.Point {
	if picture == nil {
		return image.Point{}
	}
	return picture.Levels[0].Rect.Size()
}

// upload lays the mipmaps out as texture.kage expects.
func (s sheet) upload() *ebiten.Image {
	upper, lower := sizeOf(s[0]), sizeOf(s[1])
	pixels := image.NewRGBA(image.Rect(0, 0, max(upper.X, lower.X)*3/2, upper.Y+lower.Y))
	for k, picture := range s {
		size := sizeOf(picture)
		for i := 0; picture != nil && i < len(picture.Levels); i++ {
			corner := image.Pt(0, k*upper.Y)
			if i > 0 {
				corner = corner.Add(image.Pt(size.X, size.Y-picture.Levels[i-1].Rect.Dy()))
			}
			draw.Draw(pixels, picture.Levels[i].Rect.Add(corner), picture.Levels[i], image.Point{}, draw.Src)
		}
	}
	return ebiten.NewImageFromImageWithOptions(pixels, &ebiten.NewImageFromImageOptions{Unmanaged: true})
}

func (r *Renderer) dropTextures() {
	for _, texture := range r.textures {
		texture.Deallocate()
	}
	r.textures = map[sheet]*ebiten.Image{}
}
