package systems

import (
	"math"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/internal/physics"
	"github.com/quell-go/quell/internal/bodies/walk"
)

const (
	physicsStep = 1.0 / 60 // seconds
	maxCatchUp  = 15       // steps in one tick; time beyond that is dropped
)

// stepping is the physics system's own state.
type stepping struct {
	ahead   float64       `save:"ahead"`   // steps by which the simulation leads the drawn time, from 0 to 1
	elapsed float64       `save:"elapsed"` // seconds of ticks since the last step
	walker  walk.Walker   `save:"-"`
	crowd   physics.Crowd `save:"-"`
	adopted []adoption    `save:"-"` // by entity id
	passed  []uint64      `save:"-"` // scratch space for Cast
}

var stepper = components.NewResource("Stepping", stepping{})

// stepPhysics runs fixed steps until the simulation has reached or passed the
// drawn time. Leading rather than trailing it saves a step of input lag.
func stepPhysics(w donburi.World) {
	adoptTransforms(w)
	steerMounts(w)
	components.Each(w, components.Character, func(entity donburi.Entity, character *components.CharacterData) {
		character.State.Landing = 0
		checkCharacter(w, entity, character)
	})
	s := stepper.Of(w)
	if !mirror.Of(w).watching {
		propagate(w) // on the first tick, there must be ground to stand on
	}
	if s.walker.Moves == nil {
		s.walker.Moves = mirror.Of(w).hasMoved
	}
	s.elapsed += components.Frame.Of(w).DT

	const rounding = 1e-6         // so that ticks of 1/60 s take exactly one step each
	into := s.ahead * physicsStep // seconds into this tick at which the next step begins
	s.ahead = max(s.ahead-components.Frame.Of(w).DT/physicsStep, -maxCatchUp)
	for ; s.ahead < -rounding; s.ahead++ {
		components.Each(w, components.Motion, func(_ donburi.Entity, motion *components.MotionData) {
			motion.Previous = motion.Current
		})
		mirror.Of(w).clock += physicsStep
		stepMovers(w)
		stepBodies(w)
		stepCharacters(w, s, into)
		stepRiders(w)
		senseTouches(w)
		s.elapsed = 0
		into += physicsStep
	}
	if s.ahead < rounding {
		s.ahead = 0
	}
}

func stepMovers(w donburi.World) {
	components.Each(w, components.Mover, func(entity donburi.Entity, mover *components.MoverData) {
		motion := components.Get(w, entity, components.Motion)
		leg := mover.Seconds + mover.Pause
		if !(mover.Seconds > 0 && mover.Pause >= 0 && leg < math.MaxFloat64) {
			components.Warn(w, "a mover needs seconds above 0 and a pause of 0 or more; it stands still")
			return
		}
		mover.Clock = math.Mod(mover.Clock+physicsStep, 2*leg)
		share := (1 - math.Cos(math.Pi*min(math.Mod(mover.Clock, leg)/mover.Seconds, 1))) / 2
		if mover.Clock >= leg {
			share = 1 - share
		}
		motion.Current.Position = mover.From.Add(mover.To.Sub(mover.From).Mul(share))
		place(w, entity, motion.Current)
	})
}

func stepBodies(w donburi.World) {
	space := physics.Of(w)
	space.Step(w, physicsStep)
	components.Each(w, components.Body, func(entity donburi.Entity, body *components.BodyData) {
		if pose, ok := space.Pose(body.ID); ok && pose.Finite() {
			motion := components.Ensure(w, entity, components.Motion)
			if hinge := components.Get(w, entity, components.Hinge); hinge != nil {
				hinge.Open += math.Remainder(pose.Angles().Yaw-motion.Current.Angles().Yaw, 360)
			}
			motion.Current = pose
			place(w, entity, pose)
		}
	})
}
