package qcam

import "github.com/go-gl/mathgl/mgl64"

// forecast works out the longest arm from which every foreseen wall can still be reached in time.
type forecast struct {
	config  LookAheadConfig
	scenery Scenery
	pivot   mgl64.Vec3
	angles  Angles
	radius  float64 // of the probe
	body    float64 // the radius with which the pivot stops at walls
	room    float64 // round the pivot, at least
	allowed float64 // metres
}

// The moments that are tried, as shares of the horizon. They are closer
// together at first, where a miss would hurt most.
var (
	ownMoments    = []float64{0.12, 0.26, 0.42, 0.6, 0.8, 1}
	suddenMoments = []float64{0.2, 0.45}
)

// start fits the pivot under ceilings and beside walls, and narrows the probe
// to the room there: a probe that began in a wall could not see past it.
func (f *forecast) start(shot Shot, anchor mgl64.Vec3) Shot {
	const lookAround, keptOff = 2.5, 0.36 // metres
	room := f.scenery.room(anchor, lookAround)
	radius := max(min(max(f.radius+sweepSkin, keptOff), room-sweepSkin), sweepSkin)
	f.room = room - distance(anchor, shot.Pivot)
	if f.room < radius {
		shot, f.room = f.scenery.fitPivot(shot, anchor, radius), radius
	}
	f.radius, f.body = min(f.radius, radius-sweepSkin), radius-sweepSkin/2
	return shot
}

func (f *forecast) explore(present motion, alert float64) {
	c := &f.config
	c.SuddenTurn, c.SuddenStep = alert*c.SuddenTurn, alert*c.SuddenStep
	if present != (motion{}) {
		f.try(present, ownMoments, c.PlanSpeed)
	}
	// Turning left swings the arm to the right, and so does a step to the right.
	right := f.angles.Right()
	along := present.velocity.Sub(right.Mul(present.velocity.Dot(right)))
	for _, side := range [2]float64{-1, 1} {
		if alert == 0 || side*present.turn.Yaw >= c.SuddenTurn && side*present.velocity.Dot(right) >= c.SuddenStep {
			continue // the present motion already goes farther to this side
		}
		step, turn := max(c.SuddenStep, side*present.velocity.Dot(right)), max(c.SuddenTurn, side*present.turn.Yaw)
		f.try(motion{along.Add(right.Mul(side * step)), Angles{side * turn, present.turn.Pitch}}, suddenMoments, c.PullInSpeed)
	}
}

// try sweeps the arm where a motion would put it at each moment.
func (f *forecast) try(m motion, moments []float64, speed float64) {
	horizon := f.config.Horizon
	ahead := courseOf(f.pivot, f.angles, m, horizon*moments[len(moments)-1], f.body)
	if travel := &ahead.travel; travel.Length > tiny && travel.Length+travel.Radius > f.room {
		travel.Length = f.scenery.reach(*travel) // the pivot stops at walls, as the player will
	}
	previous := 0.0
	for _, share := range moments {
		// A wall found now began, on average, halfway from the last moment.
		time := share * horizon
		slack := speed * (previous + time) / 2
		previous = time
		if slack >= f.allowed {
			return
		}
		then := ahead.at(time)
		arm := Sweep{Origin: then.origin, Direction: then.angles.Forward().Mul(-1), Length: f.allowed - slack, Radius: f.radius}
		if free := f.scenery.reach(arm); free < arm.Length {
			f.allowed = free + slack
		}
	}
}
