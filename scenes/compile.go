package scenes

import (
	"cmp"
	"errors"
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/files/decode"
	"github.com/quell-go/quell/internal/files/level"
	"github.com/quell-go/quell/internal/files/model"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
)

// maxEntities limits a level, after repeats.
const maxEntities = 100_000

// compiler turns a level file into prefabs. It keeps the first fault, and does nothing after it.
type compiler struct {
	scene     *Scene
	source    *decode.Source
	options   LoadOptions
	path      string // of the item being compiled, such as "box[3]"
	err       error
	entities  int
	confiners int
	triangles int // placed so far
	direction direction
	meshes    map[meshKey]*levelModel
	spawn     *qcam.Pose // the first that a model gives
}

func newCompiler(name string, source *decode.Source, options LoadOptions) *compiler {
	if options.Progress == nil {
		options.Progress = func(float64) {}
	}
	scene := &Scene{Name: name, about: components.StageData{Title: name}, objects: map[*collide.Mesh]model.Objects{}}
	return &compiler{scene: scene, source: source, options: options, meshes: map[meshKey]*levelModel{}, direction: direction{
		rails: map[string]*qcam.Rail{}, faced: map[string]*qcam.Rail{}, cameras: map[string]qcam.Take{}, places: map[string]mgl64.Vec3{}, sequences: map[string]int{},
	}}
}

func compile(name, path string, data []byte, options LoadOptions) (*Scene, error) {
	file, source, err := level.Parse(path, data, options.Scale)
	if err != nil {
		return nil, err
	}
	c := newCompiler(name, source, options)
	c.scene.about = components.StageData{Title: cmp.Or(file.Title, name), Blurb: file.Blurb, ShowRig: file.ShowRig}
	c.scene.freeCamera, c.scene.about.Profile = file.FreeCamera, c.profile("profile", file.Profile)
	c.scene.about.NoGrid = file.Grid != nil && !*file.Grid
	if file.Sky != nil {
		c.sky(file.Sky)
	}
	if file.Player != nil {
		c.player(file.Player)
	}
	each(c, "box", file.Box, c.box)
	each(c, "ramp", file.Ramp, c.ramp)
	each(c, "stairs", file.Stairs, c.stairs)
	each(c, "sphere", file.Sphere, c.sphere)
	each(c, "capsule", file.Capsule, c.capsule)
	each(c, "cylinder", file.Cylinder, c.cylinder)
	each(c, "cone", file.Cone, c.cone)
	each(c, "mesh", file.Mesh, c.mesh)
	each(c, "tree", file.Tree, c.tree)
	each(c, "lamp", file.Lamp, c.lamp)
	each(c, "crate", file.Crate, c.crate)
	each(c, "door", file.Door, c.door)
	each(c, "pickup", file.Pickup, c.pickup)
	each(c, "label", file.Label, c.label)
	each(c, "dummy", file.Dummy, c.dummy)
	each(c, "opponent", file.Opponent, c.opponent)
	each(c, "marker", file.Marker, c.marker)
	each(c, "confiner", file.Confiner, c.confiner)
	c.direct(file)
	each(c, "zone", file.Zone, c.zone)
	scene, err := c.finish(cmp.Or(options.Spawn, file.Spawn))
	if err == nil && file.SpawnYaw != nil {
		scene.facing = *file.SpawnYaw
	}
	return scene, err
}

func each[T any](c *compiler, key string, items []T, add func(T)) {
	for i, item := range items {
		if c.err == nil {
			c.path = decode.Index(key, i)
			add(item)
		}
	}
}

// check records a fault in a field of the item being compiled, and reports whether all is well.
func (c *compiler) check(field string, err error) bool {
	switch {
	case c.err != nil || err == nil:
	case c.path == "" && field == "file": // a bare mesh, whose errors name their own file
		c.err = err
	default:
		path := decode.Join(c.path, field)
		c.err = c.source.Errorf(path, "%s: %w", path, err)
	}
	return c.err == nil
}

func (c *compiler) positive(field string, values ...float64) bool {
	for _, value := range values {
		if !(value > 0) {
			return c.check(field, errors.New("must be given, and above 0"))
		}
	}
	return c.err == nil
}

// add places a prefab, once or in a row.
func (c *compiler) add(place level.Place, p prefab) {
	count := max(place.Repeat.Count, 1)
	entities, triangles := 0, 0
	p.visit(qcam.Pose{}, func(p *prefab, _ qcam.Pose) {
		entities++
		if mesh := cmp.Or(p.look.Shape.Mesh(), p.collider.Shape.Mesh()); mesh != nil {
			triangles += mesh.Len()
		}
	})
	switch {
	case place.Repeat.Count < 0 || count > maxEntities || c.entities+count*entities > maxEntities:
		c.check("repeat", fmt.Errorf("count must be 1 or more, and a level holds at most %d things", maxEntities))
	case c.triangles+count*triangles > model.MaxTriangles:
		c.check("repeat", fmt.Errorf("a level holds at most %d triangles, after repeats", model.MaxTriangles))
	case place.Repeat.Step.Len()*float64(count-1) > model.MaxCoordinate:
		c.check("repeat", fmt.Errorf("the row must be shorter than %g m", model.MaxCoordinate))
	}
	if c.err != nil {
		return
	}
	c.entities, c.triangles = c.entities+count*entities, c.triangles+count*triangles
	p.name = place.Name
	p.pose = qcam.Pose{Rotation: qcam.Angles{Yaw: place.Yaw}.Rotation()}.Compose(p.pose)
	for i := range count {
		p.pose.Position = place.At.Add(place.Repeat.Step.Mul(float64(i)))
		c.scene.prefabs = append(c.scene.prefabs, p)
	}
}

// finish measures the level and settles where the player starts.
func (c *compiler) finish(start *mgl64.Vec3) (*Scene, error) {
	if c.err != nil {
		return nil, c.err
	}
	var solids []collide.Collider
	low, high := mgl64.Vec3{1, 1, 1}.Mul(math.Inf(1)), mgl64.Vec3{1, 1, 1}.Mul(math.Inf(-1))
	for i := range c.scene.prefabs {
		c.scene.prefabs[i].visit(qcam.Pose{}, func(p *prefab, pose qcam.Pose) {
			if p.collider.Shape.Kind() == collide.KindNone || p.collider.Sensor || p.collider.Layers&components.LayerWalkThrough != 0 {
				return
			}
			pose.Position = pose.ToWorld(p.collider.Offset)
			solids = append(solids, collide.Collider{Shape: p.collider.Shape, Pose: pose, Layers: p.collider.Layers, Owner: uint64(len(solids))})
			from, to := p.collider.Shape.Bounds(pose)
			var travel mgl64.Vec3
			if mover := c.scene.prefabs[i].mover; mover != nil {
				travel = mover.To
			}
			for k := range 3 {
				low[k], high[k] = min(low[k], from[k]+min(travel[k], 0)), max(high[k], to[k]+max(travel[k], 0))
			}
		})
	}
	if len(solids) == 0 {
		return nil, c.source.Errorf("", "the level has nothing to stand on; add a [[box]] or a [[mesh]]")
	}
	c.scene.about.Low, c.scene.about.High = low, high
	if start == nil && c.spawn != nil {
		start, c.scene.facing = &c.spawn.Position, c.spawn.Angles().Yaw
	}
	detail := sampleDetail(solids)
	c.settleStart(solids, detail, start)
	if hint, ok := detail.ScaleHint(c.scene.Start, c.options.Scale); ok && len(c.meshes) > 0 {
		c.scene.Notes = append(c.scene.Notes, c.source.Name+": "+hint)
	}
	c.scene.solids = solids
	if c.options.Files != nil {
		c.scene.Files, c.scene.Missing = nil, nil
	}
	return c.scene, nil
}
