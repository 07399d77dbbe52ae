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
	shadowSize  = 2048 // texels each way
	shadowSpan  = 84   // metres each way, round the camera
	shadowDrift = 16   // metres that the camera may stray before the map is baked again
	shadowDepth = 600  // metres along the sun's rays that 16 bits cover
	shadowTexel = float64(shadowSpan) / shadowSize
	maxPatches  = 48 // with more changes than this, one bake is cheaper
)

// shadowMap is the scene's depth as the sun sees it. It is baked once, and then
// only the patches over things that have moved are drawn again. Fading never
// touches it, so a faded wall keeps its shadow.
type shadowMap struct {
	buffer  *raster.Buffer
	axes    mgl64.Mat4 // toMap without its shift
	toMap   mgl64.Mat4 // from the world to texels and depth
	casters map[donburi.Entity]*caster
	frame   uint64
	dirty   []image.Rectangle // drawn by the last update
	stencil stencil
	order   []*caster // those of this frame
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
	if s.casters == nil || math.Hypot(at[0]-shadowSize/2, at[1]-shadowSize/2)*shadowTexel > shadowDrift ||
		math.Abs(at[2]/65535-0.5) > 0.2 {
		s.recentre(focus)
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
	for _, area := range s.dirty {
		s.buffer.Clear(area)
		for _, c := range s.order {
			if c.area.Overlaps(area) {
				s.draw(c, area)
			}
		}
	}
}

// recentre moves the map by whole texels, so that edges do not crawl.
func (s *shadowMap) recentre(focus mgl64.Vec3) {
	if s.buffer == nil {
		s.buffer = raster.New(shadowSize, shadowSize)
	}
	s.toMap = s.axes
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
	if c.pose != it.pose || c.shape != it.look.Shape || c.version != version || c.item.model != it.model {
		s.markDirty(c.area)
		*c = caster{pose: it.pose, shape: it.look.Shape, version: version, item: *it, toMap: affineOf(s.toMap.Mul4(it.matrix())), outline: it.outline}
		centre, x, y := c.toMap.apply(&c.centre), reach(c.toMap[0], c.half)+1, reach(c.toMap[1], c.half)+1
		texel := func(v float64) int { return int(mgl64.Clamp(v, 0, shadowSize)) }
		c.area = image.Rect(texel(centre.x-x), texel(centre.y-y), texel(centre.x+x), texel(centre.y+y))
		s.markDirty(c.area)
	}
	c.frame, s.order = s.frame, append(s.order, c)
}

// markDirty marks an area to be drawn again, joined with any that it touches.
func (s *shadowMap) markDirty(area image.Rectangle) {
	if area.Empty() {
		return
	}
	for i, other := range s.dirty {
		if other.Overlaps(area) {
			s.dirty[i] = other.Union(area)
			return
		}
	}
	s.dirty = append(s.dirty, area)
	if len(s.dirty) > maxPatches {
		s.dirty = append(s.dirty[:0], wholeMap)
	}
}

// encode appends an area's pixels: a texel's 16-bit depth, then its right neighbour's.
func (s *shadowMap) encode(pixels []byte, area image.Rectangle) []byte {
	const slack = 2 // steps, for rounding
	code := func(depth float32) uint16 { return uint16(min(max(depth+slack, 0), 65535)) }
	pixels = slices.Grow(pixels, 4*area.Dx()*area.Dy())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := s.buffer.Depth[y*shadowSize:][:shadowSize]
		own := code(row[area.Min.X])
		for x := area.Min.X; x < area.Max.X; x++ {
			next := code(row[min(x+1, shadowSize-1)])
			pixels, own = append(pixels, byte(own>>8), byte(own), byte(next>>8), byte(next)), next
		}
	}
	return pixels
}

// shadeAround returns what share of the few metres round a point is out of the sun.
func (s *shadowMap) shadeAround(focus mgl64.Vec3) (share float64) {
	const side, spacing = 7, 1.2 // samples each way, and metres between them
	for i := range side * side {
		at := s.toMap.Mul4x1(focus.Add(mgl64.Vec3{float64(i%side - side/2), 0, float64(i/side - side/2)}.Mul(spacing)).Vec4(1))
		if texel := image.Pt(int(at[0]), int(at[1])); texel.In(wholeMap) && float64(s.buffer.Depth[texel.Y*shadowSize+texel.X]) < at[2] {
			share += 1.0 / (side * side)
		}
	}
	return share
}
