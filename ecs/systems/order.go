package systems

import (
	"slices"

	"github.com/quell-go/quell/internal/demo/fight"
	"github.com/quell-go/quell/internal/play/events"
)

// The names of the systems, in the order in which they run, for [Schedule.InsertBefore] and [Schedule.InsertAfter].
const (
	Window        = "window"
	Inspector     = "inspector"
	Menu          = "menu"
	Cursor        = "cursor"
	Profile       = "profile"
	Movement      = "movement"
	Opponent      = "opponent"
	Shove         = "shove"
	Physics       = "physics"
	Pickups       = "pickups"
	Respawn       = "respawn"
	Interpolation = "interpolation"
	Riding        = "riding"
	Animation     = "animation"
	Propagation   = "propagation"
	Orbit         = "orbit"
	Recentring    = "recentring"
	Chase         = "chase"
	FreeFlight    = "free_flight"
	Follow        = "follow"
	OrbitShape    = "orbit_shape"
	Damping       = "damping"
	Shoulder      = "shoulder"
	Composition   = "composition"
	SpringArm     = "spring_arm"
	Avoidance     = "avoidance"
	FirstPerson   = "first_person"
	LockOn        = "lock_on"
	Aim           = "aim"
	Framing       = "framing"
	Zones         = "zones"
	Shots         = "shots"
	Blend         = "blend"
	LookAhead     = "look_ahead"
	Detour        = "detour"
	Slim          = "slim"
	Sway          = "sway"
	Shake         = "shake"
	Guard         = "guard"
	InFrame       = "in_frame"
	Fade          = "fade"
	Selection     = "selection"
	Events        = "events"
)

// NewSchedule returns the game's tick. Every name is present in release builds too.
func NewSchedule() *Schedule {
	return &Schedule{slices.Concat(
		// Input becomes intent.
		plain([]System{{Window, trackWindow}, {Inspector, runInspector}, {Menu, runMenu}, {Cursor, gateCursor}}...),
		stages(Profile, Profile),
		plain([]System{
			{Movement, steerPlayer},
			{Opponent, fight.Steer},
			{Shove, fight.Shove},

			// The world moves, and is placed where it will be drawn.
			{Physics, stepPhysics},
			{Pickups, collectPickups},
			{Respawn, respawn},
			{Interpolation, interpolate},
			{Riding, seatRiders},
			{Animation, animate},
			{Propagation, propagate},
		}...),

		// The rest of qcam.Stages, in its order, which is that of the names above.
		stages(Orbit, Chase),
		plain(System{FreeFlight, flyFreely}),
		stages(Follow, Sway),
		plain(shakeSystem()),
		stages(Guard, InFrame),
		plain(fadeSystem(), System{Selection, selectCamera}, System{Events, events.Publish}),
	)}
}
