package main

import (
	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/qcam"
)

const (
	strikeReach, guardReach, rideReach = 2.2, 1.3, 2.5 // metres between feet

	knockSpeed = 14  // m/s
	guardRest  = 1.2 // seconds after a blow, given or taken
)

// nearest returns the entity with a component that is nearest to another, within some metres, or donburi.Null.
func nearest[T any](w donburi.World, from donburi.Entity, component *donburi.ComponentType[T], within float64) (found donburi.Entity) {
	components.Each(w, component, func(entity donburi.Entity, _ *T) {
		if distance := wayBetween(w, from, entity).Len(); distance < within {
			found, within = entity, distance
		}
	})
	return found
}

func wayBetween(w donburi.World, from, to donburi.Entity) mgl64.Vec3 {
	return relations.WorldPose(w, to).Position.Sub(relations.WorldPose(w, from).Position)
}

// heading is the level direction from one entity to another.
func heading(w donburi.World, from, to donburi.Entity) mgl64.Vec3 {
	return qcam.Angles{Yaw: qcam.AnglesToward(wayBetween(w, from, to)).Yaw}.Forward()
}

// hit takes a point of a victim's health, makes it flash, knocks it back, and removes it at none.
func hit(w donburi.World, attacker, victim donburi.Entity, health *int) {
	*health--
	*components.Ensure(w, victim, flash) = flashSeconds
	components.Get(w, victim, components.Character).State.Knock = heading(w, attacker, victim).Mul(knockSpeed)
	components.Impulses.Of(w).Add(qcam.Impulse{Position: relations.WorldPose(w, victim).Position, Direction: heading(w, attacker, victim), Strength: 1.5})
	if *health <= 0 {
		relations.Despawn(w, victim)
	}
}

func actHeroes(w donburi.World) {
	components.Each(w, hero, func(player donburi.Entity, _ *heroData) {
		frame := components.Frame.Of(w).Seat(components.SeatOf(w, player))
		if frame.Paused {
			return
		}
		components.Get(w, player, components.Character).Crouch = frame.Input.Down(crouch)
		switch {
		case frame.Pressed(ride):
			toggleRiding(w, player)
		case frame.Pressed(strike):
			swingSword(w, player)
		}
	})
}

// swingSword turns a hero to the nearest guard in reach, if there is one, and hits it.
func swingSword(w donburi.World, player donburi.Entity) {
	components.Ensure(w, player, components.Animation).PlayOnce("Strike", 0.05)
	victim := nearest(w, player, guard, strikeReach)
	if g := components.Get(w, victim, guard); g != nil {
		components.Get(w, player, components.Transform).Rotation = qcam.AnglesToward(heading(w, player, victim)).Rotation()
		g.rest = guardRest
		hit(w, player, victim, &g.Health)
	}
}

func toggleRiding(w donburi.World, player donburi.Entity) {
	if _, riding := relations.MountOf(w, player); riding {
		relations.Dismount(w, player)
	} else if mount := freeHorseBy(w, player); mount != donburi.Null {
		_ = relations.Mount(w, player, mount, saddle) // both are alive, and neither carries the other
	}
}

func freeHorseBy(w donburi.World, player donburi.Entity) donburi.Entity {
	if mount := nearest(w, player, horse, rideReach); len(relations.Riders(w, mount)) == 0 {
		return mount
	}
	return donburi.Null
}

// waitsWhereAHeroReturns reports a guard that would strike a missing hero as soon as it is back.
func waitsWhereAHeroReturns(w donburi.World, entity donburi.Entity) bool {
	respawn := components.Respawn.Of(w)
	for seat := range components.Frame.Of(w).Seats() {
		if respawn.AbsenceIn(seat).Absent {
			return relations.WorldPose(w, entity).Position.Sub(respawn.At).Len() < 2*strikeReach
		}
	}
	return false
}

// actGuards chases the nearest hero in sight, and hits one in reach.
func actGuards(w donburi.World) {
	frame := components.Frame.Of(w)
	components.Each(w, guard, func(entity donburi.Entity, g *guardData) {
		intent, prey := components.Get(w, entity, components.Intent), nearest(w, entity, hero, g.Sight)
		*intent = components.IntentData{}
		g.rest = max(g.rest-frame.DT, 0)
		if waitsWhereAHeroReturns(w, entity) {
			g.rest = guardRest
		}
		switch {
		case frame.Paused || g.rest > 0 || prey == donburi.Null:
		case wayBetween(w, entity, prey).Len() > guardReach:
			intent.Move = heading(w, entity, prey)
		default:
			g.rest = guardRest
			components.Ensure(w, entity, components.Animation).PlayOnce("Strike", 0.05)
			own := components.Get(w, prey, hero)
			hit(w, entity, prey, &own.Health)
			if own.Health <= 0 {
				tell(w, prey, beaten)
			}
		}
	})
}
