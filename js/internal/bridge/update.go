package bridge

import (
	"cmp"
	"errors"
	"strings"

	"github.com/quell-go/quell/qcam"
)

// Update runs a camera, and answers with its issues, one a line.
func (b *Bridge) Update() (string, error) {
	c, dt, err := b.readTick()
	if err != nil {
		return "", err
	}
	if c.input.Aspect == 0 {
		return "", errors.New("input.aspect must be a number above 0")
	}
	c.input.Impulses, c.impulses = c.impulses, c.impulses[:0]
	c.ignored[0] = c.input.Target
	guarded := c.Update(c.input, qcam.Scenery{World: &b.world, Filter: qcam.Filter{Exclude: none, Ignore: c.ignored[:]}}, dt)

	view, fades := guarded.Dollied(), c.Fades()
	out := append(b.Numbers[:0], view.Position[:]...)
	out = append(out, view.Rotation.V[:]...)
	out = append(out, view.Rotation.W, view.FOV, view.Near, view.OrthoHeight, idOf(c.Locked), numberOf(c.Underwater()), float64(len(fades)))
	for _, fade := range fades {
		out = append(out, idOf(fade.Owner), fade.Amount)
	}
	var issues []string
	for _, issue := range guarded.Issues {
		issues = append(issues, string(issue.Code)+": "+issue.Error())
	}
	return strings.Join(issues, "\n"), nil
}

// Steer turns the walking stick into a direction.
func (b *Bridge) Steer() (string, error) {
	c, dt, err := b.readTick()
	stick := b.args.vec2("stick")
	if err = cmp.Or(err, b.args.err); err != nil {
		return "", err
	}
	s := c.Steer(stick, c.input, dt)
	copy(b.Numbers[:], []float64{s.Move[0], s.Move[1], s.Move[2], s.Focus[0], s.Focus[1], s.Focus[2], s.Turn, numberOf(s.Strafe), numberOf(s.Circle)})
	return "", nil
}

// readTick reads a camera, dt and that camera's input.
func (b *Bridge) readTick() (c *camera, dt float64, err error) {
	if c, err = b.readCamera(); err != nil {
		return nil, 0, err
	}
	r, in := &b.args, &c.input
	dt = r.size("dt")
	in.Level.FadeLayers, in.Level.FadeOnlyLayers, in.Level.WaterLayers = both, fade, water
	in.Target = r.optionalOwner("input.target")
	in.Aspect = r.size("input.aspect")
	in.Height = r.size("input.height")
	in.Wheel = r.number("input.wheel")
	in.TimeScale = r.size("input.timeScale")
	in.Feet = r.vec3("input.feet")
	in.Up = r.vec3("input.up")
	in.Velocity = r.vec3("input.velocity")
	in.Carried = r.vec3("input.carried")
	in.Facing = r.vec3("input.facing")
	in.Front = r.vec3("input.front")
	in.Track = r.vec3("input.track")
	in.Mouse = r.vec2("input.mouse")
	in.Stick = r.vec2("input.stick")
	in.Airborne = r.flag("input.airborne")
	in.Aim = r.flag("input.aim")
	in.SwapShoulder = r.flag("input.swapShoulder")
	in.LockOn = r.flag("input.lockOn")
	in.Recentre = r.flag("input.recentre")
	in.Paused = r.flag("input.paused") || in.TimeScale == 0
	in.Enemies = in.Enemies[:0]
	for range r.count("input.enemies") {
		in.Enemies = append(in.Enemies, qcam.Enemy{Owner: r.owner("an enemy's id"), Radius: r.size("an enemy's radius"), Position: r.vec3("an enemy's position")})
	}
	in.Subjects = in.Subjects[:0]
	for range r.count("input.subjects") {
		in.Subjects = append(in.Subjects, qcam.Subject{Weight: r.size("a subject's weight"), Radius: r.size("a subject's radius"), Position: r.vec3("a subject's position")})
	}
	return c, dt, r.err
}
