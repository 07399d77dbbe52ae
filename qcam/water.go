package qcam

import "github.com/go-gl/mathgl/mgl64"

// water is what a camera knows of the water round it.
type water struct {
	diving   bool   `save:"diving"` // the target is wholly under
	wet      bool   `save:"wet"`    // and after that, until the eye has risen clear
	eyeUnder bool   `save:"eyeUnder"`
	lift     spring `save:"lift"` // metres by which the eye is raised; negative in a dive
}

// Underwater reports whether the eye was in water after the last update. See [Level].
func (c *Camera) Underwater() bool { return c.Context.water.eyeUnder }

// avoidWater eases the chosen eye up over water or, once the target is wholly under, down into it.
func (c *Camera) avoidWater() {
	const lag, mouth, clearances = 0.13, 0.9, 2 // seconds; a share of the target's height
	x, w := &c.Context, &c.Context.water
	if !c.mindsWater() || !x.Shot.HasPivot {
		*w = water{}
		return
	}
	height, clearance := c.Target.Height*x.size, clearances*c.waterClearance()
	if w.diving {
		height *= mouth // so that bobbing at the surface does not dip the eye
	}
	surface, under := x.surfaceOver(x.Feet.Add(worldUp.Mul(height)))
	eye, goal := x.Shot.Position, 0.0
	if w.diving = under; under {
		goal = min(surface-clearance-eye[1], 0)
	} else {
		for _, point := range [...]mgl64.Vec3{x.Shot.Pivot, lerpVec(x.Shot.Pivot, eye, 0.5), eye} {
			goal = max(goal, c.riseOverWater(mgl64.Vec3{point[0], eye[1], point[2]}, clearance))
		}
	}
	w.lift.toward(goal, lag, x.easingTime(true))
	if lift := w.lift.value * (1 - c.Manager.freedom); lift != 0 {
		x.Shot = x.Shot.lifted(lift)
	}
	w.wet = w.diving || w.wet && c.riseOverWater(x.Shot.Position, c.waterClearance()) > 0
}

// lifted moves the eye up, and pitches the view only if the pivot would leave the screen.
func (s Shot) lifted(by float64) Shot {
	const share = 0.35                                      // of the field of view
	angles, behind := s.Angles(), smoothstep(s.ArmLength()) // from within the head there is no pivot to see
	s.Position[1] += by
	if pitch := approach(s.armAngles().Pitch, angles.Pitch, share*s.FOV); pitch != angles.Pitch {
		s.Rotation = Angles{angles.Yaw, lerp(angles.Pitch, pitch, behind)}.Rotation().Mul(s.roll())
	}
	return s
}

// outOfWater keeps a dry eye dry, whatever the arm has done since it was chosen.
func (c *Camera) outOfWater(shot Shot) Shot {
	x := &c.Context
	if !c.mindsWater() || x.water.wet || c.Manager.freedom > 0 || !shot.HasPivot {
		return shot
	}
	clearance := c.waterClearance()
	shot.Position[1] += c.riseOverWater(shot.Position, clearance)
	shot.Pivot[1] += c.riseOverWater(shot.Pivot, clearance) // a wall brings the eye in toward it
	arm := SweepBetween(shot.Pivot, shot.Position, clearance/2)
	if hit, ok := x.waters().Sweep(arm); ok && !hit.StartedInside {
		if _, under := x.surfaceOver(shot.Position); under { // water that stands higher than the target is a wall
			shot.Position = arm.At(hit.Distance)
		}
	}
	return shot
}

func (c *Camera) mindsWater() bool { return c.Context.Input.Level.WaterLayers != 0 && works(&c.Guard) }
