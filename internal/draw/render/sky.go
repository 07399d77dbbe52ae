package render

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/hajimehoshi/ebiten/v2"
)

// sky fills a batch with a grid over the screen, coloured at its corners: far
// cheaper without a GPU than a shader for each pixel.
func (v *viewing) sky(b *batch) {
	const columns, rows = 12, 24
	tall := math.Tan(mgl64.DegToRad(v.view.FOV) / 2) // under any lens, since parallel rays would all meet one colour
	toWorld := affineOf(v.view.Rotation.Mat4())
	b.vertices, b.indices = b.vertices[:0], b.indices[:0]
	for row := range rows + 1 {
		for column := range columns + 1 {
			x, y := 2*float64(column)/columns-1, 2*float64(row)/rows-1
			ray := toWorld.turn(point{x * tall * v.centreX / v.centreY, -y * tall, -1})
			c := v.day.skyColor(ray.times(1 / math.Sqrt(ray.dot(ray))))
			b.vertices = append(b.vertices, ebiten.Vertex{
				DstX: float32(v.centreX * (1 + x)), DstY: float32(v.centreY * (1 + y)),
				ColorR: float32(c.x), ColorG: float32(c.y), ColorB: float32(c.z), ColorA: 1,
			})
			if at := uint32(len(b.vertices) - 1); row > 0 && column > 0 {
				b.indices = append(b.indices, at, at-1, at-columns-1, at-1, at-columns-2, at-columns-1)
			}
		}
	}
}

func (d *daylight) skyColor(direction point) point {
	haze, pole := pointOf(&d.haze), pointOf(&d.zenith)
	if direction.y < 0 {
		pole = pointOf(&d.nadir)
	}
	glow := max(direction.dot(pointOf(&d.toSun)), 0)
	for range 3 { // to the eighth power
		glow *= glow
	}
	return haze.sub(haze.sub(pole).times((1 - math.Exp(-4.5*math.Abs(direction.y))) * (1 - 0.8*glow)))
}
