package model

import (
	"fmt"
	"strconv"
	"strings"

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
		r.model.Notes = append(r.model.Notes,
			fmt.Sprintf("%s: using plain colours, since the material file %q %v", r.name, textfile.Excerpt(whole), err))
	}
}

// readMaterials takes each material's diffuse colour, and passes over all else.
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
	material := ""
	for line := range strings.Lines(string(textfile.Clean(data))) {
		line, _, _ = strings.Cut(line, "#")
		switch words := strings.Fields(line); {
		case len(words) > 0 && words[0] == "newmtl":
			material = strings.Join(words[1:], " ")
		case len(words) > 1 && strings.EqualFold(words[0], "Kd"):
			var rgb [3]float64
			valid := true
			for k := range rgb { // one number stands for a grey
				rgb[k], err = strconv.ParseFloat(words[min(1+k, len(words)-1)], 64)
				valid = valid && err == nil && rgb[k] >= 0
			}
			if valid {
				r.materials[material] = fromLinear(rgb[0], rgb[1], rgb[2])
			}
		}
	}
	return nil
}
