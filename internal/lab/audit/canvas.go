package audit

import (
	"image"
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/draw/raster"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
)

const pictureSide = 480 // pixels along the longer side. Each is the mean of four samples

// dither is the opacity from which each of a pixel's samples is drawn, so that see-through things need no sorting.
var dither = [4]float64{0.125, 0.625, 0.875, 0.375}

// brush is how one thing is drawn.
type brush struct {
	pose            qcam.Pose
	opacity         float64
	cut             qcam.CutVolumes
	oneSided, glows bool
	lined           bool // with metre lines, which give a bare wall its distance
}

// canvas is a picture being drawn.
type canvas struct {
	view    qcam.View
	area    image.Rectangle // of the samples
	depth   *raster.Buffer
	samples []mgl64.Vec3 // sRGB, from 0 to 255
	horizon mgl64.Vec3
}

func rgb(c color.RGBA) mgl64.Vec3 { return mgl64.Vec3{float64(c.R), float64(c.G), float64(c.B)} }

func mix(from, to mgl64.Vec3, share float64) mgl64.Vec3 { return from.Add(to.Sub(from).Mul(share)) }

func newCanvas(view qcam.View, sky components.SkyData) *canvas {
	width, height := 2*max(int(pictureSide*min(view.Aspect, 1)), 1), 2*max(int(pictureSide/max(view.Aspect, 1)+0.5), 1)
	c := &canvas{
		view: view.Dollied(), area: image.Rect(0, 0, width, height), depth: raster.New(width, height),
		samples: make([]mgl64.Vec3, width*height), horizon: rgb(sky.Horizon),
	}
	corners := c.view.NearCorners()
	for y := range height {
		on := mix(mix(corners[3], corners[2], 0.5), mix(corners[0], corners[1], 0.5), float64(y)/float64(height))
		shade := mix(c.horizon, rgb(sky.Top), max(on.Sub(c.rayStart(on)).Normalize()[1], 0))
		for x := range width {
			c.samples[y*width+x] = shade
		}
	}
	return c
}

// rayStart returns a point from which the lens looks toward another.
func (c *canvas) rayStart(point mgl64.Vec3) mgl64.Vec3 {
	if c.view.OrthoHeight > 0 {
		return point.Sub(c.view.Forward())
	}
	return c.view.Position
}

// triangle draws what is beyond the near plane of a triangle in a brush's frame.
func (c *canvas) triangle(b *brush, local *collide.Triangle, paint color.RGBA) {
	t := collide.Triangle{b.pose.ToWorld(local[0]), b.pose.ToWorld(local[1]), b.pose.ToWorld(local[2])}
	normal, forward := normalOf(&t), c.view.Forward()
	if normal.Dot(t[0].Sub(c.rayStart(t[0]))) > 0 {
		if b.oneSided {
			return
		}
		normal = normal.Mul(-1)
	}
	shade := rgb(paint)
	if !b.glows { // each way that a wall can face has a shade of its own
		shade = shade.Mul(0.72 + normal.Dot(mgl64.Vec3{0.15, 0.25, 0.07}))
	}
	var room [4]mgl64.Vec3
	polygon := keepSide(room[:0], t[:], c.view.Position.Add(forward.Mul(1.001*c.view.Near)), forward)
	for i := 2; i < len(polygon); i++ {
		c.fill(b, collide.Triangle{polygon[0], polygon[i-1], polygon[i]}, normal, shade)
	}
}

func (c *canvas) fill(b *brush, t collide.Triangle, normal, shade mgl64.Vec3) {
	var screen [3]mgl64.Vec3
	weights := mgl64.Vec3{1, 1, 1} // of the corners, which undo the perspective
	for k, corner := range t {
		at, _ := c.view.Project(corner)
		depth := -c.view.ToLocal(corner)[2]
		if c.view.OrthoHeight == 0 {
			weights[k] = 1 / depth
			depth = -weights[k] // which is linear on the screen
		}
		screen[k] = mgl64.Vec3{(1 + at[0]) / 2 * float64(c.area.Dx()), (1 - at[1]) / 2 * float64(c.area.Dy()), depth}
	}
	c.depth.Masked(screen[0], screen[1], screen[2], c.area, 0, 0, func(x, y int, second, third float64) bool {
		p, q, r := (1-second-third)*weights[0], second*weights[1], third*weights[2]
		point := t[0].Mul(p).Add(t[1].Mul(q)).Add(t[2].Mul(r)).Mul(1 / (p + q + r))
		if b.opacity < dither[y%2*2+x%2] || b.cut.Contains(point) {
			return false
		}
		c.samples[y*c.area.Dx()+x] = c.shadeAt(point, normal, shade, b.lined)
		return true
	})
}

// shadeAt adds the metre lines, and a haze in steps, which keep the file small.
func (c *canvas) shadeAt(point, normal, shade mgl64.Vec3, lined bool) mgl64.Vec3 {
	const linesReach, hazeReach, hazeSteps = 20, 120, 40 // metres, metres
	distance := point.Sub(c.view.Position).Len()
	for k := 0; k < 3 && lined && distance < linesReach; k++ {
		if math.Abs(normal[k]) < 0.8 && math.Abs(point[k]-math.Round(point[k])) < 0.004+0.0015*distance {
			shade, lined = shade.Mul(0.87), false
		}
	}
	return mix(shade, c.horizon, math.Floor(hazeSteps*distance/(distance+hazeReach))/hazeSteps)
}

func (c *canvas) finish() *image.RGBA {
	width := c.area.Dx()
	made := image.NewRGBA(image.Rect(0, 0, width/2, c.area.Dy()/2))
	for y := range made.Rect.Dy() {
		for x := range made.Rect.Dx() {
			at := 2*y*width + 2*x
			sum := c.samples[at].Add(c.samples[at+1]).Add(c.samples[at+width]).Add(c.samples[at+width+1])
			channel := func(k int) uint8 { return uint8(min(sum[k]/4, 255)) }
			made.SetRGBA(x, y, color.RGBA{channel(0), channel(1), channel(2), 255})
		}
	}
	return made
}
