package model

import (
	"cmp"
	"fmt"
	"image/color"
	"path"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/internal/files/textfile"
)

// objMap is a statement such as map_Kd. The zero value is none.
type objMap struct {
	file          string
	wrap          Wrap
	scale, offset mgl64.Vec2
}

// readMap reads a texture's options, such as -s 2 2, and then its file's name.
func readMap(words [][]byte, folder string) objMap {
	m := objMap{scale: mgl64.Vec2{1, 1}}
	for len(words) > 2 && words[0][0] == '-' {
		option, count := string(words[0]), 1
		for count < 3 && count+2 < len(words) && numbers(make([]float64, 1), words[count+1:]) {
			count++
		}
		switch values := words[1 : 1+count]; {
		case option == "-s":
			numbers(m.scale[:], values)
		case option == "-o":
			numbers(m.offset[:], values)
		case option == "-clamp" && string(values[0]) == "on":
			m.wrap = Clamp
		}
		words = words[1+count:]
	}
	m.file = path.Join(folder, strings.ReplaceAll(strings.Trim(joinWords(words), `"`), `\`, "/"))
	return m
}

func (m *objMap) name() string { return fmt.Sprintf("the texture %q", textfile.Excerpt(m.file)) }

// addTextures reads a material's maps. map_Kd replaces Kd, which exporters leave black or grey beside one.
func (r *objReader) addTextures(m *objMaterial) {
	separate, used := m.mask.file != "" && m.mask.file != m.base.file, withAlpha
	if separate {
		used = rgbOnly
	}
	if m.Texture = r.texture(m.base, used); m.Texture != nil {
		m.Color = white
	} else if m.base.file != "" && (m.Color == white || m.Color == color.RGBA{A: 255}) {
		m.Color = color.RGBA{}
	}
	if separate {
		r.addMask(m)
	}
	if m.glow.file != "" {
		r.addGlow(m)
	}
	m.placing = cmp.Or(m.base, m.mask, m.glow)
	for _, other := range []objMap{m.mask, m.glow} {
		if first := m.placing; other.file != "" && (other.scale != first.scale || other.offset != first.offset) {
			r.model.note("%s is placed by the -s and -o of %s, and not by its own", other.name(), first.name())
		}
	}
}

// addMask reads map_d: its alpha if it has any, and otherwise its grey.
func (r *objReader) addMask(m *objMaterial) {
	mask, channel := r.texture(m.mask, withAlpha), redChannel
	if mask == nil {
		return
	}
	if mask.Image.survey().clearest < 1 {
		channel = alphaChannel
	}
	if err := r.mask(&m.Material, mask, channel, 0, 1); err != nil {
		r.lose(m.mask.name(), err)
	}
}

// addGlow reads map_Ke, which multiplies Ke.
func (r *objReader) addGlow(m *objMaterial) {
	if m.EmissiveTexture = r.texture(m.glow, rgbOnly); m.EmissiveTexture == nil {
		m.Emissive = [3]float32{} // without its texture, it would glow all over
	} else if m.Emissive == [3]float32{} { // exporters leave Ke out, or black
		m.Emissive = [3]float32{1, 1, 1}
	}
}

type objImageKey struct {
	file string
	used channels
}

// texture returns nil for no map and, with a note, for one that cannot be read.
func (r *objReader) texture(m objMap, used channels) *Texture {
	key := objImageKey{m.file, used}
	read, tried := r.images[key]
	if !tried && m.file != "" {
		var err error
		if read, err = r.readImage(m.file, used); err != nil {
			read, _ = r.readImage(path.Base(m.file), used) // exporters write the path on the artist's own machine
		}
		r.images[key] = read
		if read == nil {
			r.lose(m.name(), err)
		} else {
			read.Name = m.name()
		}
	}
	if read == nil {
		return nil
	}
	return &Texture{Image: read, Wrap: [2]Wrap{m.wrap, m.wrap}}
}
