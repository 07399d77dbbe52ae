// Package collide answers exact sphere sweeps, overlaps and closest-point
// queries against boxes, spheres, capsules and two-sided triangle meshes.
// [World] implements [qcam.World].
//
//   - Make a shape: [Box], [Sphere], [Capsule], or [NewMesh] and [Mesh.Shape].
//   - Place it: [World.Add], [World.Move], [World.Remove]; with an engine's matrix, [World.Place].
//   - Ask: [World.SweepSphere], [World.SweepAll], [World.Closest], [World.Overlaps].
//   - Walk a mesh's triangles, for drawing: [Mesh.Cull].
//
// Boxes, spheres and capsules are solid. A mesh is a surface: it has no inside.
// Answers are computed in float64; float32 is used only for boxes that are
// rounded outward. Queries allocate nothing, and any number may run at once
// while no goroutine changes the world.
package collide
