package qcam

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// Subject is something to keep on screen.
type Subject struct {
	Position mgl64.Vec3
	Radius   float64 // metres
	Weight   float64 // its pull on the centre of the frame; with 0 it is left out
}

func (s *Subject) counts() bool {
	return s.Weight > 0 && finite(s.Weight) && s.Radius >= 0 && finite(s.Radius) && finite(s.Position.LenSqr())
}

// fitting frames subjects from behind a pivot.
type fitting struct {
	pivot    Pose // turned as the view is
	aspect   float64
	usable   float64 // the share of the screen's width and height inside the margin
	subjects []Subject
}

// distance returns how far behind the pivot the eye must be to hold them all.
func (f *fitting) distance(fov float64) (least float64) {
	slopeY := halfTangent(fov) * f.usable
	for i := range f.subjects {
		if s := &f.subjects[i]; s.counts() {
			at := f.pivot.ToLocal(s.Position)
			for k, slope := range [2]float64{slopeY * f.aspect, slopeY} {
				least = max(least, at[2]+(math.Abs(at[k])+s.Radius*math.Hypot(1, slope))/slope)
			}
		}
	}
	return least
}

// fov returns the narrowest field of view that holds them all from a distance.
func (f *fitting) fov(distance float64) float64 {
	const widest = 1.55 // radians from the axis: just short of straight aside
	slopeY := 0.0
	for i := range f.subjects {
		if s := &f.subjects[i]; s.counts() {
			at := f.pivot.ToLocal(s.Position)
			for k, stretch := range [2]float64{f.aspect, 1} {
				aside, ahead := math.Abs(at[k]), distance-at[2]
				angle := math.Atan2(aside, ahead) + math.Asin(min(s.Radius/max(math.Hypot(aside, ahead), tiny), 1))
				slopeY = max(slopeY, math.Tan(min(angle, widest))/stretch/f.usable)
			}
		}
	}
	return fovOf(slopeY)
}

// settle eases x toward a goal with a lag in seconds, and ends exactly on it.
func settle(x, goal, lag, dt float64) float64 {
	if left := lagged(x-goal, 0, dt, lag); math.Abs(left) > restDistance {
		return goal + left
	}
	return goal
}

func (c *checker) margin(field string, x float64) {
	c.require(x >= 0 && x <= 0.45, field, "must be from 0 to 0.45")
}
