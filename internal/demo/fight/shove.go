package fight

import (
	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/qcam"
)

const (
	shoveReach    = 1.6  // metres between feet
	shoveSpeed    = 16   // m/s, dying away over about 3 m
	shoveCooldown = 0.55 // seconds
	shoveImpulses = 8    // at most, from one shove: a camera feels no more at once
)

// shoveTarget is a fighter that can be knocked back on this tick.
type shoveTarget struct {
	entity donburi.Entity
	feet   mgl64.Vec3
	way    mgl64.Vec3 // from the last fighter that shoved it
	shoved bool
}

// shoveTargets is listed once a tick, since in a throng every fighter meets every other.
var shoveTargets = components.NewResource("ShoveTargets", shoveList{})

type shoveList struct{ list []shoveTarget }

// Shoving reports whether a character is in the first half of a shove, with its arms out.
func Shoving(w donburi.World, character donburi.Entity) bool {
	fighter := components.Get(w, character, components.Fighter)
	return fighter != nil && fighter.Cooldown > shoveCooldown/2
}

// Shove knocks back the fighters within reach of one who asks to.
func Shove(w donburi.World) {
	dt := components.Frame.Of(w).DT
	var targets []shoveTarget
	components.Each(w, components.Fighter, func(entity donburi.Entity, fighter *components.FighterData) {
		fighter.Cooldown = max(fighter.Cooldown-dt, 0)
		if intent := components.Get(w, entity, components.Intent); intent == nil || !intent.Shove || fighter.Cooldown > 0 {
			return
		}
		if targets == nil {
			targets = listShoveTargets(w)
		}
		from := relations.WorldPose(w, entity).Position
		landed := markShoved(targets, entity, from)
		fighter.Cooldown = shoveCooldown
		fighter.Landed += landed
		for range min(landed, shoveImpulses) {
			components.Impulses.Of(w).Add(qcam.Impulse{Position: from.Add(mgl64.Vec3{0, qcam.ChestHeight, 0}), Strength: 0.7})
		}
	})
	for _, target := range targets {
		if target.shoved {
			away := qcam.Angles{Yaw: qcam.AnglesToward(target.way).Yaw}.Forward()
			components.Get(w, target.entity, components.Character).State.Knock = away.Mul(shoveSpeed)
		}
	}
}

func listShoveTargets(w donburi.World) []shoveTarget {
	targets := shoveTargets.Of(w)
	targets.list = targets.list[:0]
	components.Each(w, components.Fighter, func(entity donburi.Entity, _ *components.FighterData) {
		if components.Get(w, entity, components.Character) != nil {
			targets.list = append(targets.list, shoveTarget{entity: entity, feet: relations.WorldPose(w, entity).Position})
		}
	})
	return targets.list
}

// markShoved marks the targets within reach of a fighter, and counts them.
func markShoved(targets []shoveTarget, fighter donburi.Entity, from mgl64.Vec3) (landed int) {
	for i := range targets {
		target := &targets[i]
		x, y, z := target.feet[0]-from[0], target.feet[1]-from[1], target.feet[2]-from[2]
		if x*x+y*y+z*z <= shoveReach*shoveReach && target.entity != fighter {
			target.way, target.shoved = mgl64.Vec3{x, y, z}, true
			landed++
		}
	}
	return landed
}
