package overlay

import (
	"bytes"
	"image"
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"

	"github.com/quell-go/quell/hud"
)

var (
	paper, muted, ink = hud.Paper, hud.Muted, hud.Ink
	gold, coral, mint = hud.Gold, hud.Coral, hud.Mint
	faint             = color.NRGBA{255, 255, 255, 44}
)

const discSize = 64 // pixels across the image from which corners and dots are cut

// canvas draws text and flat shapes in device-independent pixels.
type canvas struct {
	screen        *ebiten.Image
	scale         float64
	width, height float64

	regular, bold *text.GoTextFaceSource
	own           *text.GoTextFaceSource // the game's, or nil
	letterings    map[letteringKey]*lettering
	disc          *ebiten.Image
	vertices      []ebiten.Vertex
	indices       []uint16
	covered       []image.Rectangle // by this frame's panels so far, in the screen's pixels
}

func (c *canvas) load() (err error) {
	if c.regular, err = text.NewGoTextFaceSource(bytes.NewReader(goregular.TTF)); err != nil {
		return err
	}
	c.bold, err = text.NewGoTextFaceSource(bytes.NewReader(gobold.TTF))
	disc := image.NewAlpha(image.Rect(0, 0, discSize, discSize))
	for i := range disc.Pix {
		fromCentre := math.Hypot(float64(i%discSize)+0.5-discSize/2, float64(i/discSize)+0.5-discSize/2)
		disc.Pix[i] = uint8(255 * mgl64.Clamp((discSize/2-fromCentre)/3, 0, 1))
	}
	c.disc = ebiten.NewImageFromImage(disc)
	return err
}

// panel fills a rectangle with rounded corners, by stretching the middle of the disc.
func (c *canvas) panel(x, y, width, height, radius float64, shade color.NRGBA) {
	c.covered = append(c.covered, c.pixels(x, y, width, height))
	radius = min(radius, width/2, height/2)
	xs, ys := [4]float64{x, x + radius, x + width - radius, x + width}, [4]float64{y, y + radius, y + height - radius, y + height}
	cuts := [4]float32{0, discSize / 2, discSize / 2, discSize}
	for i := range uint16(16) {
		c.vertex(mgl64.Vec2{xs[i%4], ys[i/4]}, cuts[i%4], cuts[i/4], shade)
		if i%4 > 0 && i/4 > 0 {
			c.indices = append(c.indices, i, i-1, i-4, i-1, i-5, i-4)
		}
	}
	c.flush()
}

func (c *canvas) dot(at mgl64.Vec2, radius float64, shade color.NRGBA) {
	c.panel(at[0]-radius, at[1]-radius, 2*radius, 2*radius, radius, shade)
}

// path strokes lines through points, with edges that fade over a pixel.
func (c *canvas) path(points []mgl64.Vec2, width float64, shade color.NRGBA) {
	for i := 1; i < len(points); i++ {
		along := points[i].Sub(points[i-1])
		if !(along.Len() > 1e-6) {
			continue
		}
		if len(c.vertices) > math.MaxUint16-8 {
			c.flush()
		}
		aside, first := mgl64.Vec2{-along[1], along[0]}.Normalize(), uint16(len(c.vertices))
		for k, offset := range [4]float64{-width/2 - 0.5, -width/2 + 0.5, width/2 - 0.5, width/2 + 0.5} {
			tint := shade
			if k == 0 || k == 3 {
				tint.A = 0
			}
			c.vertex(points[i-1].Add(aside.Mul(offset)), discSize/2, discSize/2, tint)
			c.vertex(points[i].Add(aside.Mul(offset)), discSize/2, discSize/2, tint)
			if at := first + 2*uint16(k); k > 0 {
				c.indices = append(c.indices, at, at+1, at-2, at+1, at-1, at-2)
			}
		}
	}
	c.flush()
}

func (c *canvas) ring(at mgl64.Vec2, radius, width float64, shade color.NRGBA) {
	var points [33]mgl64.Vec2
	for i := range points {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / 32)
		points[i] = at.Add(mgl64.Vec2{cos, sin}.Mul(radius))
	}
	c.path(points[:], width, shade)
}

// pixel returns where a point lies in the screen, which may be one view's part of the window.
func (c *canvas) pixel(x, y float64) (float64, float64) {
	corner := c.screen.Bounds().Min
	return float64(corner.X) + x*c.scale, float64(corner.Y) + y*c.scale
}

func (c *canvas) vertex(at mgl64.Vec2, u, v float32, shade color.NRGBA) {
	x, y := c.pixel(at[0], at[1])
	c.vertices = append(c.vertices, ebiten.Vertex{
		DstX: float32(x), DstY: float32(y), SrcX: u, SrcY: v,
		ColorR: float32(shade.R) / 255, ColorG: float32(shade.G) / 255, ColorB: float32(shade.B) / 255, ColorA: float32(shade.A) / 255,
	})
}

func (c *canvas) flush() {
	c.screen.DrawTriangles(c.vertices, c.indices, c.disc, &ebiten.DrawTrianglesOptions{Filter: ebiten.FilterLinear})
	c.vertices, c.indices = c.vertices[:0], c.indices[:0]
}
