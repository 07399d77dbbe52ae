// Package qcam is a third-person camera for any engine. It depends only on mathgl.
//
// Most programs need five types, and each has an example:
//
//   - [Camera] is the whole camera, as one value. Start with [NewAgileCamera].
//   - [CameraInput] is one frame of your game: where the target is, and how the mouse moved.
//   - [World] is your physics: two queries. Implement it, or use package collide.
//   - [Scenery] is a World with a filter, which lets the camera pass through the target.
//   - [View] is what you draw: a pose and a lens.
//
// Make a camera once, and update it on every frame:
//
//	camera := qcam.NewAgileCamera()
//
//	in := qcam.CameraInput{Feet: feet, Mouse: mouse, Aspect: 16.0 / 9}
//	view := camera.Update(in, qcam.Scenery{World: world}, dt)
//	viewMatrix, projection := view.Matrices32(500)
//
// Units are metres, seconds and degrees; Y is up, and an unrotated camera looks
// along −Z. For other units and axes, set the camera's [Space].
//
// # More from a Camera
//
//   - Load its settings from a file: package profile.
//   - Read and change them by name: [Camera.Settings], [Camera.Set].
//   - Point it: [Camera.Look].
//   - Walk under it: [Camera.Steer].
//   - Save it, or move the origin: [Camera.MarshalBinary], [Camera.Shift].
//   - Add a mode or a part: [Camera.Submit], [Stages], [Part].
//
// # Without a Camera
//
// These work alone, in a camera of your own:
//
//   - Keep any pose out of walls: [Guard].
//   - Turn input into a shot: [Orbit], [ArmShot], [SweepArm].
//   - Ease an arm: [LookAhead], [EvaluateSpringArm], [EvaluateCollisionAvoidance].
//   - Choose and blend between modes: [Manager].
//   - Follow softly: [Damping], [Recentring].
//   - Place or move the shot: [Shoulder], [LockOn], [Framing], [ZoneTracker], [Shake].
//   - Keep the walking direction across a cut: [Heading].
//   - Capture the mouse, and fly: [Cursor], [FlightGate], [Flight].
//
// # Rules
//
// A Camera and each of its parts is a plain value: copy it, feed it the same
// input, and it gives the same bits. Settings live in a Config with a Validate
// method, and [NewCamera] holds every part's defaults. No part allocates on a
// valid tick, and a part with bad settings passes its input through. None is
// safe for concurrent use, but separate values share nothing.
package qcam
