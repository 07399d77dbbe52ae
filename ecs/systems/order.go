package systems

import (
	"github.com/quell-go/quell/internal/demo/fight"
	"github.com/quell-go/quell/internal/state/events"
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
	TopDown       = "top_down"
	SideOn        = "side_on"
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
	Confiner      = "confiner"
	Guard         = "guard"
	InFrame       = "in_frame"
	Cutaway       = "cutaway"
	Fade          = "fade"
	Selection     = "selection"
	Events        = "events"
)

// NewSchedule returns the game's tick. Every name is present in release builds too.
func NewSchedule() *Schedule {
	return &Schedule{[]scheduled{
		// Input becomes intent.
		system(Window, trackWindow),     // notes its size, and folds the help
		system(Inspector, runInspector), // edits components from the panel
		system(Menu, runMenu),           // lets an open menu take the input
		system(Cursor, gateCursor),      // captures and frees the mouse
		stage(Profile, lendProfile),     // changes to the player's profile, or a zone's
		system(Movement, steerPlayer),   // turns the controls into each player's Intent
		system(Opponent, fight.Steer),   // writes the demo opponent's Intent
		system(Shove, fight.Shove),      // knocks fighters back

		// The world moves, and is placed where it will be drawn.
		system(Physics, stepPhysics),       // moves characters, props and movers in fixed steps
		system(Pickups, collectPickups),    // removes what a player touches
		system(Respawn, respawn),           // removes what has fallen, and brings players back
		system(Interpolation, interpolate), // places bodies between two steps
		system(Riding, seatRiders),         // puts riders in their saddles
		system(Animation, animate),         // plays clips, and swings limbs
		system(Propagation, propagate),     // finds each WorldTransform, and moves colliders there

		// The player points the camera.
		stage(Orbit, orbit),               // turns and zooms by look input
		stage(Recentring, recentre),       // turns back behind a moving target
		stage(Chase, chase),               // turns after a vehicle's heading
		amidStages(FreeFlight, flyFreely), // flies the development camera

		// The arm takes shape.
		stage(Follow, follow),         // starts the shot, at full length
		stage(OrbitShape, nil),        // fits length and lens to the pitch
		stage(Damping, nil),           // lets the pivot trail
		stage(Shoulder, swapShoulder), // shifts it to one side
		stage(Composition, nil),       // places the pivot on the screen

		// Parts submit modes.
		stage(SpringArm, nil),         // the arm, plain or eased
		stage(Avoidance, nil),         // the arm that avoids and fades
		stage(FirstPerson, nil),       // the view from the head
		stage(TopDown, nil),           // the view from above
		stage(SideOn, nil),            // the view from one side
		stage(LockOn, lockOn),         // the view that holds an enemy
		stage(Aim, aim),               // the view over the shoulder
		stage(Framing, frameSubjects), // the view that holds a group
		stage(Zones, enterZones),      // a zone's fixed camera
		stage(Shots, playShots),       // the take that a sequence has reached

		// One shot is chosen, eased, shaken and made safe.
		stage(Blend, reportBlend), // chooses among the modes
		stage(LookAhead, nil),     // shortens the arm before a wall comes
		stage(Detour, nil),        // rises and slides round walls
		stage(Slim, nil),          // steps out from behind a post
		stage(Sway, nil),          // wanders, as if held by hand
		stage(Shake, shake).between(addLandings, clearImpulses), // answers impulses
		stage(Confiner, confine),                                // keeps the eye in the level's boxes
		stage(Guard, nil),                                       // makes the shot a View whose lens is clear
		stage(InFrame, nil),                                     // keeps the target on screen
		stage(Cutaway, nil),                                     // opens a window through what hides it
		stage(Fade, requestFades).between(nil, easeFades),       // fades what is in the way

		// The tick ends.
		system(Selection, selectCamera), // leaves one camera active in each seat
		system(Events, events.Publish),  // lists what happened, for the next tick
	}}
}
