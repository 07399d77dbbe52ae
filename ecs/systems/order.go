package systems

// The names of the systems, for [Schedule.InsertBefore] and [Schedule.InsertAfter].
const (
	Window        = "window"
	Inspector     = "inspector"
	Cursor        = "cursor"
	Profile       = "profile"
	Movement      = "movement"
	Opponent      = "opponent"
	Shove         = "shove"
	Physics       = "physics"
	Pickups       = "pickups"
	Respawn       = "respawn"
	Interpolation = "interpolation"
	Animation     = "animation"
	Propagation   = "propagation"
	Orbit         = "orbit"
	Recentring    = "recentring"
	FreeFlight    = "free_flight"
	Follow        = "follow"
	Damping       = "damping"
	Shoulder      = "shoulder"
	SpringArm     = "spring_arm"
	Avoidance     = "avoidance"
	LockOn        = "lock_on"
	Aim           = "aim"
	Framing       = "framing"
	Zones         = "zones"
	Blend         = "blend"
	LookAhead     = "look_ahead"
	Shake         = "shake"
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
		{Profile, changeProfile},
		{Movement, steerPlayer},
		{Opponent, steerOpponents},
		{Shove, shove},

		// The world moves, and is placed where it will be drawn.
		{Physics, stepPhysics},
		{Pickups, collectPickups},
		{Respawn, respawn},
		{Interpolation, interpolate},
		{Animation, animate},
		{Propagation, propagate},

		// The player points a camera.
		{Orbit, orbit},
		{Recentring, recentre},
		{FreeFlight, flyFreely},

		// Each tracking camera finds its pivot, and its parts submit modes.
		{Follow, follow},
		{Damping, damp},
		{Shoulder, shiftToShoulder},
		{SpringArm, sweepArm},
		{Avoidance, avoid},
		{LockOn, lockOn},
		{Aim, aim},
		{Framing, frameSubjects},
		{Zones, enterZones},

		// One shot is chosen, eased, shaken and made safe.
		{Blend, blendModes},
		{LookAhead, lookAhead},
		{Shake, shake},
		{Guard, guard},
		{Fade, fade},
		{Selection, selectCamera},
	}}
}
