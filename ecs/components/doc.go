// Package components holds the game's data: Donburi components, and resources,
// of which a world has one each. It has no behaviour beyond a few helpers that
// step round Donburi's traps.
//
//   - Make and find entities: [Spawn], [With], [Each], [First], [Get].
//   - Read the tick: [Frame], [Events]. Pause or slow it: [Time]. Declare your own state: [NewResource].
//   - Place and show things: [Transform], [WorldTransform], [Appearance], [Collider]; [Model] and [Animation].
//   - Change their looks: [Tint], [Hidden], and the world's [Sky].
//   - Make them move: [Character], [Body], [Hinge], [Mover].
//   - Make them heard: [Sound].
//   - Cameras: [Camera], [Tracking], and a component for each part, such as [Arm] and [Detour]; [EditCamera] for all at once.
//
// Links between entities are stored here, but changed only through package relations.
//
// Struct tags drive the inspector and the profile files: `range:"0,20"` gives a
// slider's ends, `unit:"m"` its unit, and `tune:"-"` hides a field.
// `save:"-"` leaves one out of saves.
package components
