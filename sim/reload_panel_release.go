//go:build release

package sim

import "github.com/yohamta/donburi"

func keepInspector(_, _ donburi.World) {}
