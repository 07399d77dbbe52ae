package render

import (
	"cmp"
	"image"
	"image/draw"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/quell-go/quell/internal/files/model"
)

var keepGreater = ebiten.Blend{
	BlendFactorSourceRGB: ebiten.BlendFactorOne, BlendFactorSourceAlpha: ebiten.BlendFactorOne,
	BlendFactorDestinationRGB: ebiten.BlendFactorOne, BlendFactorDestinationAlpha: ebiten.BlendFactorOne,
	BlendOperationRGB: ebiten.BlendOperationMax, BlendOperationAlpha: ebiten.BlendOperationMax,
}

// drawLayer adds a layer to the depth, and shades its nearest surface.
func (r *Renderer) drawLayer(l *layer) {
	r.drawDepth(l, r.whole, nil, r.wholePass, keepGreater)
	r.drawDepth(l, r.fraction, r.whole, r.fractionPass, keepGreater)
	for _, first := range [2]bool{true, false} {
		for i := range l.batches {
			if b := &l.batches[i]; (b.style.role == bare) == first {
				r.shadeBatch(b)
			}
		}
	}
}

func (r *Renderer) drawDepth(l *layer, target, source *ebiten.Image, pass depthPass, blend ebiten.Blend) {
	for i := range l.batches {
		b, shader := &l.batches[i], pass.solid
		if b.style.role != hiding {
			continue
		}
		options := ebiten.DrawTrianglesShaderOptions{Uniforms: r.options.Uniforms, Blend: blend, Images: [4]*ebiten.Image{source}}
		if m := b.style.material; m != nil && m.Alpha == model.CutOut {
			shader, options.Images[3] = pass.cutOut, r.bind(m.Texture, m)
			options.Images[0] = cmp.Or(source, r.sunDepth) // the texture is addressed from the first image
		}
		target.DrawTrianglesShader32(b.vertices, b.indices, shader, &options)
	}
}

func (r *Renderer) shadeBatch(b *batch) {
	options, m := &r.options, b.style.material
	options.Images = [4]*ebiten.Image{r.whole, r.fraction, r.sunDepth}
	with := r.shadings.tested
	if b.style.role == bare {
		with = r.shadings.bare
	}
	if m == nil {
		r.picture.DrawTrianglesShader32(b.vertices, b.indices, with.shade, options)
		return
	}
	u := options.Uniforms
	u["Opacity"], u["Blends"], u["Grid"], u["Unlit"] = b.style.opacity, flag(m.Alpha == model.Blended), flag(b.style.grid), flag(b.style.glow)
	u["Shared"], u["Emissive"], options.Images[3] = flag(b.style.shared), m.Emissive, r.bind(m.Texture, m)
	if m.EmissiveTexture != nil {
		u["Emissive"] = [3]float32{}
	}
	r.picture.DrawTrianglesShader32(b.vertices, b.indices, with.paint, options)
	if m.EmissiveTexture != nil {
		u["Emissive"], options.Images[3] = m.Emissive, r.bind(m.EmissiveTexture, m)
		r.picture.DrawTrianglesShader32(b.vertices, b.indices, r.emit, options)
	}
}

// bind sets the uniforms of texture.kage, and returns the image to give it. texture may be nil.
func (r *Renderer) bind(texture *model.Texture, m *model.Material) *ebiten.Image {
	u := r.options.Uniforms
	u["Cutoff"], u["TextureSize"] = flag(m.Alpha == model.CutOut)*m.Cutoff/max(m.Opacity, 1e-4), [2]float32{}
	if texture == nil {
		return nil
	}
	levels := texture.Image.Levels
	u["TextureSize"] = [2]float32{float32(levels[0].Rect.Dx()), float32(levels[0].Rect.Dy())}
	u["Wraps"], u["Blocky"] = [2]float32{float32(texture.Wrap[0]), float32(texture.Wrap[1])}, flag(texture.Blocky)
	u["LastLevel"] = flag(!texture.NoMipmaps) * float32(len(levels)-1)
	if r.textures[texture.Image] == nil {
		r.textures[texture.Image] = upload(levels)
	}
	return r.textures[texture.Image]
}

// upload lays the mipmaps out in one image, as texture.kage expects.
func upload(levels []*image.RGBA) *ebiten.Image {
	size := levels[0].Rect.Size()
	sheet := image.NewRGBA(image.Rect(0, 0, size.X+size.X/2, size.Y))
	for i, level := range levels {
		var corner image.Point
		if i > 0 {
			corner = image.Pt(size.X, size.Y-levels[i-1].Rect.Dy())
		}
		draw.Draw(sheet, level.Rect.Add(corner), level, image.Point{}, draw.Src)
	}
	return ebiten.NewImageFromImageWithOptions(sheet, &ebiten.NewImageFromImageOptions{Unmanaged: true})
}

func (r *Renderer) dropTextures() {
	for _, texture := range r.textures {
		texture.Deallocate()
	}
	r.textures = map[*model.Image]*ebiten.Image{}
}
