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

// cameraStage is one of qcam's stages, and what the game adds to it. Each may be nil.
type cameraStage struct {
	run           func(*qcam.Camera)
	around        wrapper             // for each camera
	before, after func(donburi.World) // once, for all of them
}

// stage returns the system that runs qcam's stage of a name.
func stage(name string, around wrapper) scheduled {
	all := qcam.Stages()
	run := all[slices.IndexFunc(all, func(s qcam.Stage) bool { return s.Name == name })].Run
	return scheduled{System: System{Name: name}, stage: cameraStage{run: run, around: around}}
}

// amidStages returns a system that touches no tracking camera, so that the stages on either side of it can run as one.
func amidStages(name string, run func(donburi.World)) scheduled {
	return scheduled{System: System{Name: name}, stage: cameraStage{before: run}}
}

func (s scheduled) between(before, after func(donburi.World)) scheduled {
	s.stage.before, s.stage.after = before, after
	return s
}

var lastStage = stage(Fade, nil)

// catchUp lets each camera take in what was written to its shot after its last stage. No time passes.
func catchUp(w donburi.World) { runStages(w, 0, lastStage) }

// runStages takes each tracking camera through neighbouring stages at once, so that it is gathered from its components only once.
func runStages(w donburi.World, dt float64, list ...scheduled) {
	for i := range list {
		if before := list[i].stage.before; before != nil {
			before(w)
		}
	}
	paused, pace := components.Frame.Of(w).Paused, timeScale(w)
	components.Each(w, components.Tracking, func(entity donburi.Entity, _ *components.TrackingData) {
		components.EditCamera(w, entity, func(c *qcam.Camera) {
			c.Context.DT, c.Context.Input.Paused, c.Context.Input.TimeScale = dt, paused, pace
			syncLock(w, entity, c)
			for i := range list {
				if stage := &list[i].stage; stage.around != nil {
					stage.around(w, entity, c, stage.run)
				} else if stage.run != nil {
					stage.run(c)
				}
			}
			for _, issue := range c.Context.Issues {
				components.Warn(w, issue.Error())
			}
			c.Context.Issues = nil
		})
	})
	for i := range list {
		if after := list[i].stage.after; after != nil {
			after(w)
		}
	}
}

// scratch is space for query results, reused so that no system allocates per tick.
type scratch struct {
	hits      []qcam.Hit
	owners    []uint64
	enemies   []qcam.Enemy
	subjects  []qcam.Subject
	movers    []qcam.Mover
	confiners []qcam.Confiner
	visitor   visitor
}

var scratchSpace = components.NewResource("Scratch", scratch{})
