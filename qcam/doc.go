// Package qcam is third-person camera maths for any engine. It depends only on
// mathgl. Units are metres, seconds and degrees; Y is up, and an unrotated
// camera looks along −Z. A [Camera] also works in other units and axes: see [Space].
//
// Every part is a plain value with no hidden state: copy it, feed it the same
// input, and it gives the same bits. Settings live in a Config with a Validate
// method, and [NewCamera] holds every part's defaults. No part allocates on a valid tick, and a part
// with bad settings passes its input through. None is safe for concurrent use,
// but separate values share nothing.
//
// By task:
//
//   - The game's whole camera: [Camera], from [NewAgileCamera], [NewGuardedCamera] or package profile.
//   - Keep the player in view beside walls: its parts [Detour], [Slim] and [InFrame].
//   - Walk under it, and on walls or planets: [Camera.Steer], [CameraInput].
//   - Save it, or move the origin: [Camera.MarshalBinary], [Camera.Shift].
//   - Add a mode or a part to it: [Camera.Submit], [Stages], [Part].
//   - A smaller camera that never clips: [Rig].
//   - Connect your physics: [World] and [Scenery]; or use package collide.
//   - Keep any pose out of walls: [Guard].
//   - Turn input into a view: [Orbit], [ArmShot], [SweepArm].
//   - Ease an arm: [LookAhead], [EvaluateSpringArm], [EvaluateCollisionAvoidance].
//   - Choose and blend between modes: [Manager].
//   - Follow softly: [Damping], [Recentring].
//   - Shots: [Shoulder], [LockOn], [Framing], [ZoneTracker], [Heading], [Shake].
//   - Capture the mouse, and fly: [Cursor], [FlightGate], [Flight].
//   - Draw: [View], [View.Matrices32], [Pose.ViewMatrix], [View.ProjectionMatrix].
package qcam
