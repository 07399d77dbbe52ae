package audit

import (
	"sync"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
)

// Verdict is what was wrong with one frame.
type Verdict struct {
	Clipped bool // a blocking triangle touches the pyramid from the eye to the near plane
	Behind  bool // one cuts the way from the chest to the pivot, or from the pivot to the eye
	Hidden  bool // neither the chest nor the head can be seen, past anything opaque
	NoSpace bool // the camera itself reports no clear space
}

// Judge tests frames against exact triangles. Goroutines may share one.
type Judge struct {
	soups sync.Map // by collide.Shape, a func() *soup
}

func (j *Judge) soup(shape collide.Shape) *soup {
	made, ok := j.soups.Load(shape)
	if !ok {
		made, _ = j.soups.LoadOrStore(shape, sync.OnceValue(func() *soup { return soupOf(shape) }))
	}
	get, _ := made.(func() *soup)
	return get()
}

// obstacle is a collider that the camera should respect.
type obstacle struct {
	entity   donburi.Entity
	collider components.ColliderData
	pose     *qcam.Pose
	soup     *soup
	reach    float64 // of a sphere about its entity's origin
}

// Watch returns what judges the frames of a world that has ticked at least once.
// That reports false while there is no tracking camera.
func (j *Judge) Watch(w donburi.World) func() (Verdict, bool) {
	var obstacles []obstacle
	components.Each(w, components.Collider, func(entity donburi.Entity, c *components.ColliderData) {
		if pose := components.Get(w, entity, components.WorldTransform); pose != nil && !c.Sensor && c.Layers&components.LayerPlayer == 0 {
			s := j.soup(c.Shape)
			obstacles = append(obstacles, obstacle{entity, *c, pose, s, (s.high.Sub(s.low).Len()+s.high.Add(s.low).Len())/2 + c.Offset.Len()})
		}
	})
	return func() (verdict Verdict, ok bool) {
		entity, camera := relations.ActiveCamera(w)
		t := components.Get(w, entity, components.Tracking)
		if t == nil {
			return verdict, false
		}
		verdict = judgeFrame(w, obstacles, camera.View, t.Feet)
		verdict.NoSpace = t.Report.Issues.Has(qcam.NoClearCameraSpace) || t.Report.Blocked && t.Report.Hit.StartedInside
		return verdict, true
	}
}

func judgeFrame(w donburi.World, obstacles []obstacle, view qcam.View, feet mgl64.Vec3) (verdict Verdict) {
	chest, head, corners := feet.Add(mgl64.Vec3{0, 1.2, 0}), feet.Add(mgl64.Vec3{0, 1.6, 0}), view.NearCorners()
	reach := view.Position.Sub(chest).Len() + view.Pivot.Sub(chest).Len() + corners[0].Sub(view.Position).Len() + 1
	chestHidden, headHidden := false, false
	for i := range obstacles {
		o := &obstacles[i]
		if o.pose.Position.Sub(chest).Len() > reach+o.reach || !w.Valid(o.entity) {
			continue
		}
		pose := qcam.Pose{Position: o.pose.ToWorld(o.collider.Offset), Rotation: o.pose.Rotation}
		eye := pose.ToLocal(view.Position)
		if opaque(w, o.entity) {
			chestHidden = chestHidden || o.soup.cuts(eye, pose.ToLocal(chest))
			headHidden = headHidden || o.soup.cuts(eye, pose.ToLocal(head))
		}
		if o.collider.Layers&components.LayerSeeThrough != 0 {
			continue
		}
		var base [4]mgl64.Vec3
		for k, corner := range corners {
			base[k] = pose.ToLocal(corner)
		}
		pivot := pose.ToLocal(view.Pivot)
		verdict.Clipped = verdict.Clipped || o.soup.touches(eye, base) || o.collider.Shape.Mesh() == nil && o.soup.holds(eye)
		verdict.Behind = verdict.Behind || o.soup.cuts(pose.ToLocal(chest), pivot) || o.soup.cuts(pivot, eye)
	}
	verdict.Hidden = chestHidden && headHidden
	return verdict
}

func opaque(w donburi.World, entity donburi.Entity) bool {
	opacity := 1.0
	if look := components.Get(w, entity, components.Appearance); look != nil {
		opacity -= look.Transparency
	}
	if _, fade := relations.Nearest(w, entity, components.Fade); fade != nil {
		opacity *= 1 - fade.Amount
	}
	return opacity > 0.5
}
