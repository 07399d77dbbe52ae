package qcam

import "slices"

// Fade is something that should be drawn see-through, for one camera.
type Fade struct {
	Owner  uint64  // of its collider, or the input's Target
	Amount float64 // 0 leaves its own opacity, and 1 makes it invisible
	Goal   float64 // what Amount is heading for
}

// Fades returns what is faded after the last update: at most 32 things. The list
// is the camera's own, and the next update changes it.
func (c *Camera) Fades() []Fade { return c.fades.list[:c.fades.count] }

// EaseFade returns a [Fade]'s amount after dt seconds of heading for a goal.
// Things fade out quickly, and come back slowly.
func EaseFade(amount, goal, dt float64) float64 {
	const outRate, backRate = 12, 4 // a second
	return clamp(goal, amount-backRate*dt, amount+outRate*dt)
}

type fades struct {
	list  [maxListed]Fade    `save:"list"`
	count int                `save:"count"`
	asked [maxListed]float64 `save:"asked"` // the goals so far on this tick
}

// ask asks that an owner keep only a share of its opacity.
func (f *fades) ask(owner uint64, share float64) {
	if !(share < 1) {
		return
	}
	i := slices.IndexFunc(f.list[:f.count], func(fade Fade) bool { return fade.Owner == owner })
	if i < 0 && f.count < maxListed {
		i = f.count
		f.list[i] = Fade{Owner: owner}
		f.count++
	}
	if i >= 0 {
		f.asked[i] = max(f.asked[i], 1-share)
	}
}

// ease moves each toward what was asked for, and forgets those that are whole again.
func (f *fades) ease(dt float64) {
	kept := 0
	for i, fade := range f.list[:f.count] {
		fade.Goal, fade.Amount = f.asked[i], EaseFade(fade.Amount, f.asked[i], dt)
		if fade.Goal > 0 || fade.Amount > 0 {
			f.list[kept] = fade
			kept++
		}
	}
	clear(f.list[kept:])
	clear(f.asked[:])
	f.count = kept
}

// fade fades the target when the eye is close to it, and what the arm passes through.
func fade(c *Camera) {
	x := &c.Context
	if Active(c, "player_fade", &c.PlayerFade) {
		size := x.size
		if c.Target.ScaleArm { // a crouching target is as wide as ever, and would hide the way out of a vent
			size = c.armScale()
		}
		c.fades.ask(x.target, c.PlayerFade.Config.Opacity(c.seemingDistance()/size))
	}
	if works(&c.FirstPerson) {
		c.fades.ask(x.target, c.bodyShown())
	}
	if Active(c, "crossing_fade", &c.CrossingFade) && c.Manager.freedom < 1 {
		from, config := x.Anchor(), c.CrossingFade.Config
		if x.View.HasPivot {
			from = x.View.Pivot
		}
		for _, hit := range c.listing.swept(x.fading(), SweepBetween(from, x.View.Position, config.Radius*c.probeScale())) {
			if hit.StartedInside && c.Locked != 0 && hit.Owner == c.Locked { // a giant leans over the pivot, and hides nothing
				continue
			}
			c.fades.ask(hit.Owner, config.Opacity)
			x.Report.Fading = true
		}
	}
	c.fades.ease(x.DT)
}
