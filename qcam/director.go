package qcam

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// ShotPriority is that of the mode that plays a [Take], above all of a camera's other modes.
const ShotPriority = 70

// Take is one camera move that a designer wrote, in the caller's Space. A level file calls it a [[shot]].
// It keeps its path even while the target is hidden.
type Take struct {
	Rail *Rail      // that the eye travels; may be nil. If it has a facing, that outranks the subject
	Eye  mgl64.Vec3 // without one

	BestOf *BestOf // takes to choose among, in place of its own eye, subject and lens; may be nil

	LookAt       mgl64.Vec3
	LookAtTarget bool    // in place of LookAt
	LookAtName   string  // likewise, while the [Level] finds it
	FOV          float64 // degrees; 0 is the orbit's starting one
	OrthoHeight  float64 // that an orthographic lens spans upright; 0 is perspective

	Seconds   float64 // along the whole rail. With 0 it goes on until it is stopped, and keeps level with the target
	Eased     bool    // it starts and stops gently
	BlendTime float64 // seconds, into it; 0 cuts
	Curve     Curve   // of that blend
}

// Sequence is takes that play one after another.
type Sequence struct {
	Takes       []Take
	HoldInput   bool // the target stands still meanwhile
	Unskippable bool
	BlendOut    float64 // seconds, back to the player's camera; 0 cuts
}

// director is the sequence that a camera is playing.
type director struct {
	name    string  `save:"name"` // "" for none
	take    int     `save:"take"`
	elapsed float64 `save:"elapsed"` // seconds into that
	along   float64 `save:"along"`   // on a rail that keeps level
	speed   float64 `save:"speed"`   // along that
	begun   bool    `save:"begun"`   // the take has been shown
	holds   bool    `save:"holds"`
	choice  choice  `save:"choice"`

	stopping bool    `save:"stopping"`
	blendOut float64 `save:"blendOut"`
	shown    bool    `save:"shown"` // its mode, or the blend from that, is on screen

	zone   uint64     `save:"zone"`   // that the target was last in
	byZone bool       `save:"byZone"` // that zone started it
	feet   mgl64.Vec3 `save:"feet"`
	moved  mgl64.Vec3 `save:"-"` // by the feet, on this tick
}

// Play starts the sequence that the [Level] knows by a name, in place of any other.
func (c *Camera) Play(name string) {
	d := &c.director
	d.name, d.take, d.elapsed, d.begun, d.stopping, d.byZone = name, 0, 0, false, false, false
}

// Stop hands back to the player's camera.
func (c *Camera) Stop() { c.director.stopping = true }

// Playing returns the name of the sequence under way, or "", and whether it holds the player's input.
func (c *Camera) Playing() (name string, holdsInput bool) {
	return c.director.name, c.director.name != "" && c.director.holds
}

// direct plays a sequence, as a mode above all others.
func direct(c *Camera) {
	x, d := &c.Context, &c.director
	c.cueByZone()
	if d.name == "" {
		d.shown = d.shown && c.Manager.blending
		if !d.shown {
			c.Manager.Remove(c.Manager.idOf(shotMode))
		}
		return
	}
	sequence := x.Input.Level.sequence(d.name)
	if sequence == nil || uint(d.take) >= uint(len(sequence.Takes)) {
		x.Issues = append(x.Issues, Issue{InvalidState, "the shot " + d.name, "is unknown"})
		c.handBack(x.worldDT())
		return
	}
	if slices.ContainsFunc(sequence.Takes, func(t Take) bool { return t.BestOf != nil && !t.BestOf.valid() }) {
		x.Issues = append(x.Issues, Issue{InvalidState, "the shot " + d.name, "needs at least one take to choose among, and none that chooses too"})
		c.handBack(x.worldDT())
		return
	}
	d.holds, d.blendOut = sequence.HoldInput, sequence.BlendOut
	ownedByZone := d.byZone && sequence.Takes[d.take].Seconds == 0
	if d.stopping || x.Input.Skip && !sequence.Unskippable && !ownedByZone {
		c.handBack(x.worldDT())
		return
	}
	c.advance(sequence.Takes)
}

// advance lets time pass in a sequence. A take that ends inside a tick leaves the rest of that to the next, so the frame rate changes nothing.
func (c *Camera) advance(takes []Take) {
	const rounding = 1e-9
	x, d := &c.Context, &c.director
	d.elapsed += x.worldDT()
	starts, from := !d.begun, x.View.Shot
	for take := &takes[d.take]; take.Seconds > 0 && d.elapsed > take.Seconds+rounding; take = &takes[d.take] {
		starts, from = true, c.shoot(take, take.Seconds)
		d.take, d.elapsed, d.begun = d.take+1, d.elapsed-take.Seconds, false
		if d.take == len(takes) {
			c.submit(ModeSpec{ID: c.Manager.idOf(shotMode), Shot: from})
			c.handBack(d.elapsed)
			return
		}
	}
	take := &takes[d.take]
	shot := c.shoot(take, d.elapsed)
	if starts && d.shown {
		c.Manager.BlendFrom(from)
	}
	if starts {
		c.Manager.cue = cue{given: true, seconds: take.BlendTime, ago: d.elapsed}
	}
	if starts && !d.shown {
		c.route(shot)
	}
	c.submit(ModeSpec{
		ID: c.Manager.idOf(shotMode), Type: "shot", Priority: ShotPriority, Active: true, Shot: shot,
		BlendTime: take.BlendTime, Curve: take.Curve, Guarding: GuardLensOnly, Walking: WalkHeld, Steady: true,
	})
	d.begun, d.shown = true, true
}

// handBack ends the sequence, some seconds before the end of this tick.
func (c *Camera) handBack(ago float64) {
	d, m := &c.director, &c.Manager
	d.name, d.stopping = "", false
	if i := m.find(c.Manager.idOf(shotMode)); i >= 0 && d.shown {
		m.modes[i].Active, m.modes[i].Guarding = false, GuardLensOnly
		m.cue = cue{given: true, seconds: d.blendOut, ago: ago}
		c.routeBack()
	}
}

// cueByZone starts a zone's shot as the target walks in. One with no end of its own stops as it walks out.
func (c *Camera) cueByZone() {
	x, d, now := &c.Context, &c.director, c.Zones.State.Tracker.Current
	d.moved, d.feet = x.Feet.Sub(d.feet), x.Feet
	if now == d.zone {
		return
	}
	d.zone = now
	if zone, ok := x.Input.Level.zone(now); ok && zone.Shot != "" {
		c.Play(zone.Shot)
		d.byZone = true
	} else if d.name != "" && d.byZone {
		if s := x.Input.Level.sequence(d.name); s != nil && len(s.Takes) > 0 && s.Takes[len(s.Takes)-1].Seconds == 0 {
			c.faceTravel(d.moved)
			c.Stop()
		}
	}
}
