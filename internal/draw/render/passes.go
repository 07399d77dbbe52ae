package render

import (
	"cmp"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/quell-go/quell/internal/files/model"
)

var keepGreater = ebiten.Blend{
	BlendFactorSourceRGB: ebiten.BlendFactorOne, BlendFactorSourceAlpha: ebiten.BlendFactorOne,
	BlendFactorDestinationRGB: ebiten.BlendFactorOne, BlendFactorDestinationAlpha: ebiten.BlendFactorOne,
	BlendOperationRGB: ebiten.BlendOperationMax, BlendOperationAlpha: ebiten.BlendOperationMax,
}

// drawBatches adds some batches to the depth, and shades their nearest surface.
func (r *Renderer) drawBatches(batches []*batch) {
	r.drawDepth(batches, r.whole, nil, r.wholePass, keepGreater)
	r.drawDepth(batches, r.fraction, r.whole, r.fractionPass, keepGreater)
	for _, first := range [2]bool{true, false} {
		for _, b := range batches {
			if (b.style.role == bare) == first {
				r.shadeBatch(b)
			}
		}
	}
}

func (r *Renderer) drawTranslucent(t *translucent) {
	for _, next := range t.strokes {
		if next.ghost == nil {
			r.shadeBatch(&t.blended.batches[next.batch])
			continue
		}
		batches := next.ghost.appendTo(nil)
		r.drawDepth(batches, r.fraction, r.whole, r.forgetPass, ebiten.BlendDestinationOut)
		r.drawBatches(batches)
	}
}

func (r *Renderer) drawDepth(batches []*batch, target, source *ebiten.Image, pass depthPass, blend ebiten.Blend) {
	for _, b := range batches {
		shader := pass.solid
		if b.style.role != hiding {
			continue
		}
		options := ebiten.DrawTrianglesShaderOptions{Uniforms: r.options.Uniforms, Blend: blend, Images: [4]*ebiten.Image{source}}
		if m := b.style.material; m != nil && m.Alpha == model.CutOut {
			shader, options.Images[3] = pass.cutOut, r.bind(m)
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
	options.Uniforms["TintKept"], options.Uniforms["TintAdded"] = tintOf(b.style.tint)
	if m == nil {
		r.picture.DrawTrianglesShader32(b.vertices, b.indices, with.shade, options)
		return
	}
	u := options.Uniforms
	u["Opacity"], u["Blends"], u["Grid"], u["Unlit"] = b.style.opacity, flag(m.Alpha == model.Blended), flag(b.style.grid), flag(b.style.glow)
	u["Shared"], u["Emissive"], options.Images[3] = flag(b.style.shared), m.Emissive, r.bind(m)
	shader := with.paint
	if m.Emissive != [3]float32{} {
		shader = with.emit
	}
	r.picture.DrawTrianglesShader32(b.vertices, b.indices, shader, options)
}
