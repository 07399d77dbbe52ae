package scenes

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/assets"
	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/authoring/directing"
	"github.com/quell-go/quell/internal/authoring/tuning"
	"github.com/quell-go/quell/internal/files/level"
	"github.com/quell-go/quell/internal/files/model"
	"github.com/quell-go/quell/internal/files/profile"
	"github.com/quell-go/quell/internal/files/textfile"
	"github.com/quell-go/quell/qcam/collide"
)

// dummy is a target to lock on to. Like any passer-by, it fades rather than blocks.
func (c *compiler) dummy(d level.Dummy) {
	const usualHeight, lowest, tallest = 1.9, 0.1, 200 // metres
	size := 1.0
	if d.Height != nil {
		size = *d.Height / usualHeight
		if !(*d.Height >= lowest && *d.Height <= tallest) {
			c.check("height", errors.New("must be from 0.1 to 200"))
		}
	}
	body := ornament(collide.Capsule(0.36*size, 1.4*size), paint("red"), 0, 0, 0)
	body.look.Offset[1] = 0.7 * size
	body.collider = components.ColliderData{Shape: collide.Capsule(0.4*size, usualHeight*size), Offset: mgl64.Vec3{0, 0.95 * size, 0}, Layers: markLayers[model.Fade]}
	body.children = []prefab{
		ornament(collide.Sphere(0.26*size), paint("sand"), 0, 1.62*size, 0),
		ornament(box(1.2*size, 0.13*size, 0.13*size), paint("wood"), 0, 1.1*size, 0),
	}
	body.extras = []components.Value{components.With(components.Enemy, components.SubjectData{Height: 1.1 * size, Radius: 0.9 * size})}
	if d.Move != nil {
		body.mover = c.mover(d.Move)
	}
	c.add(d.Place, body)
}

func (c *compiler) opponent(place level.Place) {
	fighter := character(paint("violet"), paint("gold"))
	fighter.fights = true
	fighter.extras = append(fighter.extras, components.With(components.Fighter, components.FighterData{}),
		components.With(components.Opponent, components.OpponentData{Dice: *rand.NewPCG(1, uint64(c.entities)), Timer: 1, Retreating: true}))
	c.add(place, fighter)
}

func (c *compiler) zone(z level.Zone) {
	data := components.ZoneData{FOV: z.FOV, BlendTime: z.BlendTime, Priority: z.Priority}
	switch {
	case z.Shot != "" && z.Eye == nil && z.Profile == "":
		data.Shot = c.shotName("shot", z.Shot)
	case z.Shot != "" || (z.Eye == nil) == (z.Profile == ""):
		c.check("eye", errors.New("a zone needs either an eye, for a fixed camera, or a profile, or a shot"))
	case !(z.FOV > 0 && z.FOV < 180):
		c.check("fov", errors.New("must be strictly between 0 and 180 degrees"))
	case z.BlendTime < 0:
		c.check("blend_time", errors.New("must be 0 or more"))
	case z.Eye != nil:
		data.Eye = *z.Eye
	default:
		data.Profile = c.profile("profile", z.Profile)
	}
	extras := []components.Value{components.With(components.Zone, data)}
	if z.Once {
		extras = append(extras, components.With(components.ZoneOnce, components.ZoneOnceData{}))
	}
	if c.positive("size", z.Size[:]...) {
		c.add(z.Place, prefab{
			collider: directing.ZoneCollider(z.Size),
			extras:   extras,
		})
	}
}

// profile returns the name by which a level's choice of profile is found: a
// built-in one, or a file beside the level, which it reads.
func (c *compiler) profile(field, choice string) string {
	builtin := slices.Concat(assets.ProfileNames(), assets.SceneProfileNames())
	if choice == "" || slices.Contains(builtin, choice) {
		return choice
	}
	if !strings.Contains(choice, ".") {
		c.check(field, textfile.Unknown("profile", choice, builtin))
		return ""
	}
	name := c.scene.Name + ": " + choice
	if slices.ContainsFunc(c.scene.profiles, func(p profile.Profile) bool { return p.Name == name }) {
		return name
	}
	path := c.beside(choice)
	p, err := tuning.Read(c.options.Files, path)
	if err != nil {
		c.check(field, textfile.WithSources(err, path))
		return ""
	}
	p.Name = name
	c.scene.profiles = append(c.scene.profiles, *p)
	c.scene.Files = slices.Concat(c.scene.Files, []string{path}, p.BaseFiles)
	return name
}
