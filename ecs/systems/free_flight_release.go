//go:build release

package systems

import "github.com/yohamta/donburi"

// A release build has no free camera, so its three steps do nothing.

func gateFreeCameras(donburi.World) {}
func flyFreely(donburi.World)       {}
func swapCameras(donburi.World)     {}
