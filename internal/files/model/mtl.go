package model

import (
	"bytes"
	"image/color"
	"path"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/internal/files/textfile"
)

const (
	maxMaterialBytes = 16 << 20
	maxLibraries     = 256
)

// library reads an mtllib line, which is one name with spaces in it or several
// names. Colours are optional, so a missing file is only noted.
func (r *objReader) library(words [][]byte) {
	whole := strings.Trim(joinWords(words), `"`)
	if r.libraries[whole] || len(r.libraries) >= maxLibraries {
		return
	}
	r.libraries[whole] = true
	err := r.readMaterials(whole)
	for _, word := range words[:min(len(words), 16)] {
		if err != nil && len(words) > 1 && r.readMaterials(string(word)) == nil {
			whole = ""
		}
	}
	if err != nil && whole != "" {
		r.model.note("using plain colours, since the material file %q %v", textfile.Excerpt(whole), err)
	}
}

// readMaterials reads a library. Textures are read only once a face uses them.
func (r *objReader) readMaterials(name string) error {
	file, _, err := r.open(name)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	data, err := textfile.ReadFrom(name, file, maxMaterialBytes)
	if err != nil {
		return err
	}
	material := newOBJMaterial()
	for line := range bytes.Lines(textfile.Clean(data)) {
		words := bytes.Fields(withoutComment(line))
		if len(words) > 0 && string(words[0]) == "newmtl" {
			material = newOBJMaterial()
			r.materials[joinWords(words[1:])] = material
		} else if len(words) > 1 {
			material.read(strings.ToLower(string(words[0])), words[1:], path.Dir(strings.ReplaceAll(name, `\`, "/")))
		}
	}
	return nil
}

// objMaterial is a material as its library gives it.
type objMaterial struct {
	Material
	file          string // of its texture
	clamp, masked bool
	scale, offset mgl64.Vec2
	draw          int // −1 until a face uses it
}

func newOBJMaterial() *objMaterial {
	return &objMaterial{Material: Material{Opacity: 1}, scale: mgl64.Vec2{1, 1}, draw: -1}
}

func (m *objMaterial) read(keyword string, words [][]byte, folder string) {
	var rgb mgl64.Vec3
	valid := numbers(rgb[:], padded(words, 3, words[len(words)-1])) && min(rgb[0], rgb[1], rgb[2]) >= 0 // one number stands for a grey
	switch {
	case keyword == "kd" && valid:
		m.Color = fromLinear(rgb.Elem())
	case keyword == "ke" && valid:
		m.Emissive = emission(rgb.Elem())
	case keyword == "d" && valid && rgb[0] > 0: // some exporters write 0 for opaque
		m.Opacity = float32(min(rgb[0], 1))
	case keyword == "map_d":
		m.masked = true
	case keyword == "map_kd":
		m.file = path.Join(folder, strings.ReplaceAll(strings.Trim(joinWords(m.readOptions(words)), `"`), `\`, "/"))
	}
}

// readOptions reads a texture's options, such as -s 2 2, and returns the words of its file's name.
func (m *objMaterial) readOptions(words [][]byte) [][]byte {
	for len(words) > 2 && words[0][0] == '-' {
		option, count := string(words[0]), 1
		for count < 3 && count+2 < len(words) && numbers(make([]float64, 1), words[count+1:]) {
			count++
		}
		switch values := words[1 : 1+count]; option {
		case "-s":
			numbers(m.scale[:], values)
		case "-o":
			numbers(m.offset[:], values)
		case "-clamp":
			m.clamp = string(values[0]) == "on"
		}
		words = words[1+count:]
	}
	return words
}

func (r *objReader) useMaterial(name string) {
	if r.materials[name] == nil {
		r.materials[name] = newOBJMaterial()
	}
	r.material = r.materials[name]
}

// drawOf returns the draw of a material's faces, and finishes the material on its first use.
func (r *objReader) drawOf(m *objMaterial) int {
	if m.draw >= 0 {
		return m.draw
	}
	if m.file != "" {
		r.addTexture(m)
	}
	if m.Opacity < 1 || m.masked || m.Texture != nil && m.Texture.Image.crisp {
		m.Alpha = Blended
	}
	m.settleAlpha()
	m.draw = len(r.model.Draws)
	r.model.Draws = append(r.model.Draws, Draw{Primitive: &Primitive{Material: &m.Material}, Node: -1})
	return m.draw
}

// addTexture reads a material's texture. That replaces Kd, which exporters leave black or grey beside one.
func (r *objReader) addTexture(m *objMaterial) {
	read, tried := r.images[m.file]
	if !tried {
		var err error
		if read, err = r.readImage(m.file); err != nil {
			read, _ = r.readImage(path.Base(m.file)) // exporters write the path on the artist's own machine
		}
		r.images[m.file] = read
		if read == nil {
			r.model.note("using a plain colour, since the texture %q %v", textfile.Excerpt(m.file), err)
		}
	}
	if read == nil {
		if m.Color == white || m.Color == (color.RGBA{A: 255}) {
			m.Color = color.RGBA{}
		}
		return
	}
	m.Color, m.Texture = white, &Texture{Image: read}
	if m.clamp {
		m.Texture.Wrap = [2]Wrap{Clamp, Clamp}
	}
}
