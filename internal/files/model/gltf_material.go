package model

import (
	"cmp"
	"fmt"
	"image/color"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/internal/files/textfile"
)

// surface is a material, and which texture coordinates it uses.
type surface struct {
	*Material
	uvSet int
	toUV  mgl64.Mat3
	lost  bool // its texture could not be read
}

func (r *gltfReader) surface(index *int) (*surface, error) {
	if index == nil {
		if r.materials[-1] == nil {
			r.materials[-1] = &surface{Material: &Material{Opacity: 1}}
		}
		return r.materials[-1], nil
	}
	if err := within("material", *index, len(r.doc.Materials)); err != nil || r.materials[*index] != nil {
		return r.materials[*index], err
	}
	spec := &r.doc.Materials[*index]
	factor, use := spec.PbrMetallicRoughness.BaseColorFactor, spec.PbrMetallicRoughness.BaseColorTexture
	if old := spec.Extensions.SpecGloss; old != nil {
		factor, use = old.DiffuseFactor, old.DiffuseTexture
	}
	base, glow := mgl64.Vec4{1, 1, 1, 1}, mgl64.Vec3{}
	copy(base[:], factor)
	copy(glow[:], spec.EmissiveFactor)
	if strength := spec.Extensions.Strength.EmissiveStrength; strength != nil {
		glow = glow.Mul(*strength)
	}
	m := &Material{
		Color: fromLinear(base.Vec3().Elem()), Opacity: float32(mgl64.Clamp(base[3], 0, 1)), Texture: r.texture(use),
		Alpha: map[string]Alpha{"MASK": CutOut, "BLEND": Blended}[spec.AlphaMode], Cutoff: 0.5, Unlit: spec.Extensions.Unlit != nil,
	}
	if spec.AlphaCutoff != nil {
		m.Cutoff = float32(*spec.AlphaCutoff)
	}
	if glow != (mgl64.Vec3{}) {
		m.EmissiveTexture = r.texture(spec.EmissiveTexture)
	}
	if m.EmissiveTexture != nil || spec.EmissiveTexture == nil { // without its texture, it would glow all over
		m.Emissive = emission(glow.Elem())
	}
	m.settleAlpha()
	s := &surface{Material: m, lost: use != nil && m.Texture == nil}
	use = cmp.Or(use, spec.EmissiveTexture)
	if use != nil {
		s.uvSet, s.toUV = use.mapping()
	}
	r.materials[*index] = s
	return s, nil
}

// settleWhite takes white for no colour where it is only glTF's default:
// in a file with no colours at all, and in place of a lost texture.
func (r *gltfReader) settleWhite() {
	coloured := slices.ContainsFunc(r.model.Draws, func(d Draw) bool {
		return d.Colors != nil || d.Material.Texture != nil || d.Material.Color.A != 0 && d.Material.Color != white
	})
	for _, s := range r.materials {
		if s.Color == white && !s.Unlit && (s.lost || !coloured) {
			s.Color = color.RGBA{}
		}
	}
}

// mapping returns the set of texture coordinates, and KHR_texture_transform's matrix for them.
func (u *gltfTextureUse) mapping() (set int, toUV mgl64.Mat3) {
	t := &u.Extensions.Transform
	offset, scale := mgl64.Vec2{}, mgl64.Vec2{1, 1}
	copy(offset[:], t.Offset)
	copy(scale[:], t.Scale)
	return *cmp.Or(t.TexCoord, &u.TexCoord), mgl64.Translate2D(offset.Elem()).Mul3(mgl64.HomogRotate2D(-t.Rotation)).Mul3(mgl64.Scale2D(scale.Elem()))
}

// texture returns nil, with a note, for one that cannot be read.
func (r *gltfReader) texture(use *gltfTextureUse) *Texture {
	const nearest, linear, clampToEdge, mirroredRepeat = 9728, 9729, 33071, 33648
	if use == nil {
		return nil
	}
	if err := within("texture", use.Index, len(r.doc.Textures)); err != nil {
		r.model.note("using a plain colour, since %v", err)
		return nil
	}
	spec := &r.doc.Textures[use.Index]
	source := cmp.Or(spec.Extensions.WebP.Source, spec.Source)
	if source == nil || within("image", *source, len(r.doc.Images)) != nil {
		r.model.note("using a plain colour, since texture %d has no PNG, JPEG or WebP image", use.Index)
		return nil
	}
	texture := &Texture{Image: r.image(*source)}
	if texture.Image == nil {
		return nil
	}
	if spec.Sampler != nil && within("sampler", *spec.Sampler, len(r.doc.Samplers)) == nil {
		s, wraps := r.doc.Samplers[*spec.Sampler], map[int]Wrap{clampToEdge: Clamp, mirroredRepeat: Mirror}
		texture.Wrap = [2]Wrap{wraps[s.WrapS], wraps[s.WrapT]}
		texture.Blocky, texture.NoMipmaps = s.MagFilter == nearest, s.MinFilter == nearest || s.MinFilter == linear
	}
	return texture
}

func (r *gltfReader) image(index int) *Image {
	if known, tried := r.images[index]; tried {
		return known
	}
	spec, name := &r.doc.Images[index], fmt.Sprint("image ", index)
	if spec.URI != "" && !strings.HasPrefix(spec.URI, "data:") {
		name = fmt.Sprintf("the texture %q", textfile.Excerpt(spec.URI))
	}
	read, err := r.readGLTFImage(spec)
	if err != nil {
		r.model.note("using a plain colour, since %s %v", name, err)
	}
	r.images[index] = read
	return read
}

func (r *gltfReader) readGLTFImage(spec *gltfImage) (*Image, error) {
	var data []byte
	var err error
	switch {
	case spec.BufferView != nil:
		data, _, err = r.view(*spec.BufferView)
	case strings.HasPrefix(spec.URI, "data:"):
		data, err = decodeDataURI(spec.URI)
	default:
		name, err := fileOf(spec.URI)
		if err != nil {
			return nil, err
		}
		return r.readImage(name)
	}
	if err != nil {
		return nil, err
	}
	return r.decodeImage(data)
}
