package overlay

import (
	"image/color"
	"math"
	"strings"

	"github.com/hajimehoshi/ebiten/v2/text/v2"
)

// font is a size in device-independent pixels, and a weight. No size is below 12.
type font struct {
	size float64
	bold bool
}

var (
	small   = font{12, false}
	keycap  = font{12, true}
	body    = font{14, false}
	strong  = font{15, true}
	heading = font{28, true}
)

func (c *canvas) face(f font) *text.GoTextFace {
	if f.bold {
		return &text.GoTextFace{Source: c.bold, Size: f.size * c.scale}
	}
	return &text.GoTextFace{Source: c.regular, Size: f.size * c.scale}
}

func (c *canvas) measure(s string, f font) float64 {
	width, _ := text.Measure(s, c.face(f), 0)
	return width / c.scale
}

// text draws one line with its top left at x, y.
func (c *canvas) text(s string, f font, x, y float64, shade color.NRGBA) {
	var options text.DrawOptions
	x, y = c.pixel(x, y)
	options.GeoM.Translate(math.Round(x), math.Round(y))
	options.ColorScale.ScaleWithColor(shade)
	text.Draw(c.screen, s, c.face(f), &options)
}

func (c *canvas) centred(s string, f font, x, y float64, shade color.NRGBA) {
	c.text(s, f, x-c.measure(s, f)/2, y, shade)
}

// wrap breaks text into lines no wider than width: at spaces, and inside a word that is wider by itself.
func (c *canvas) wrap(s string, f font, width float64) (lines []string) {
	for word := range strings.FieldsSeq(s) {
		if last := len(lines) - 1; last >= 0 && c.measure(lines[last]+" "+word, f) <= width {
			lines[last] += " " + word
			continue
		}
		for word != "" {
			end := c.fitting(word, f, width)
			lines, word = append(lines, word[:end]), word[end:]
		}
	}
	return lines
}

// fitting returns the length in bytes of the longest start of s that fits in width, and one character at least.
func (c *canvas) fitting(s string, f font, width float64) int {
	const longestWord = 200 // bytes that are worth measuring whole
	if len(s) <= longestWord && c.measure(s, f) <= width {
		return len(s)
	}
	end := 0
	for next := range s + " " {
		if end > 0 && c.measure(s[:next], f) > width {
			break
		}
		end = next
	}
	return end
}
