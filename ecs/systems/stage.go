package systems

import (
	"slices"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/qcam"
)

// The priorities of the built-in camera modes, with room between them for your own.
const (
	ArmPriority       = qcam.ArmPriority
	SpringArmPriority = qcam.SpringArmPriority
	AvoidancePriority = qcam.AvoidancePriority
	ZonePriority      = qcam.ZonePriority
	LockOnPriority    = qcam.LockOnPriority
	AimPriority       = qcam.AimPriority
	FramingPriority   = qcam.FramingPriority
)

// wrapper fills in what a stage needs from the world, runs it, and writes back what it decided.
type wrapper func(w donburi.World, entity donburi.Entity, c *qcam.Camera, run func(*qcam.Camera))

// wrappers has the stages that need more than the camera itself. Each is in the file of its name.
var wrappers = map[string]wrapper{
	Profile: lendProfile, Orbit: orbit, Recentring: recentre, Chase: chase, Shots: playShots, Follow: follow, Shoulder: swapShoulder,
	LockOn: lockOn, Aim: aim, Framing: frameSubjects, Blend: reportBlend, Shake: shake, Fade: requestFades,
}

// cameraStage is one of qcam's stages, and its wrapper, which may be nil.
type cameraStage struct {
	run    func(*qcam.Camera)
	around wrapper
}

// stages returns qcam's stages from one name to another, both included.
func stages(first, last string) (list []scheduled) {
	all := qcam.Stages()
	index := func(name string) int { return slices.IndexFunc(all, func(s qcam.Stage) bool { return s.Name == name }) }
	for _, s := range all[index(first) : index(last)+1] {
		list = append(list, scheduled{System: System{Name: s.Name}, stage: cameraStage{s.Run, wrappers[s.Name]}})
	}
	return list
}

// runStages takes each tracking camera through neighbouring stages at once, so that it is gathered from its components only once.
func runStages(w donburi.World, list ...scheduled) {
	dt := realDT(w)
	components.Each(w, components.Tracking, func(entity donburi.Entity, _ *components.TrackingData) {
		components.EditCamera(w, entity, func(c *qcam.Camera) {
			c.Context.DT = dt
			for i := range list {
				if stage := list[i].stage; stage.around != nil {
					stage.around(w, entity, c, stage.run)
				} else {
					stage.run(c)
				}
			}
			for _, issue := range c.Context.Issues {
				components.Warn(w, issue.Error())
			}
			c.Context.Issues = nil
		})
	})
}

// scratch is space for query results, reused so that no system allocates per tick.
type scratch struct {
	hits     []qcam.Hit
	owners   []uint64
	enemies  []qcam.Enemy
	subjects []qcam.Subject
}

var scratchSpace = components.NewResource("Scratch", scratch{})
