package model

import (
	"image"
	"image/color"
)

// nearlySolid is the alpha from which blending is not worth its cost.
const nearlySolid = 0.99

// alphaSurvey is what a picture's alpha comes to.
type alphaSurvey struct {
	clearest float32 // the least, from 0 to 1
	crisp    bool    // it has holes, and is half clear only at their edges, so a cut-out would look much the same
}

func (i *Image) surveyAlpha() alphaSurvey {
	level, err := i.decode()
	if err != nil {
		return alphaSurvey{clearest: 1}
	}
	const margin = 8 // an alpha this near to 0 or 255 counts as clear or solid
	least, empty, partial, even := uint8(255), 0, 0, 0
	for at := 3; at < len(level.Pix); at += 4 {
		alpha := level.Pix[at]
		least = min(least, alpha)
		switch {
		case alpha < margin:
			empty++
		case alpha <= 255-margin:
			partial++
			if at > level.Stride && alpha == level.Pix[at-4] && alpha == level.Pix[at-level.Stride] { // a pane, and no edge
				even++
			}
		}
	}
	texels := len(level.Pix) / 4
	return alphaSurvey{float32(least) / 255, 6*partial < texels && partial < empty && 50*even < texels}
}

// settleAlpha finds the cheapest way to draw a material that says that it blends.
// Foliage is often exported so, though its texels are nearly all clear or solid.
func (m *Material) settleAlpha() {
	clearest := float32(1)
	if m.Texture != nil && m.Alpha != Opaque {
		clearest = m.Texture.Image.survey().clearest
	}
	switch {
	case m.Alpha == CutOut && clearest*m.Opacity >= m.Cutoff:
		m.Alpha = Opaque
	case m.Alpha != Blended || m.Opacity < nearlySolid:
	case clearest >= nearlySolid:
		m.Alpha = Opaque
	case m.Texture.Image.survey().crisp:
		m.Alpha, m.Cutoff = CutOut, 0.5
	}
	if m.Alpha == Opaque {
		m.Opacity = 1
	}
}

// The channels of a texel that a mask may use.
const redChannel, alphaChannel = 0, 3

// masking is a second image that says how solid a texture is.
type masking struct {
	base, mask *Image  // base is nil for white
	channel    int     // of the mask
	from, to   float32 // the alpha where that is 0, and where it is 255
}

// mask gives a material a texture whose alpha is multiplied by a mask's.
func (s *source) mask(m *Material, mask *Texture, channel int, from, to float32) error {
	key, texture := masking{mask: mask.Image, channel: channel, from: from, to: to}, *mask
	if m.Texture != nil {
		key.base, texture = m.Texture.Image, *m.Texture
	}
	if s.masked[key] == nil {
		size := key.size()
		if err := s.spendPixels(size.X * size.Y); err != nil {
			return err
		}
		if s.masked == nil {
			s.masked = map[masking]*Image{}
		}
		s.masked[key] = newImage(size, false, key.paint)
		s.masked[key].Name = mask.Image.Name
	}
	texture.Image = s.masked[key]
	m.Texture = &texture
	return nil
}

func (k masking) size() image.Point {
	if k.base == nil {
		return k.mask.Size
	}
	return image.Pt(max(k.mask.Size.X, k.base.Size.X), max(k.mask.Size.Y, k.base.Size.Y))
}

func (k masking) paint() (*image.RGBA, error) {
	size, colors := k.size(), &image.RGBA{Pix: []uint8{255, 255, 255, 255}, Rect: image.Rect(0, 0, 1, 1)}
	mask, err := k.mask.largest()
	if k.base != nil && err == nil {
		colors, err = k.base.largest()
	}
	if err != nil {
		return nil, err
	}
	made := image.NewRGBA(image.Rectangle{Max: size})
	nearest := func(level *image.RGBA, x, y int) []uint8 {
		return level.Pix[level.PixOffset(x*level.Rect.Dx()/size.X, y*level.Rect.Dy()/size.Y):]
	}
	for y := range size.Y {
		for x := range size.X {
			base := nearest(colors, x, y)
			share := k.from + (k.to-k.from)*float32(nearest(mask, x, y)[k.channel])/255
			scaled := func(i int) uint8 { return uint8(float32(base[i])*share + 0.5) }
			made.SetRGBA(x, y, color.RGBA{scaled(0), scaled(1), scaled(2), scaled(3)})
		}
	}
	return made, nil
}
