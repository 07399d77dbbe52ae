package render

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/qcam"
)

// cutaway takes a camera's cut volumes out of polygons, before they can hide anything.
// Shadows are cast from whole items, so they stay.
type cutaway struct {
	open    []qcam.CutVolume // in view space
	pieces  [][]point        // of the current polygon; these are in points
	earlier [][]point
	points  []point
}

// findCut takes up the cut of the camera that has a view, and spares the figures on the player's floor.
func (r *Renderer) findCut(w donburi.World, view qcam.View) {
	volumes := &r.frame.volumes
	*volumes = qcam.CutVolumes{}
	components.Each(w, components.Cutaway, func(entity donburi.Entity, part *components.CutawayData) {
		if camera := components.Get(w, entity, components.Camera); camera != nil && part.Enabled && camera.View.Pose == view.Pose {
			*volumes = part.State.Volumes()
		}
	})
	if !volumes[0].Open && !volumes[1].Open {
		return
	}
	for i := range r.items {
		figure, character := relations.Nearest(w, r.items[i].entity, components.Character)
		if character == nil {
			var enemy *components.SubjectData
			if figure, enemy = relations.Nearest(w, r.items[i].entity, components.Enemy); enemy == nil {
				continue
			}
		}
		upstairs := volumes[1].Open && volumes[1].Planes[0].Dot(relations.WorldPose(w, figure).Position.Vec4(1)) > 0
		r.items[i].uncut = !upstairs || components.Get(w, figure, components.Player) != nil
	}
}

func (c *cutaway) begin(volumes *qcam.CutVolumes, view qcam.View) {
	c.open = c.open[:0]
	for i := range volumes {
		if !volumes[i].Open {
			continue
		}
		toWorld, volume := affineOf(view.ViewMatrix().Inv()), volumes[i]
		for k, plane := range volume.Planes {
			volume.Planes[k] = toWorld.pullBack(plane)
		}
		c.open = append(c.open, volume)
	}
}

// touches reports whether any of a box in an item may be cut.
func (c *cutaway) touches(it *item, toView *affine, centre, half mgl64.Vec3) bool {
	for i := 0; i < len(c.open) && !it.uncut; i++ {
		if !slices.ContainsFunc(c.open[i].Planes[:], func(plane mgl64.Vec4) bool {
			plane = toView.pullBack(plane)
			return plane.Dot(centre.Vec4(1)) < -reach(&plane, &half)
		}) {
			return true
		}
	}
	return false
}

// outside returns the convex pieces of a polygon that are in no volume but the one to skip. They last until the next call.
func (c *cutaway) outside(corners []point, skip int) [][]point {
	c.points = append(c.points[:0], corners...)
	c.pieces = append(c.pieces[:0], c.points)
	for i := range c.open {
		if i == skip {
			continue
		}
		c.pieces, c.earlier = c.earlier[:0], c.pieces
		for _, piece := range c.earlier {
			c.subtract(piece, &c.open[i])
		}
	}
	return c.pieces
}

// subtract adds the pieces of a polygon that are outside a volume. One that misses it stays whole.
func (c *cutaway) subtract(whole []point, volume *qcam.CutVolume) {
	rest, before := whole, len(c.pieces)
	for i := range volume.Planes {
		inward := volume.Planes[i]
		inside := c.clipped(rest, inward)
		if len(inside) < 3 {
			c.pieces = append(c.pieces[:before], whole)
			return
		}
		if beyond := c.clipped(rest, inward.Mul(-1)); len(beyond) >= 3 {
			c.pieces = append(c.pieces, beyond)
		}
		rest = inside
	}
}

func (c *cutaway) clipped(corners []point, plane mgl64.Vec4) []point {
	if len(corners) < 3 {
		return nil
	}
	first := len(c.points)
	c.points = clipToPlane(c.points, corners, &plane)
	return c.points[first:]
}
