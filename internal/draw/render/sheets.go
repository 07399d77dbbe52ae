package render

import (
	"cmp"
	"fmt"
	"image"
	"iter"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/files/model"
)

// stripBytes is the most that is uploaded at once. Ebitengine keeps its last 31 copies of pixels for ever, whatever their size.
const stripBytes = 256 << 10

// sheet is a material's base image, and its emissive one below that, since a shader has room for one. Either may be nil.
type sheet [2]*model.Image

// sheets are the textures of a world. All of a window's views share them.
type sheets struct {
	world  donburi.World
	ready  bool   // all that the world began with is uploaded
	fault  string // the first image that could not be decoded
	loaded map[*model.Model]bool
	images map[sheet]*ebiten.Image
	drain  *ebiten.Image // Ebitengine keeps pixels back until their image is used, so each is drawn here
}

func sheetOf(m *model.Material) (key sheet) {
	if m.Texture != nil {
		key[0] = m.Texture.Image
	}
	if m.EmissiveTexture != nil && m.EmissiveTexture.Image != key[0] {
		key[1] = m.EmissiveTexture.Image
	}
	return key
}

// Preload uploads some of a new world's textures, and reports whether that was the last of them. Call it
// once a frame until then, since Ebitengine holds a copy of each until the frame ends. Draw would upload all at once.
func (r *Renderer) Preload(w donburi.World) (done bool) {
	const texelsAFrame = 4 << 20
	return w == r.sheets.world && r.sheets.ready || r.sheets.load(w, texelsAFrame)
}

// load uploads all of a model's textures when it first appears, so that no later turn of the camera waits for one.
func (s *sheets) load(w donburi.World, texels int) (done bool) {
	if w != s.world {
		for _, texture := range s.images {
			texture.Deallocate()
		}
		*s = sheets{world: w, drain: s.drain, loaded: map[*model.Model]bool{}, images: map[sheet]*ebiten.Image{}}
	}
	done = true
	meet := func(m *model.Model) {
		if m == nil || s.loaded[m] {
			return
		}
		for i := range m.Draws {
			key := sheetOf(m.Draws[i].Material)
			if key == (sheet{}) || s.images[key] != nil {
				continue
			}
			if done = texels > 0; !done {
				return
			}
			s.images[key] = s.upload(key, m.Name)
			texels -= s.images[key].Bounds().Dx() * s.images[key].Bounds().Dy()
		}
		s.loaded[m] = true
	}
	components.Each(w, components.ModelPart, func(_ donburi.Entity, part *components.ModelPartData) { meet((*model.Handle)(part.Model).Model()) })
	components.Each(w, components.Model, func(_ donburi.Entity, look *components.ModelData) { meet((*model.Handle)(look.Model).Model()) })
	if s.fault != "" {
		components.Warn(w, s.fault)
	}
	s.ready = done
	return done
}

// upload lays the mipmaps out as texture.kage expects.
func (s *sheets) upload(key sheet, modelName string) *ebiten.Image {
	upper, lower := sizeOf(key[0]), sizeOf(key[1])
	area := image.Rect(0, 0, max(upper.X, lower.X)*3/2, upper.Y+lower.Y)
	texture := ebiten.NewImageWithOptions(area, &ebiten.NewImageOptions{Unmanaged: true})
	for k, picture := range key {
		if picture == nil {
			continue
		}
		levels, err := picture.Levels()
		if err != nil {
			s.fault = cmp.Or(s.fault, fmt.Sprintf("%s: using a plain colour, since %s %v", modelName, picture.Name, err))
		}
		for i, level := range levels {
			corner := image.Pt(0, k*upper.Y)
			if i > 0 {
				corner = corner.Add(image.Pt(picture.Size.X, picture.Size.Y-levels[i-1].Rect.Dy()))
			}
			for strip := range strips(level.Rect) {
				writePixels(texture, strip.Add(corner), level.Pix[strip.Min.Y*level.Stride:strip.Max.Y*level.Stride])
			}
		}
	}
	if s.drain == nil {
		s.drain = ebiten.NewImageWithOptions(image.Rect(0, 0, 1, 1), &ebiten.NewImageOptions{Unmanaged: true})
	}
	s.drain.DrawImage(texture, nil)
	return texture
}

// strips divides an area into whole rows, of up to stripBytes.
func strips(area image.Rectangle) iter.Seq[image.Rectangle] {
	return func(yield func(image.Rectangle) bool) {
		rows := max(stripBytes/4/area.Dx(), 1)
		for top := area.Min.Y; top < area.Max.Y; top += rows {
			if !yield(image.Rect(area.Min.X, top, area.Max.X, min(top+rows, area.Max.Y))) {
				return
			}
		}
	}
}

func writePixels(target *ebiten.Image, area image.Rectangle, pixels []byte) {
	part := target.RecyclableSubImage(area)
	part.WritePixels(pixels)
	part.Recycle()
}

// bind sets the uniforms of a material's textures, and returns the image that holds them, or nil.
func (r *Renderer) bind(m *model.Material) *ebiten.Image {
	key, top, u := sheetOf(m), 0, r.options.Uniforms
	if key[1] != nil {
		top = sizeOf(key[0]).Y
	}
	u["Cutoff"] = flag(m.Alpha == model.CutOut) * m.Cutoff / max(m.Opacity, 1e-4)
	u["TextureShape"], u["TextureSampler"] = describe(m.Texture, 0)
	if m.Emissive != [3]float32{} {
		u["EmissiveShape"], u["EmissiveSampler"] = describe(m.EmissiveTexture, top)
	}
	return r.sheets.images[key]
}

// describe returns a texture, which may be nil, as texture.kage takes it.
func describe(t *model.Texture, top int) (shape [4]float32, sampler [3]float32) {
	if t == nil {
		return shape, sampler
	}
	size, last := t.Image.Size, flag(!t.NoMipmaps)*float32(t.Image.LastLevel())
	return [4]float32{float32(size.X), float32(size.Y), float32(top), last}, [3]float32{float32(t.Wrap[0]), float32(t.Wrap[1]), flag(t.Blocky)}
}

func sizeOf(picture *model.Image) image.Point {
	if picture == nil {
		return image.Point{}
	}
	return picture.Size
}
