package qcam

import "github.com/go-gl/mathgl/mgl64"

// CameraInput is one tick of the game, as a [Camera] needs it, in the camera's
// Space. Only Feet and Aspect are required.
type CameraInput struct {
	Target     uint64     // names what is followed; when it changes, the view blends to the new one
	Feet       mgl64.Vec3 // the target's position
	ScalePivot bool       // the arm's offset follows Height, as the chest does
	Height     float64    // of the target; 0 is the height in the camera's [TargetConfig]
	Up         mgl64.Vec3 // the target's, which the horizon turns to smoothly; zero is the Space's
	Velocity   mgl64.Vec3 // the target's own, a second; only recentring reads it
	Carried    mgl64.Vec3 // the velocity with which the ground carries it, through a jump too; the pivot does not lag behind that
	Airborne   bool       // the target is jumping or falling
	Landed     float64    // seconds of the world since it landed, or 0 if not known; with it a distant view rises alike at any frame rate
	Facing     mgl64.Vec3 // the way that a vehicle points, for the chase part; zero on foot
	Front      mgl64.Vec3 // the way that the target faces, for Recentre; zero is Facing, or else the way that it last walked
	Strafing   bool       // it faces something other than the way that it moves
	Track      mgl64.Vec3 // the axis along which alone it moves, which a side-on view looks across; zero if it is free

	Aspect float64 // the window's width over its height
	Split  bool    // the view is one of several on a screen, and is kept from 70° to 115° wide

	Mouse        mgl64.Vec2 // pixels moved, right and down
	Stick        mgl64.Vec2 // the look stick's tilt, right and down
	Wheel        float64    // notches up
	Aim          bool       // held
	SwapShoulder bool       // pressed on this tick
	LockOn       bool       // pressed on this tick
	Skip         bool       // pressed on this tick, to end a sequence
	Recentre     bool       // pressed on this tick, to swing the view behind the target
	Paused       bool       // the world stands still: sequences, shake and the pivot's lag wait, and looking goes on
	TimeScale    float64    // the world's seconds in one of dt's, which those follow; 0 means 1

	Enemies  []Enemy   // that can be locked on to, each with an Owner of its own that is not 0
	Subjects []Subject // that framing keeps on screen
	Impulses []Impulse // that began on this tick
	Movers   []Mover   // scenery in motion, which the arm comes in ahead of
	Level    Level
}

// worldDT returns the seconds that pass in the world on this tick.
func (x *Context) worldDT() float64 {
	switch {
	case x.Input.Paused:
		return 0
	case x.Input.TimeScale > 0:
		return elapsed(x.DT * x.Input.TimeScale)
	}
	return x.DT
}

// carriedStep returns how far the ground carried the target on this tick.
func (c *Camera) carriedStep() mgl64.Vec3 {
	step := c.frame.velocityIn(c.Context.Input.Carried).Mul(c.Context.DT)
	if !finite(step.Len()) {
		return mgl64.Vec3{}
	}
	return step
}
