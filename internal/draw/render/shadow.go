package render

import (
	"image"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/internal/draw/raster"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
)

const (
	shadowSize   = 2048            // texels each way
	shadowStride = shadowSize + 16 // of a row in memory; at a power of two, a column would crowd the processor's cache
	shadowSpan   = 84              // metres each way, round the camera
	shadowDepth  = 600             // metres along the sun's rays that 16 bits cover
	shadowTexel  = float64(shadowSpan) / shadowSize
	maxPatches   = 48 // with more changes than this, some are joined
)

// shadowMap is the scene's depth as the sun sees it. It is baked once. After that it scrolls
// with the camera, and only its new edge and the patches over things that have moved are drawn.
// Fading never touches it, so a faded wall keeps its shadow.
type shadowMap struct {
	buffer  *raster.Buffer  // a texel lies at its place modulo shadowSize
	window  image.Rectangle // the texels that it holds
	axes    mgl64.Mat4      // toMap without its shift
	toMap   mgl64.Mat4      // from the world to texels and depth
	casters map[donburi.Entity]*caster
	frame   uint64
	dirty   []image.Rectangle // drawn by the last update
	stencil stencil
	order   []*caster    // those of this frame
	placed  []mgl64.Vec3 // a posed model's vertices
	pixels  []byte
}

type caster struct {
	pose    qcam.Pose
	shape   collide.Shape
	toMap   affine
	area    image.Rectangle
	frame   uint64
	version uint64 // of a posed model
	item    item
	*outline
}

var wholeMap = image.Rect(0, 0, shadowSize, shadowSize)

// aim has the map baked again if the sun has moved.
func (s *shadowMap) aim(axes mgl64.Mat4) {
	if axes != s.axes {
		s.axes, s.casters = axes, nil
	}
}

// update brings the map up to date for a camera that looks at about focus.
func (s *shadowMap) update(items []item, focus mgl64.Vec3) {
	s.frame, s.dirty, s.order = s.frame+1, s.dirty[:0], s.order[:0]
	at := s.toMap.Mul4x1(focus.Vec4(1))
	lagX, lagY := at[0]-float64(s.window.Min.X+shadowSize/2), at[1]-float64(s.window.Min.Y+shadowSize/2)
	var fresh [2]image.Rectangle
	if s.casters == nil || !(max(math.Abs(lagX), math.Abs(lagY)) < shadowSize/2) || math.Abs(at[2]/65535-0.5) > 0.2 {
		s.recentre(focus)
	} else {
		fresh = s.scroll(image.Pt(scrollFor(int(lagX)), scrollFor(int(lagY))))
	}
	for i := range items {
		if it := &items[i]; !it.look.Glow && it.look.Transparency < 0.5 {
			s.track(it)
		}
	}
	for entity, c := range s.casters {
		if c.frame != s.frame {
			s.markDirty(c.area)
			delete(s.casters, entity)
		}
	}
	for _, edge := range fresh { // these are long, so they are joined to nothing
		if !edge.Empty() {
			s.dirty = append(s.dirty, edge)
		}
	}
	for _, area := range s.dirty {
		for part, shift := range unwrapped(area) {
			s.buffer.Clear(part.Sub(shift))
			for _, c := range s.order {
				if c.area.Overlaps(part) {
					s.draw(c, part.Sub(shift), shift)
				}
			}
		}
	}
}

// recentre moves the map by whole texels, so that edges do not crawl.
func (s *shadowMap) recentre(focus mgl64.Vec3) {
	if s.buffer == nil {
		s.buffer = raster.New(shadowStride, shadowSize)
	}
	s.toMap, s.window = s.axes, wholeMap
	at := s.toMap.Mul4x1(focus.Vec4(1))
	s.toMap.SetCol(3, mgl64.Vec4{shadowSize/2 - math.Round(at[0]), shadowSize/2 - math.Round(at[1]), 32768 - at[2], 1})
	s.casters, s.dirty = map[donburi.Entity]*caster{}, append(s.dirty, wholeMap)
}

func (s *shadowMap) track(it *item) {
	c := s.casters[it.entity]
	if c == nil {
		c = &caster{}
		s.casters[it.entity] = c
	}
	version := uint64(0)
	if it.posed != nil {
		version = it.posed.version
	}
	if c.pose != it.pose || c.shape != it.look.Shape || c.version != version || c.item.posed != it.posed || c.item.model != it.model {
		s.markDirty(c.area)
		toWorld, toMap := it.toWorld(), affineOf(s.toMap)
		*c = caster{pose: it.pose, shape: it.look.Shape, version: version, item: *it, toMap: toMap.after(&toWorld), outline: it.outline}
		centre, x, y := c.toMap.apply(&c.centre), reach(&c.toMap[0], &c.half)+1, reach(&c.toMap[1], &c.half)+1
		texel := func(v float64) int { return int(math.Floor(mgl64.Clamp(v, -1e9, 1e9))) }
		c.area = image.Rect(texel(centre.x-x), texel(centre.y-y), texel(centre.x+x+1), texel(centre.y+y+1))
		s.markDirty(c.area)
	}
	c.frame, s.order = s.frame, append(s.order, c)
}

// markDirty marks an area to be drawn again, joined with any that it touches.
func (s *shadowMap) markDirty(area image.Rectangle) {
	if area = area.Intersect(s.window); area.Empty() {
		return
	}
	for {
		i := slices.IndexFunc(s.dirty, area.Overlaps)
		if i < 0 && len(s.dirty) >= maxPatches {
			i = cheapestToJoin(s.dirty, area)
		}
		if i < 0 {
			break
		}
		area, s.dirty = area.Union(s.dirty[i]), slices.Delete(s.dirty, i, i+1)
	}
	s.dirty = append(s.dirty, area)
}

func cheapestToJoin(patches []image.Rectangle, area image.Rectangle) (best int) {
	least := math.MaxInt
	for i, other := range patches {
		both := other.Union(area)
		if added := both.Dx()*both.Dy() - other.Dx()*other.Dy(); added < least {
			best, least = i, added
		}
	}
	return best
}

// shades reports whether anything is between the sun and a point.
func (s *shadowMap) shades(point mgl64.Vec3) bool {
	at := s.toMap.Mul4x1(point.Vec4(1))
	texel := image.Pt(int(math.Floor(at[0])), int(math.Floor(at[1])))
	place := wrapped(texel)
	return texel.In(s.window) && float64(s.buffer.Depth[place.Y*shadowStride+place.X]) < at[2]
}

// shadeAround returns what share of the few metres round a point is out of the sun.
func (s *shadowMap) shadeAround(focus mgl64.Vec3) (share float64) {
	const side, spacing = 7, 1.2 // samples each way, and metres between them
	for i := range side * side {
		if s.shades(focus.Add(mgl64.Vec3{float64(i%side - side/2), 0, float64(i/side - side/2)}.Mul(spacing))) {
			share += 1.0 / (side * side)
		}
	}
	return share
}
