package overlay

import (
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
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

// lettering is a line of text as it was last laid out. Most are the same on every frame.
type lettering struct {
	face          text.Face
	rise          float64       // pixels
	width, height float64       // pixels
	draws         int           // so far
	image         *ebiten.Image // in white, once it has been drawn often
}

type letteringKey struct {
	text string
	font font // in pixels
}

func (c *canvas) letteringOf(s string, f font) *lettering {
	const most = 2000
	key := letteringKey{s, font{f.size * c.scale, f.bold}}
	if known := c.letterings[key]; known != nil {
		return known
	}
	if c.letterings == nil || len(c.letterings) >= most {
		c.letterings = map[letteringKey]*lettering{}
	}
	made := &lettering{}
	made.face, made.rise = c.face(f)
	made.width, made.height = text.Measure(s, made.face, 0)
	c.letterings[key] = made
	return made
}

func (c *canvas) measure(s string, f font) float64 { return c.letteringOf(s, f).width / c.scale }

// text draws one line with its top left at x, y.
func (c *canvas) text(s string, f font, x, y float64, shade color.NRGBA) {
	const often, widest = 4, 2000                                 // draws; pixels
	line, rim := c.letteringOf(s, f), math.Ceil(f.size*c.scale/4) // a glyph may reach past its box
	var options text.DrawOptions
	line.draws++
	if line.draws == often && line.width < widest && line.height < widest {
		line.image = ebiten.NewImage(int(line.width+2*rim)+1, int(line.height+2*rim)+1)
		options.GeoM.Translate(rim, rim)
		text.Draw(line.image, s, line.face, &options)
		options.GeoM.Reset()
	}
	x, y = c.pixel(x, y)
	options.GeoM.Translate(math.Round(x), math.Round(y-line.rise))
	options.ColorScale.ScaleWithColor(shade)
	if line.image == nil {
		text.Draw(c.screen, s, line.face, &options)
		return
	}
	options.GeoM.Translate(-rim, -rim)
	c.screen.DrawImage(line.image, &options.DrawImageOptions)
}

func (c *canvas) centred(s string, f font, x, y float64, shade color.NRGBA) {
	c.text(s, f, x-c.measure(s, f)/2, y, shade)
}
