package overlay

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"

	"github.com/hajimehoshi/ebiten/v2/text/v2"

	"github.com/quell-go/quell/internal/files/textfile"
)

const maxFontBytes = 256 << 20

// LoadFont has all text drawn in a TrueType or OpenType font, or the first of a collection, from files or, if that is nil, from disk.
func (o *Overlay) LoadFont(files fs.FS, path string) error {
	data, err := textfile.ReadIn(files, path, maxFontBytes)
	if err != nil {
		return fmt.Errorf("the font: %w", err)
	}
	sources, err := text.NewGoTextFaceSourcesFromCollection(bytes.NewReader(data))
	if err == nil && len(sources) == 0 {
		err = errors.New("the collection is empty")
	}
	if err != nil {
		return fmt.Errorf("%s is not a .ttf, .otf or .ttc font: %w", path, err)
	}
	o.own, o.letterings = sources[0], nil
	return nil
}

// face returns the game's own font, with the usual one for the characters that it lacks. rise is the pixels
// by which to lift a line, so that its baseline lies where the usual font's would and panels fit it.
func (c *canvas) face(f font) (face text.Face, rise float64) {
	usual := &text.GoTextFace{Source: c.regular, Size: f.size * c.scale}
	if f.bold {
		usual.Source = c.bold
	}
	if c.own == nil {
		return usual, 0
	}
	face, _ = text.NewMultiFace(&text.GoTextFace{Source: c.own, Size: usual.Size}, usual) // both run left to right
	return face, face.Metrics().HAscent - usual.Metrics().HAscent
}
