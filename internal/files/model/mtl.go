package model

import (
	"bytes"
	"cmp"
	"path"
	"slices"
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
	r.expectsMaterials = err == nil || whole == ""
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
	material, folder, unread := newOBJMaterial(), path.Dir(strings.ReplaceAll(name, `\`, "/")), ""
	for line := range bytes.Lines(textfile.Clean(data)) {
		words := bytes.Fields(withoutComment(line))
		if len(words) > 0 && string(words[0]) == "newmtl" {
			material = newOBJMaterial()
			r.materials[joinWords(words[1:])] = material
		} else if len(words) > 1 && !material.read(strings.ToLower(string(words[0])), words[1:], folder) {
			unread = cmp.Or(unread, joinWords(words))
		}
	}
	if unread != "" {
		r.model.note("passed over %q in %q, and any line like it; its values must be numbers of 0 or more", textfile.Excerpt(unread), textfile.Excerpt(name))
	}
	return nil
}

// objMaterial is a material as its library gives it.
type objMaterial struct {
	Material
	base, mask, glow objMap
	placing          objMap // the one whose -s and -o place them all
	dissolves        bool   // it has a d, which outranks Tr
	draw             int    // −1 until a face uses it
}

func newOBJMaterial() *objMaterial { return &objMaterial{Material: Material{Opacity: 1}, draw: -1} }

// read takes one statement, and reports false if it needs numbers and has none.
func (m *objMaterial) read(keyword string, words [][]byte, folder string) bool {
	var rgb mgl64.Vec3
	valid := numbers(rgb[:], padded(words, 3, words[len(words)-1])) && min(rgb[0], rgb[1], rgb[2]) >= 0 // one number stands for a grey
	switch {
	case !valid && slices.Contains([]string{"kd", "ke", "d", "tr"}, keyword):
		return false
	case keyword == "kd":
		m.Color = fromLinear(rgb.Elem())
	case keyword == "ke":
		m.Emissive = emission(rgb)
	case keyword == "d" && rgb[0] > 0: // some exporters write 0 for opaque
		m.Opacity, m.dissolves = float32(min(rgb[0], 1)), true
	case keyword == "tr" && rgb[0] < 1 && !m.dissolves: // and some 1 here
		m.Opacity = float32(1 - rgb[0])
	case keyword == "map_kd":
		m.base = readMap(words, folder)
	case keyword == "map_d":
		m.mask = readMap(words, folder)
	case keyword == "map_ke":
		m.glow = readMap(words, folder)
	}
	return true
}

func (r *objReader) useMaterial(name string) {
	if r.materials[name] == nil {
		r.materials[name] = newOBJMaterial()
		if r.expectsMaterials && name != "" && name != "(null)" { // Blender's name for none
			r.expectsMaterials = false // one note is enough
			r.model.note("using a plain colour, since no material file has %q; others may be missing too", textfile.Excerpt(name))
		}
	}
	r.material = r.materials[name]
}

// drawOf returns the draw of a material's faces, and finishes the material on its first use.
func (r *objReader) drawOf(m *objMaterial) int {
	if m.draw >= 0 {
		return m.draw
	}
	r.addTextures(m)
	m.Alpha = Blended
	m.settleAlpha()
	m.draw = len(r.model.Draws)
	r.model.Draws = append(r.model.Draws, Draw{Primitive: &Primitive{Material: &m.Material}, Node: -1})
	return m.draw
}
