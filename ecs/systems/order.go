package systems

// The names of the systems, for [Schedule.InsertBefore] and [Schedule.InsertAfter].
const (
	Window        = "window"
	Inspector     = "inspector"
	Cursor        = "cursor"
	Profile       = "profile"
	Movement      = "movement"
	Physics       = "physics"
	Pickups       = "pickups"
	Respawn       = "respawn"
	Interpolation = "interpolation"
	Animation     = "animation"
	Propagation   = "propagation"
	Orbit         = "orbit"
	FreeFlight    = "free_flight"
	Follow        = "follow"
	Damping       = "damping"
	SpringArm     = "spring_arm"
	Avoidance     = "avoidance"
	Blend         = "blend"
	LookAhead     = "look_ahead"
	Guard         = "guard"
	Fade          = "fade"
	Selection     = "selection"
)

// NewSchedule returns the game's tick. Every name is present in release builds too.
func NewSchedule() *Schedule {
	return &Schedule{[]System{
		// Input becomes intent.
		{Window, trackWindow},
		{Inspector, runInspector},
		{Cursor, gateCursor},
		{Profile, cycleProfile},
		{Movement, steerPlayer},

		// The world moves, and is placed where it will be drawn.
		{Physics, stepPhysics},
		{Pickups, collectPickups},
		{Respawn, respawn},
		{Interpolation, interpolate},
		{Animation, animate},
		{Propagation, propagate},

		// The cameras look at it.
		{Orbit, orbit},
		{FreeFlight, flyFreely},
		{Follow, follow},
		{Damping, damp},
		{SpringArm, sweepArm},
		{Avoidance, avoid},
		{Blend, blendModes},
		{LookAhead, lookAhead},
		{Guard, guard},
		{Fade, fade},
		{Selection, selectCamera},
	}}
}
