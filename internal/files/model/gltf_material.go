package model

import (
	"cmp"
	"fmt"
	"image/color"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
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
	base := mgl64.Vec4{1, 1, 1, 1}
	copy(base[:], factor)
	m := &Material{
		Color: fromLinear(base.Vec3().Elem()), Opacity: float32(mgl64.Clamp(base[3], 0, 1)), Cutoff: 0.5,
		Alpha: map[string]Alpha{"MASK": CutOut, "BLEND": Blended}[spec.AlphaMode], Unlit: spec.Extensions.Unlit != nil, OneSided: !spec.DoubleSided,
	}
	if spec.AlphaCutoff != nil {
		m.Cutoff = float32(*spec.AlphaCutoff)
	}
	if m.Alpha == Opaque || m.Alpha == CutOut && m.Cutoff <= 0 {
		m.Alpha, m.Opacity, m.Texture = Opaque, 1, r.texture(use, rgbOnly)
	} else {
		m.Texture = r.texture(use, withAlpha)
	}
	s := &surface{Material: m, lost: use != nil && m.Texture == nil}
	if !m.Unlit {
		r.addEmission(m, spec)
		r.addTransmission(m, spec, *index)
	}
	m.settleAlpha()
	if use = cmp.Or(use, spec.Extensions.Transmission.TransmissionTexture, spec.EmissiveTexture); use != nil {
		s.uvSet, s.toUV = use.mapping()
	}
	r.materials[*index] = s
	return s, nil
}

func (r *gltfReader) addEmission(m *Material, spec *gltfMaterial) {
	var glow mgl64.Vec3
	copy(glow[:], spec.EmissiveFactor)
	if strength := spec.Extensions.Strength.EmissiveStrength; strength != nil {
		glow = glow.Mul(*strength)
	}
	if glow != (mgl64.Vec3{}) {
		m.EmissiveTexture = r.texture(spec.EmissiveTexture, rgbOnly)
	}
	if m.EmissiveTexture != nil || spec.EmissiveTexture == nil { // without its texture, it would glow all over
		m.Emissive = emission(glow)
	}
}

// addTransmission blends glass. A cut-out stays one, since leaves transmit light too.
func (r *gltfReader) addTransmission(m *Material, spec *gltfMaterial, index int) {
	const clearest = 0.8 // of the light passes; with no reflections, clearer glass could not be seen
	glass := &spec.Extensions.Transmission
	left := 1 - clearest*float32(mgl64.Clamp(glass.TransmissionFactor, 0, 1))
	if left == 1 || m.Alpha == CutOut {
		return
	}
	m.Alpha = Blended
	if mask := r.texture(glass.TransmissionTexture, rgbOnly); mask == nil {
		m.Opacity *= left
	} else if err := r.mask(m, mask, redChannel, 1, left); err != nil {
		r.lose(fmt.Sprint("the transmission of material ", index), err)
	}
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
