//go:build !release

package overlay

import (
	"cmp"
	"image/color"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/internal/authoring/directing"
	"github.com/quell-go/quell/qcam"
)

var azure, violet = color.NRGBA{120, 190, 255, 255}, color.NRGBA{205, 165, 255, 255}

// mark is a part of a level that play does not show.
type mark struct {
	name  string
	at    mgl64.Vec3 // where its name stands
	shade color.NRGBA
	draw  func(color.NRGBA)
}

// levelMarks lists the zones, confiners, rails, shots and markers that are nearest to the view, the nearest first.
func (o *Overlay) levelMarks() []mark {
	const most = 200
	marks := slices.Concat(o.boxMarks(), o.railMarks(), o.shotMarks())
	for _, marker := range directing.Of(o.world).Markers {
		top := marker.Pose.Position.Add(mgl64.Vec3{0, 1, 0})
		marks = append(marks, mark{"marker " + marker.Name, top, violet, func(shade color.NRGBA) {
			o.segment(marker.Pose.Position, top, 2, shade)
			o.segment(marker.Pose.Position, marker.Pose.ToWorld(mgl64.Vec3{0, 0, -0.6}), 2, shade)
		}})
	}
	slices.SortStableFunc(marks, func(a, b mark) int {
		return cmp.Compare(a.at.Sub(o.view.Position).LenSqr(), b.at.Sub(o.view.Position).LenSqr())
	})
	return marks[:min(len(marks), most)]
}

func (o *Overlay) boxMarks() (marks []mark) {
	add := func(kind string, entity donburi.Entity, low, high mgl64.Vec3, does string, shade color.NRGBA) *mark {
		pose := relations.WorldPose(o.world, entity)
		if name := components.Get(o.world, entity, components.Name); name != nil {
			kind += " " + *name
		}
		top := pose.ToWorld(mgl64.Vec3{(low[0] + high[0]) / 2, high[1], (low[2] + high[2]) / 2})
		marks = append(marks, mark{kind + does, top, shade, func(shade color.NRGBA) { o.drawBox(pose, low, high, shade) }})
		return &marks[len(marks)-1]
	}
	components.Each(o.world, components.Zone, func(entity donburi.Entity, zone *components.ZoneData) {
		sensor, does := components.Get(o.world, entity, components.Collider), ""
		if sensor == nil {
			return
		}
		if changesTo := cmp.Or(zone.Shot, zone.Profile); changesTo != "" {
			does = ": " + changesTo
		}
		if components.Get(o.world, entity, components.ZoneOnce) != nil {
			does += " (once)"
		}
		low, high := sensor.Shape.Bounds(qcam.Pose{Position: sensor.Offset, Rotation: mgl64.QuatIdent()})
		m := add("zone", entity, low, high, does, azure)
		if box, top, eye, fov := m.draw, m.at, zone.Eye, zone.FOV; zone.Shot == "" && zone.Profile == "" {
			m.draw = func(shade color.NRGBA) {
				box(shade)
				if o.drawLens(eye, qcam.AnglesToward(top.Sub(eye)), fov, shade) {
					o.segment(eye, top, 1, shade)
				}
			}
		}
	})
	components.Each(o.world, components.ConfinerBox, func(entity donburi.Entity, box *components.ConfinerBoxData) {
		low := mgl64.Vec3{-box.Size[0] / 2, 0, -box.Size[2] / 2}
		add("confiner", entity, low, low.Add(box.Size), "", coral)
	})
	return marks
}

func (o *Overlay) railMarks() (marks []mark) {
	for _, rail := range directing.Of(o.world).Rails {
		middle := rail.Points[0]
		if rail.Curve != nil {
			middle = rail.Curve.At(rail.Curve.Length() / 2)
		}
		marks = append(marks, mark{"rail " + rail.Name, middle, mint, func(shade color.NRGBA) { o.drawRail(rail, shade) }})
	}
	return marks
}

// shotMarks shows each shot where it starts. The one that a preview would play is gold.
func (o *Overlay) shotMarks() (marks []mark) {
	library := directing.Of(o.world)
	nearest := library.Nearest(o.view.Position)
	for _, name := range library.Names[:library.Shots] {
		take, shade := &library.Find(name).Takes[0], paper
		if take.BestOf != nil { // each of its shots is shown under its own name
			continue
		}
		if name == nearest {
			shade = gold
		}
		eye, facing := o.startOf(take)
		marks = append(marks, mark{"shot " + name, eye, shade, func(shade color.NRGBA) { o.drawLens(eye, facing, take.FOV, shade) }})
	}
	return marks
}

func (o *Overlay) startOf(take *qcam.Take) (eye mgl64.Vec3, facing qcam.Angles) {
	eye, subject := take.Eye, take.LookAt
	if take.Rail != nil {
		eye = take.Rail.At(0)
		if facing, ok := take.Rail.FacingAt(0); ok {
			return eye, facing
		}
	}
	if take.LookAtTarget {
		subject = o.position(components.PlayerIn(o.world, 0), 1)
	}
	return eye, qcam.AnglesToward(subject.Sub(eye))
}

func (o *Overlay) drawBox(pose qcam.Pose, low, high mgl64.Vec3, shade color.NRGBA) {
	corner := func(bits int) mgl64.Vec3 {
		point := low
		for axis := range 3 {
			if bits>>axis&1 == 1 {
				point[axis] = high[axis]
			}
		}
		return pose.ToWorld(point)
	}
	for bits := range 8 {
		for _, axis := range [...]int{1, 2, 4} {
			if bits&axis == 0 {
				o.segment(corner(bits), corner(bits|axis), 1.5, shade)
			}
		}
	}
}

// drawLens draws a camera as a small pyramid, and reports false if the view is so near that it would fill the screen.
func (o *Overlay) drawLens(eye mgl64.Vec3, facing qcam.Angles, fov float64, shade color.NRGBA) bool {
	const edge = 1 // metres
	if eye.Sub(o.view.Position).Len() < edge {
		return false
	}
	pose, up := qcam.Pose{Position: eye, Rotation: facing.Rotation()}, math.Tan(mgl64.DegToRad(fov)/2)
	var corners [4]mgl64.Vec3
	for i, side := range [4]mgl64.Vec2{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}} {
		corners[i] = pose.ToWorld(mgl64.Vec3{side[0] * up * 16 / 9, side[1] * up, -1}.Normalize().Mul(edge))
	}
	for i, corner := range corners {
		o.segment(eye, corner, 1.5, shade)
		o.segment(corner, corners[(i+1)%4], 1.5, shade)
	}
	return true
}

// drawRail draws a rail's curve, a cross at each point, and a line every so often the way that it faces.
func (o *Overlay) drawRail(rail directing.Rail, shade color.NRGBA) {
	const pieces, cross, sight = 96, 0.12, 0.8 // metres for the last two
	for _, point := range rail.Points[:min(len(rail.Points), pieces)] {
		for _, arm := range [...]mgl64.Vec3{{cross, 0, 0}, {0, cross, 0}, {0, 0, cross}} {
			if point.Sub(o.view.Position).Len() > sight {
				o.segment(point.Sub(arm), point.Add(arm), 2, shade)
			}
		}
	}
	for i := 0; rail.Curve != nil && i < pieces; i++ {
		step := rail.Curve.Length() / pieces
		from := rail.Curve.At(step * float64(i))
		o.segment(from, rail.Curve.At(step*float64(i+1)), 2, shade)
		if facing, ok := rail.Curve.FacingAt(step * float64(i)); ok && i%8 == 0 {
			o.segment(from, from.Add(facing.Forward().Mul(sight)), 1, shade)
		}
	}
}
