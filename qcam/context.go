package qcam

import "github.com/go-gl/mathgl/mgl64"

// Context is the tick that a [Camera]'s stages work on. The follow stage starts
// it afresh, the stages after it refine Shot, and the guard stage makes that the
// View. All but Input is in metres with Y up, whatever the camera's Space.
//
// A stage of your own may write Shot. Before "spring_arm" that shapes the arm, and
// after "blend" it changes what is shown. Anywhere else it is a [DroppedWrite].
type Context struct {
	Input   CameraInput
	Scenery Scenery // what blocks the camera
	DT      float64 // seconds

	Ready     bool // false while a bad value holds the view still
	Started   bool // false makes the next tick a cut
	Cut       bool // nothing may ease across this tick
	NewTarget bool // the target changed on this tick: parts but the detour start afresh, and the view blends over

	Feet         mgl64.Vec3 // the target's position
	AnchorHeight float64    // metres from there to its chest
	Centred      Shot       // the orbit at full length
	Desired      Shot       // and with its side offset
	Shot         Shot
	View         View // as last shown
	Report       ArmReport
	Heading      Heading
	Issues       Issues // bad settings and input met so far, each named in full, such as "arm.length"

	left           left     `save:"-"`
	framed         bool     `save:"-"` // the View has had the turn that keeps the target in frame
	inCallersSpace bool     `save:"-"` // an update is converting its input and its view
	zoneExit       zoneExit `save:"zoneExit"`

	chosen         Shot       `save:"chosen"` // the manager's, before any scenery has moved it
	stature        stature    `save:"stature"`
	water          water      `save:"water"`
	dodge          dodge      `save:"dodge"`
	target         uint64     `save:"target"`
	changingTarget bool       `save:"changingTarget"` // the blend to it is under way
	size           float64    `save:"size"`           // the target's height, over the one that the settings are for
	lean           mgl64.Vec3 `save:"lean"`           // from the target's real feet to Feet, while up is still turning
}

// ArmReport is what the arm did on this tick, for plots and audits.
type ArmReport struct {
	Desired, Target, Adjusted float64 // lengths in metres
	Radius                    float64 // of the probe
	Hit                       Hit     // what it met, if Blocked
	Blocked                   bool
	Recovering, Fading        bool
	Issues                    Issues
}

// Anchor returns the point inside the target from which the camera must see it.
func (x *Context) Anchor() mgl64.Vec3 { return x.Feet.Add(mgl64.Vec3{0, x.AnchorHeight, 0}) }

// fresh reports whether parts should forget the ticks before this one.
func (x *Context) fresh() bool { return x.Cut || x.NewTarget }

// easingTime is the dt for a part that eases. On a fresh start it is long enough to reach any goal.
func (x *Context) easingTime(started bool) float64 {
	const settled = 1e9 // seconds
	if x.fresh() || !started {
		return settled
	}
	return x.DT
}

// usable reports a part's first issue, and returns whether it had none.
func (x *Context) usable(key string, issues Issues) bool {
	if len(issues) == 0 {
		return true
	}
	first := issues[0]
	first.Field = key + "." + first.Field
	x.Issues = append(x.Issues, first)
	return false
}

// withLens completes a shot with the window's shape and the set near plane.
func (c *Camera) withLens(shot Shot) View {
	return View{Shot: shot, Aspect: c.Context.View.Aspect, Near: c.Orbit.Config.Near}
}
