package audit

import (
	"cmp"
	"fmt"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/sim"
)

// The lens at which comfort is defined.
const referenceFOV = 60

var referenceSize = [2]int{1280, 720}

// lens is a window and a field of view, with the turn of the wheel that gives it under one profile.
type lens struct {
	size       [2]int
	fov, wheel float64
	distant    bool // the profile keeps its own direction and distance
}

// referenceLens returns the lens at which a profile's comfort is measured: what
// the options pin, or else 16:9 and as near to 60° as the profile zooms.
func (a *auditor) referenceLens(profile string) (lens, error) {
	l := lens{size: cmp.Or(a.Size, referenceSize), fov: cmp.Or(a.FOV, referenceFOV)}
	game, err := sim.New(sim.Options{Loaded: a.Scene, Profile: profile})
	if err != nil {
		return l, err
	}
	game.Tick(0, input.State{})
	camera, _ := relations.ActiveCamera(game.World())
	orbit := components.Get(game.World(), camera, components.Orbit)
	if orbit == nil {
		return l, fmt.Errorf("%s: no camera follows the player, so there is nothing to audit", a.Scene.Name)
	}
	l.distant = keepsDistance(game.World(), camera)
	speed := components.CameraSettings.Of(game.World()).ZoomSpeed
	least, most := orbit.State.FOV, orbit.State.FOV
	if speed > 0 {
		least, most = orbit.Config.MinFOV, orbit.Config.MaxFOV
	}
	l.fov = mgl64.Clamp(l.fov, least, most)
	if a.FOV != 0 && l.fov != a.FOV {
		return l, fmt.Errorf("%s zooms from %g° to %g°, so it cannot be audited at -fov %g", profile, least, most, a.FOV)
	}
	if speed > 0 {
		l.wheel = (orbit.State.FOV - l.fov) / speed
	}
	return l, nil
}

// through returns the same walk, seen through a lens.
func (p plan) through(l lens) plan {
	p.size, p.wheel = l.size, l.wheel
	return p
}
