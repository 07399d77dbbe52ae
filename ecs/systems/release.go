//go:build release

package systems

import "github.com/yohamta/donburi"

// A release build has no free camera and no inspector, so their steps do nothing.

func gateFreeCameras(donburi.World) {}
func flyFreely(donburi.World)       {}
func swapCameras(donburi.World)     {}
func runInspector(donburi.World)    {}
func author(donburi.World)          {}

func looksPastInspector(donburi.World) bool { return false }
