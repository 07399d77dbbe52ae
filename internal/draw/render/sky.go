package render

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/hajimehoshi/ebiten/v2"
)

// sky fills a batch with a grid over the screen, coloured at its corners: far
// cheaper without a GPU than a shader for each pixel.
func (p *projector) sky(b *batch) {
	const columns, rows = 12, 24
	tall := math.Tan(mgl64.DegToRad(p.view.FOV) / 2) // under any lens, since parallel rays would all meet one colour
	b.vertices, b.indices = b.vertices[:0], b.indices[:0]
	for row := range rows + 1 {
		for column := range columns + 1 {
			x, y := 2*float64(column)/columns-1, 2*float64(row)/rows-1
			c := p.day.skyColor(p.view.Rotation.Rotate(mgl64.Vec3{x * tall * p.centreX / p.centreY, -y * tall, -1}.Normalize()))
			b.vertices = append(b.vertices, ebiten.Vertex{
				DstX: float32(p.centreX * (1 + x)), DstY: float32(p.centreY * (1 + y)),
				ColorR: float32(c[0]), ColorG: float32(c[1]), ColorB: float32(c[2]), ColorA: 1,
			})
			if at := uint32(len(b.vertices) - 1); row > 0 && column > 0 {
				b.indices = append(b.indices, at, at-1, at-columns-1, at-1, at-columns-2, at-columns-1)
			}
		}
	}
}

func (d *daylight) skyColor(direction mgl64.Vec3) mgl64.Vec3 {
	pole := d.zenith
	if direction[1] < 0 {
		pole = d.nadir
	}
	glow := math.Pow(max(direction.Dot(d.toSun), 0), 8)
	return d.haze.Add(pole.Sub(d.haze).Mul((1 - math.Exp(-4.5*math.Abs(direction[1]))) * (1 - 0.8*glow)))
}
