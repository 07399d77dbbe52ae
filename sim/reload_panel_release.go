//go:build release

package sim

import "github.com/yohamta/donburi"

func keepTools(_, _ donburi.World) {}
