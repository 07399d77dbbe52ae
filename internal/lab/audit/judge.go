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
	Clipped  bool // a blocking triangle touches the pyramid from the eye to the near plane
	Behind   bool // one cuts the way from chest to pivot to eye; or, where slim things may cross, all four sight lines
	Crossed  bool // slim things may cross, and that way is cut while a sight line is clear
	ChestCut bool // one cuts the straight line from the eye to the chest
	Hidden   bool // neither the chest nor the head can be seen, past anything opaque
	NoSpace  bool // the camera itself reports no clear space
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

func (o *obstacle) shapePose() qcam.Pose {
	return qcam.Pose{Position: o.pose.ToWorld(o.collider.Offset), Rotation: o.pose.Rotation}
}

func (j *Judge) obstacles(w donburi.World) (obstacles []obstacle) {
	components.Each(w, components.Collider, func(entity donburi.Entity, c *components.ColliderData) {
		if pose := components.Get(w, entity, components.WorldTransform); pose != nil && !c.Sensor && c.Layers&components.LayerPlayer == 0 {
			s := j.soup(c.Shape)
			obstacles = append(obstacles, obstacle{entity, *c, pose, s, (s.high.Sub(s.low).Len()+s.high.Add(s.low).Len())/2 + c.Offset.Len()})
		}
	})
	return obstacles
}

// Watch returns what judges the frames of a world that has ticked at least once.
// That reports false while there is no tracking camera.
func (j *Judge) Watch(w donburi.World) func() (Verdict, bool) {
	obstacles := j.obstacles(w)
	return func() (verdict Verdict, ok bool) {
		entity, camera := relations.ActiveCamera(w)
		t := components.Get(w, entity, components.Tracking)
		if t == nil {
			return verdict, false
		}
		view, points := camera.View, sightPoints(camera.View, t)
		noSpace := t.Report.Issues.Has(qcam.NoClearCameraSpace) || t.Report.Blocked && t.Report.Hit.StartedInside
		slim, cut := components.Get(w, entity, components.Slim), cutOf(w, entity)
		verdict = judgeFrame(w, obstacles, view, points, slim != nil && slim.Enabled, cut[:]...)
		if distant(w, entity) { // it has no arm for a wall to cross
			verdict.Behind, verdict.Crossed = false, false
		}
		verdict.Clipped = verdict.Clipped && !cut.Contains(view.Position)
		verdict.NoSpace = noSpace
		return verdict, true
	}
}

func judgeFrame(w donburi.World, obstacles []obstacle, view qcam.View, points [4]mgl64.Vec3, slimMayCross bool, cutAway ...qcam.CutVolume) (verdict Verdict) {
	chest, head, corners := points[0], points[1], view.NearCorners()
	reach := view.Position.Sub(chest).Len() + view.Pivot.Sub(chest).Len() + corners[0].Sub(view.Position).Len() + head.Sub(chest).Len() + 1
	var cut [4]bool // the sight lines
	chestHidden, headHidden := false, false
	for i := range obstacles {
		o := &obstacles[i]
		if o.pose.Position.Sub(chest).Len() > reach+o.reach || !w.Valid(o.entity) {
			continue
		}
		pose := o.shapePose()
		eye := pose.ToLocal(view.Position)
		if opaque(w, o.entity) {
			chestHidden = chestHidden || o.crossesDrawn(pose, view.Position, chest, cutAway)
			headHidden = headHidden || o.crossesDrawn(pose, view.Position, head, cutAway)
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
		for k, point := range points {
			cut[k] = cut[k] || (k == 0 || slimMayCross) && o.crossesDrawn(pose, view.Position, point, cutAway)
		}
	}
	if slimMayCross {
		allCut := cut == [4]bool{true, true, true, true}
		verdict.Behind, verdict.Crossed = allCut, verdict.Behind && !allCut
	}
	verdict.ChestCut = cut[0]
	verdict.Hidden = chestHidden && headHidden
	return verdict
}

func opaque(w donburi.World, entity donburi.Entity) bool {
	transparency := 0.0
	if look := components.Get(w, entity, components.Appearance); look != nil {
		transparency = look.Transparency
	}
	return opacityOf(w, entity, transparency) > 0.5
}

// opacityOf takes an entity's own transparency, and adds its fading.
func opacityOf(w donburi.World, entity donburi.Entity, transparency float64) float64 {
	if _, fade := relations.Nearest(w, entity, components.Fade); fade != nil {
		return (1 - transparency) * (1 - fade.Amount)
	}
	return 1 - transparency
}
