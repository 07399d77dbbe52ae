//go:build !release

package overlay

import (
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/qcam"
)

// drawRig shows a tracking camera from outside: its pivot, arm, probe, hit and frustum.
func (o *Overlay) drawRig(t *components.TrackingData, rig qcam.View) {
	if rig.Position.Sub(o.view.Position).Len() < t.Report.Radius+o.view.Near { // still inside it
		return
	}
	o.segment(rig.Position, t.Desired.Position, 1.5, muted)
	o.segment(rig.Pivot, rig.Position, 3, gold)
	o.name(rig.Pivot, "pivot", gold)

	rig.Near = 1 // the real near plane is too small to see
	corners := rig.NearCorners()
	for i, corner := range corners {
		o.segment(rig.Position, corner, 1.5, paper)
		o.segment(corner, corners[(i+1)%4], 1.5, paper)
	}
	for axis := range 3 {
		var previous mgl64.Vec3
		for i := range 25 {
			var offset mgl64.Vec3
			offset[axis], offset[(axis+1)%3] = math.Sincos(2 * math.Pi * float64(i) / 24)
			next := rig.Position.Add(offset.Mul(t.Report.Radius))
			if i > 0 {
				o.segment(previous, next, 1.5, mint)
			}
			previous = next
		}
	}
	o.name(rig.Position, "probe", mint)
	if t.Report.Blocked {
		o.segment(t.Report.Hit.Point, t.Report.Hit.Point.Add(t.Report.Hit.Normal.Mul(0.6)), 3, coral)
		o.name(t.Report.Hit.Point, "hit", coral)
	}
}

func (o *Overlay) name(point mgl64.Vec3, name string, shade color.NRGBA) {
	if at, ok := o.onScreen(point); ok {
		o.dot(at, 4, shade)
	}
	if o.seat == 0 {
		o.tools.marks = append(o.tools.marks, mark{name: name, at: point, shade: shade})
	}
}

// segment draws the part of a world line that is in front of the near plane.
func (o *Overlay) segment(a, b mgl64.Vec3, width float64, shade color.NRGBA) {
	ahead := func(p mgl64.Vec3) float64 { return -o.view.ToLocal(p)[2] - 1.01*o.view.Near }
	if ahead(a) < 0 {
		a, b = b, a
	}
	if ahead(a) < 0 {
		return
	}
	if ahead(b) < 0 {
		b = a.Add(b.Sub(a).Mul(ahead(a) / (ahead(a) - ahead(b))))
	}
	from, _ := o.onScreen(a)
	to, _ := o.onScreen(b)
	o.path([]mgl64.Vec2{from, to}, width+1.5, color.NRGBA{24, 28, 40, 110})
	o.path([]mgl64.Vec2{from, to}, width, shade)
}
