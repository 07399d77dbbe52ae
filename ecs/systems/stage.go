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

// stage returns the system that runs one of qcam's stages for every tracking camera.
func stage(name string) System {
	stages := qcam.Stages()
	return wrap(stages[stageIndex(stages, name)], wrappers[name])
}

// stagesBetween returns the systems of the stages after one and before another.
func stagesBetween(after, before string) (list []System) {
	stages := qcam.Stages()
	for _, s := range stages[stageIndex(stages, after)+1 : stageIndex(stages, before)] {
		list = append(list, stage(s.Name))
	}
	return list
}

func stageIndex(stages []qcam.Stage, name string) int {
	return slices.IndexFunc(stages, func(s qcam.Stage) bool { return s.Name == name })
}

func wrap(s qcam.Stage, around wrapper) System {
	if around == nil {
		around = func(_ donburi.World, _ donburi.Entity, c *qcam.Camera, run func(*qcam.Camera)) { run(c) }
	}
	return System{s.Name, func(w donburi.World) {
		dt := realDT(w)
		components.Each(w, components.Tracking, func(entity donburi.Entity, _ *components.TrackingData) {
			components.EditCamera(w, entity, func(c *qcam.Camera) {
				c.Context.DT = dt
				around(w, entity, c, s.Run)
				for _, issue := range c.Context.Issues {
					components.Warn(w, issue.Error())
				}
				c.Context.Issues = nil
			})
		})
	}}
}

// scratch is space for query results, reused so that no system allocates per tick.
type scratch struct {
	hits     []qcam.Hit
	owners   []uint64
	enemies  []qcam.Enemy
	subjects []qcam.Subject
}

var scratchSpace = components.NewResource("Scratch", scratch{})
