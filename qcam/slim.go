package qcam

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// SlimConfig lets posts, poles and rails pass between the eye and the target,
// with no marking in the level. The guard then keeps the target in sight, rather
// than the whole arm clear. It needs the detour and guard parts.
type SlimConfig struct {
	Width   float64 `range:"0.02,1" unit:"m"` // of the widest thing that may pass
	MaxTime float64 `range:"0,2" unit:"s"`    // for which one may hide the chest
}

// DefaultSlimConfig returns the settings of the agile profile.
func DefaultSlimConfig() SlimConfig { return SlimConfig{Width: 0.25, MaxTime: 0.3} }

func (SlimConfig) defaults() SlimConfig { return DefaultSlimConfig() }

// Validate lists the fields that cannot be used.
func (c SlimConfig) Validate() Issues {
	check := configChecker()
	check.within("width", c.Width, 0.001, 100)
	check.notNegative("max_time", c.MaxTime)
	return check.issues
}

// Slim is what a camera knows of the slim thing in its way.
type Slim struct {
	waited float64 `save:"waited"` // seconds for which the arm has lain across it
	dodge  float64 `save:"dodge"`  // degrees by which the eye has stepped aside
	upward bool    `save:"upward"` // it steps over a rail, rather than beside a post
	hidden float64 `save:"hidden"` // seconds for which the chest has been out of sight
}

// slimWorld is a [World] whose sweeps pass through slim things.
type slimWorld struct {
	World
	width float64
	walls [4]Hit // the last that were found not to be slim, on this tick
	found int
}

// pastSlimThings returns the scenery without the things that may pass across the arm.
func (c *Camera) pastSlimThings() Scenery {
	scenery := c.Context.Scenery
	if scenery.World != nil && works(&c.Slim) {
		c.slimWorld = slimWorld{World: scenery.World, width: c.Slim.Config.Width}
		scenery.World = &c.slimWorld
	}
	return scenery
}

// SweepSphere implements [World]. It starts again beyond each slim thing, and
// checks with a line that it has skipped no wall.
func (w *slimWorld) SweepSphere(sweep Sweep, filter Filter) (Hit, bool) {
	const mostPassed = 4
	travelled := 0.0
	for passed := 0; travelled < sweep.Length; passed++ {
		hit, blocked := w.World.SweepSphere(Sweep{sweep.At(travelled), sweep.Direction, sweep.Length - travelled, sweep.Radius}, filter)
		if !blocked {
			break
		}
		hit.Distance += travelled
		if passed > 0 && hit.StartedInside { // it would have touched this sooner
			hit.Distance -= sweep.Radius
		}
		if passed == mostPassed || !w.isSlim(hit, filter) {
			return hit, true
		}
		travelled = hit.Distance + 2*sweep.Radius + 1.5*w.width
		// Coming back from the far side, the first thing must be slim too, or lie past the sweep's end.
		far, found := w.World.SweepSphere(Sweep{sweep.At(travelled), sweep.Direction.Mul(-1), travelled - hit.Distance, sweepSkin}, filter)
		if found && travelled-far.Distance < sweep.Length+sweep.Radius && !w.isSlim(far, filter) {
			return hit, true
		}
	}
	return Hit{}, false
}

// isSlim reports whether a thread could be passed round the thing that was hit:
// level, as round a post, or upright, as round a rail.
func (w *slimWorld) isSlim(hit Hit, filter Filter) bool {
	const samePlane, sameFace = 0.01, 1.5 // metres
	for _, wall := range w.walls[:min(w.found, len(w.walls))] {
		if apart := hit.Point.Sub(wall.Point); math.Abs(apart.Dot(wall.Normal)) < samePlane && apart.LenSqr() < sameFace*sameFace {
			return false
		}
	}
	level, length := split(hit.Normal.Cross(worldUp))
	if length < 1e-3 {
		level = mgl64.Vec3{1, 0, 0}
	}
	if w.encircles(hit, level, filter) || w.encircles(hit, level.Cross(hit.Normal), filter) {
		return true
	}
	w.walls[w.found%len(w.walls)] = hit
	w.found++
	return false
}

// encircles tries the three sides of a square that opens toward the hit's normal.
// The hit may be on any corner of the thing, so the square is wide enough for all.
func (w *slimWorld) encircles(hit Hit, across mgl64.Vec3, filter Filter) bool {
	aside, behind := across.Mul(1.1*w.width), hit.Normal.Mul(-1.45*w.width)
	front := hit.Point.Add(hit.Normal.Mul(0.5 * w.width))
	corners := [...]mgl64.Vec3{front.Add(aside), hit.Point.Add(aside).Add(behind), hit.Point.Sub(aside).Add(behind), front.Sub(aside)}
	for _, side := range [...]int{0, 2, 1} {
		if _, blocked := w.World.SweepSphere(SweepBetween(corners[side], corners[side+1], sweepSkin), filter); blocked {
			return false
		}
	}
	// The square would also hold a board twice as wide, if that was hit in its middle.
	middle, width := hit.Point.Sub(hit.Normal.Mul(0.35*w.width)), 0.0
	for _, side := range [2]float64{1, -1} {
		inward := Sweep{middle.Add(across.Mul(side * 1.6 * w.width)), across.Mul(-side), 1.2 * w.width, 0.4 * w.width}
		width += inward.Length - Scenery{w.World, filter}.reach(inward)
	}
	return width < 1.45*w.width // a square post, seen along its diagonal
}
