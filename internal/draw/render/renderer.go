// Package render draws a world in 3D with Ebitengine, which has no depth buffer
// and no vertex shader. docs/architecture.md explains the three passes.
package render

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/qcam"
)

// Renderer holds the images and scratch space of one view.
type Renderer struct {
	seat    int  // whose fading and player it draws
	unfaded bool // nothing is faded, since that is done for the seat's own camera

	world    donburi.World
	outlines outlines
	trees    *trees
	items    []item
	posed    map[donburi.Entity]*posedModel
	moved    []*posedModel // on this frame
	frame    frame
	sky      batch
	shadow   shadowMap

	grid, tinted bool // the world shows metre lines; something in it has a tint

	adaptation float64 // how far the picture has brightened for the shade, from 0 to 1

	*shaders
	shadings                                 shadings // of this frame
	sheets                                   *sheets
	options                                  ebiten.DrawTrianglesShaderOptions
	whole, fraction, rough, smooth, sunDepth *ebiten.Image
	picture                                  *ebiten.Image // the one that this frame is shaded into
}

// New compiles the shaders, and returns a renderer for each seat.
func New(seats int) (list []*Renderer, err error) {
	compiled, err := compileShaders()
	meshes, textures := &trees{}, &sheets{}
	for seat := range seats {
		list = append(list, &Renderer{seat: seat, shaders: compiled, trees: meshes, sheets: textures, frame: frame{viewing: viewing{mostError: mostError}}})
	}
	return list, err
}

// Second returns another renderer for the same seat, which fades nothing.
func (r *Renderer) Second() *Renderer {
	return &Renderer{seat: r.seat, unfaded: true, shaders: r.shaders, trees: r.trees, sheets: r.sheets, frame: frame{viewing: viewing{mostError: mostError}}}
}

// Release frees the renderer's images. It must not draw again.
func (r *Renderer) Release() {
	for _, own := range []*ebiten.Image{r.whole, r.fraction, r.rough, r.smooth, r.sunDepth} {
		if own != nil {
			own.Deallocate()
		}
	}
}

// prepare does all of a frame's own work on the CPU, handing each changed patch of the shadow map to upload.
func (r *Renderer) prepare(w donburi.World, view qcam.View, width, height int, upload func(image.Rectangle, []byte)) {
	adapting := 0.06 // of the way, each frame
	if w != r.world {
		r.world, r.outlines, r.shadow.casters, adapting = w, outlines{}, nil, 1
		r.posed = map[donburi.Entity]*posedModel{}
	}
	f := &r.frame
	f.day = daylightOf(w)
	r.shadow.aim(f.day.toShadow)
	r.collect(w)
	r.findCut(w, view)
	f.begin(r.items, view, width, height)
	focus := f.focus(view, r.feet(w))
	together(len(f.bands)+2, func(job int) {
		switch job {
		case 0:
			r.shadow.update(r.items, focus)
			r.shadow.send(upload)
		case len(f.bands) + 1:
			f.sky(&r.sky)
		default:
			f.fromMiddle(job - 1).project(f)
		}
	})
	r.adaptation += (math.Pow(r.shadow.shadeAround(focus), 2) - r.adaptation) * adapting
}

// Quality is how much work a picture gets.
type Quality struct {
	Resolution float64 // its share of the target's pixels each way
	Smooth     bool    // its edges are smoothed, and those of its shadows
}

// Draw paints a world over a part of the target. A left-handed view is mirrored.
func (r *Renderer) Draw(target *ebiten.Image, port image.Rectangle, w donburi.World, view qcam.View, quality Quality) {
	size := port.Size()
	width, height := int(math.Ceil(float64(size.X)*quality.Resolution)), int(math.Ceil(float64(size.Y)*quality.Resolution))
	r.resize(width, height)
	// Without a GPU a copy of the picture is dear, so the last pass writes to the target itself where it can.
	fits, last := target.Bounds() == r.whole.Bounds() && port == target.Bounds() && !view.LeftHanded, r.smooth
	if fits {
		last = target
	}
	r.picture = r.rough
	if !quality.Smooth {
		r.picture = last
	}
	atEye, _ := view.Spread()
	r.shadings, _ = compileShadings[variant{hard: !quality.Smooth, general: atEye != 0 || daylightOf(w) != noon}]() // a test compiles them
	r.drawWorld(w, view, width, height)
	if quality.Smooth {
		last.DrawRectShader(width, height, r.edges, &ebiten.DrawRectShaderOptions{Images: [4]*ebiten.Image{r.rough}, Blend: ebiten.BlendCopy})
	}
	if !fits {
		options := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear, Blend: ebiten.BlendCopy, DisableMipmaps: true}
		if view.LeftHanded {
			options.GeoM.Scale(-1, 1)
			options.GeoM.Translate(float64(width), 0)
		}
		options.GeoM.Concat(stretch(image.Pt(width, height), size))
		options.GeoM.Translate(float64(port.Min.X), float64(port.Min.Y))
		part := target.RecyclableSubImage(port)
		part.DrawImage(last, &options)
		part.Recycle()
	}
}

// stretch takes a smaller picture to a size, with the centres of its outer pixels on the edges of the result.
// Farther out, the filter would mix in the emptiness round it, as a dark line.
func stretch(from, to image.Point) (m ebiten.GeoM) {
	if from != to {
		m.Translate(-0.5, -0.5)
		m.Scale(float64(to.X)/float64(max(from.X-1, 1)), float64(to.Y)/float64(max(from.Y-1, 1)))
	}
	return m
}

func (r *Renderer) drawWorld(w donburi.World, view qcam.View, width, height int) {
	r.prepare(w, view, width, height, func(area image.Rectangle, pixels []byte) { writePixels(r.sunDepth, area, pixels) })
	r.sheets.load(w, math.MaxInt)
	r.options.Uniforms = r.uniforms(w)
	r.frame.day.bind(r.options.Uniforms)
	erase := ebiten.DrawRectShaderOptions{Blend: ebiten.BlendCopy} // Clear reads a texel for each pixel
	erase.ColorScale.ScaleAlpha(0)
	r.whole.DrawRectShader(width, height, r.flat, &erase)
	r.fraction.DrawRectShader(width, height, r.flat, &erase)
	r.picture.DrawTrianglesShader32(r.sky.vertices, r.sky.indices, r.flat, &ebiten.DrawTrianglesShaderOptions{Blend: ebiten.BlendCopy})
	r.drawBatches(r.frame.solidBatches())
	for i := range r.frame.bands {
		r.drawTranslucent(&r.frame.bands[i].translucent)
	}
}

// Sent returns how much of the world the last frame handed to Ebitengine, counted once for all passes.
func (r *Renderer) Sent() (triangles, vertices int) {
	for i := range r.frame.bands {
		p := &r.frame.bands[i]
		for _, l := range append([]*layer{&p.solid, &p.translucent.blended}, p.translucent.layers[:len(p.translucent.ghosts)]...) {
			for k := range l.batches {
				triangles, vertices = triangles+len(l.batches[k].indices)/3, vertices+len(l.batches[k].vertices)
			}
		}
	}
	return triangles, vertices
}

func (r *Renderer) resize(width, height int) {
	// Unmanaged images stay off Ebitengine's atlas, so a pixel's position is its address.
	unmanaged := &ebiten.NewImageOptions{Unmanaged: true}
	if r.sunDepth == nil {
		r.sunDepth = ebiten.NewImageWithOptions(wholeMap, unmanaged)
	}
	bounds := image.Rect(0, 0, width, height)
	for _, target := range []**ebiten.Image{&r.whole, &r.fraction, &r.rough, &r.smooth} {
		if *target != nil && (*target).Bounds() != bounds {
			(*target).Deallocate()
			*target = nil
		}
		if *target == nil {
			*target = ebiten.NewImageWithOptions(bounds, unmanaged)
		}
	}
}

// uniforms gives the shaders everything relative to the eye, so that float32 holds far from the origin.
func (r *Renderer) uniforms(w donburi.World) map[string]any {
	p := &r.frame
	eye, corner := p.view.Position, r.shadow.window.Min
	feet, player := r.feet(w), components.PlayerIn(w, r.seat)
	radius := components.DefaultCharacterConfig().Radius
	if character := components.Get(w, player, components.Character); character != nil {
		radius = character.Config.Radius
	}
	uniforms := map[string]any{
		"Centre": []float64{p.centreX, p.centreY}, "ToWorld": p.view.Rotation.Mat4().Mat3(),
		"GridOrigin":  []float64{math.Mod(eye[0], 1), math.Mod(eye[1], 1), math.Mod(eye[2], 1)},
		"EyeInShadow": mgl64.TransformCoordinate(eye, r.shadow.toMap).Sub(mgl64.Vec3{float64(corner.X), float64(corner.Y)}),
		"ShadowShift": []float64{float64(wrapped(corner).X), float64(wrapped(corner).Y)},
		"Feet":        feet.Sub(eye),
		"Adaptation":  r.adaptation, "FeetFalloff": 1 / (radius * radius),
	}
	p.setUniforms(uniforms, p.view, feet)
	return uniforms
}

// feet returns where the seat's player stands or, with none, a point too far below the eye to matter.
func (r *Renderer) feet(w donburi.World) mgl64.Vec3 {
	if pose := components.Get(w, components.PlayerIn(w, r.seat), components.WorldTransform); pose != nil {
		return pose.Position
	}
	return r.frame.view.Position.Sub(mgl64.Vec3{0, far, 0})
}
