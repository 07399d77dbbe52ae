package render

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/qcam"
)

// bandCount is how many upright bands the screen is projected in. It does not follow the cores, so neither does the picture.
const bandCount = 4

// posedError is the share of mostError that a posed model may have, since the eye follows it.
const posedError = 2.0 / 3

// frame is a picture on its way to the screen.
type frame struct {
	viewing
	volumes qcam.CutVolumes // in the world
	queue   []queued        // from near to far
	posed   []*queued
	ghosts  map[donburi.Entity]float64 // the remoteness of each
	bands   []projector
	solid   []*batch
}

// viewing is what all the bands of a frame share.
type viewing struct {
	mostError float64 // pixels
	day       daylight

	view             qcam.View
	fromWorld        affine
	centreX, centreY float64 // pixels
	planes           [6]mgl64.Vec4
	slopeX, slopeY   float64 // half the picture, in metres for each unit of w
	lighting         lighting
	lens
}

// queued is an item that may be in the view.
type queued struct {
	*item
	order   int // among the items
	toView  affine
	middle  point   // in view space
	radius  float64 // metres
	nearest float64 // metres ahead

	ghost      donburi.Entity // what it is blended with, as one surface; or Null
	remoteness float64        // of that
}

func (v *viewing) aim(view qcam.View, width, height int) {
	v.view, v.fromWorld, v.lighting = view, affineOf(view.ViewMatrix()), lightingFor(view, v.day.toSun)
	v.centreX, v.centreY = float64(width)/2, float64(height)/2
	v.lens = lensFor(view, v.centreY)
	v.slopeX, v.slopeY = v.centreX/v.focal, v.centreY/v.focal
	v.planes = [6]mgl64.Vec4{
		{0, 0, -1, -v.nearest},
		v.rightOf(-v.slopeX), v.rightOf(v.slopeX).Mul(-1),
		{0, 1, -v.slopeY * v.w1, v.slopeY * v.w0}, {0, -1, -v.slopeY * v.w1, v.slopeY * v.w0},
		{0, 0, 1, far},
	}
}

// rightOf is the plane whose inside is where x is more than a slope times w.
func (v *viewing) rightOf(slope float64) mgl64.Vec4 {
	return mgl64.Vec4{1, 0, slope * v.w1, -slope * v.w0}
}

// begin gets everything ready for the bands, which may then be projected in any order, or at once.
func (f *frame) begin(items []item, view qcam.View, width, height int) {
	f.aim(view, width, height)
	f.enqueue(items)
	f.findGhosts()
	f.posed = f.posed[:0]
	for i := range f.queue {
		if f.queue[i].posed != nil {
			f.posed = append(f.posed, &f.queue[i])
		}
	}
	together(len(f.posed), func(i int) {
		next := f.posed[i]
		next.posed.show(posedError * f.mostError * f.w(max(next.nearest, f.nearest)) / f.focal)
	})

	size := cellSize(height)
	columns := (width + size - 1) / size
	count := min(bandCount, columns)
	f.bands = slices.Grow(f.bands[:0], count)[:count]
	for i := range f.bands {
		f.bands[i].left, f.bands[i].right = (columns*i+count/2)/count*size, min((columns*(i+1)+count/2)/count*size, width)
	}
}

func (f *frame) enqueue(items []item) {
	f.queue = f.queue[:0]
	bounds := unitPlanes(f.planes)
	for i := range items {
		it := &items[i]
		toWorld := it.toWorld()
		centre := toWorld.apply(&it.centre).vec()
		middle, radius := f.fromWorld.apply(&centre), it.half.Len()*it.scale()
		if it.opacity > 0.004 && reachesInto(&bounds, middle, radius) {
			toView := f.fromWorld.after(&toWorld)
			f.queue = append(f.queue, queued{item: it, order: i, toView: toView, middle: middle, radius: radius, nearest: -middle.z - reach(&toView[2], &it.half)})
		}
	}
	slices.SortFunc(f.queue, func(a, b queued) int { return cmp.Compare(a.nearest, b.nearest) })
}

// findGhosts gives all the parts of a faded thing the remoteness of the nearest, so that the bands agree on its turn.
func (f *frame) findGhosts() {
	if f.ghosts == nil {
		f.ghosts = map[donburi.Entity]float64{}
	}
	clear(f.ghosts)
	for i := range f.queue {
		if it := &f.queue[i]; it.opacity < solidFrom && (it.faded != donburi.Null && it.look.Transparency <= 0 || it.posed != nil) {
			it.ghost = cmp.Or(it.faded, it.entity)
			it.remoteness = cmp.Or(f.ghosts[it.ghost], f.remoteness(it.middle))
			f.ghosts[it.ghost] = it.remoteness
		}
	}
}

// remoteness orders see-through things: the square of the distance from the eye or, as the rays grow parallel, of the depth alone.
func (v *viewing) remoteness(at point) float64 {
	at = point{at.x * (1 - v.flat), at.y * (1 - v.flat), at.z + v.nearest - v.view.Near}
	return at.dot(at)
}

// solidBatches lists those of all bands, with each style's together. So a tie in depth
// ends alike in every band, and Ebitengine joins them into one call of the driver.
func (f *frame) solidBatches() []*batch {
	f.solid = f.solid[:0]
	for i := range f.bands {
		f.solid = f.bands[i].solid.appendTo(f.solid)
	}
	slices.SortStableFunc(f.solid, func(a, b *batch) int { return cmp.Compare(a.rank, b.rank) })
	turns := map[style]rank{}
	for _, b := range f.solid {
		turns[b.style] = cmp.Or(turns[b.style], rank(len(turns)+1))
		b.rank = turns[b.style]
	}
	slices.SortStableFunc(f.solid, func(a, b *batch) int { return cmp.Compare(a.rank, b.rank) })
	return f.solid
}

// fromMiddle numbers the bands from the middle outward, since those there usually take longest.
func (f *frame) fromMiddle(turn int) *projector {
	return &f.bands[len(f.bands)/2+(turn+1)/2*(1-turn%2*2)]
}
