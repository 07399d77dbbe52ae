//go:build release

package scenes

import "github.com/yohamta/donburi"

// spawnFreeCamera does nothing: a release build has no free camera.
func (s *Scene) spawnFreeCamera(donburi.World) {}
