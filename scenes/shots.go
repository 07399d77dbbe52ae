package scenes

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/internal/authoring/directing"
	"github.com/quell-go/quell/internal/files/decode"
	"github.com/quell-go/quell/internal/files/level"
	"github.com/quell-go/quell/internal/files/model"
	"github.com/quell-go/quell/internal/files/textfile"
	"github.com/quell-go/quell/qcam"
)

const (
	maxTakes       = 1000 // in one sequence, with those that it names
	stillSeconds   = 3    // of a fixed shot in a sequence, if it gives none
	usualShotFOV   = 60
	cameraSightway = 10 // metres ahead of a model's camera, at which it is taken to look
)

// direction is what the compiler knows of a level's rails and shots.
type direction struct {
	rails     map[string]*qcam.Rail
	faced     map[string]*qcam.Rail // the same with their facing, for those that give one
	cameras   map[string]qcam.Take  // of the models
	places    map[string]mgl64.Vec3 // of named things
	sequences map[string]int        // by name, into the file's
	points    int
}

// addCamera makes a shot of a model's camera, which goes on until it is stopped.
func (c *compiler) addCamera(name string, pose qcam.Pose, fov, orthoHeight float64) {
	take := qcam.Take{Eye: pose.Position, LookAt: pose.ToWorld(mgl64.Vec3{0, 0, -cameraSightway}), FOV: fov, OrthoHeight: orthoHeight, BlendTime: 0.6}
	if down := -pose.Forward()[1]; mgl64.Abs(down) > 1-1e-9 { // straight up or down has no yaw, so it leans by a hair to keep the picture's top
		take.LookAt = take.LookAt.Add(pose.Up().Mul(down * 1e-3))
	}
	if _, taken := c.direction.cameras[name]; !taken {
		c.direction.cameras[name] = take
		c.scene.shots.Add(name, &qcam.Sequence{Takes: []qcam.Take{take}, BlendOut: 0.8})
		c.scene.shots.Shots = len(c.scene.shots.Names)
	}
}

// direct reads the rails, shots and sequences, after the things that they may look at.
func (c *compiler) direct(file *level.Level) {
	for i := len(c.scene.prefabs) - 1; i >= 0; i-- { // so that the first of a name counts
		c.direction.places[c.scene.prefabs[i].name] = c.scene.prefabs[i].pose.Position
	}
	delete(c.direction.places, "")
	if len(file.Shot)+len(file.Sequence) > level.MaxShots {
		c.path = ""
		c.check("shot", fmt.Errorf("a level holds at most %d shots and sequences", level.MaxShots))
	}
	each(c, "rail", file.Rail, c.rail)
	named := map[string]bool{}
	claim := func(p level.Playing) bool {
		if key := strings.ToLower(p.Name); key == "" || named[key] {
			c.check("name", errors.New("must be given, and differ from every other shot's and sequence's"))
		} else if p.BlendOut < 0 {
			c.check("blend_out", errors.New("must be 0 or more"))
		}
		named[strings.ToLower(p.Name)] = true
		return c.err == nil
	}
	each(c, "shot", file.Shot, func(s level.Shot) {
		if claim(s.Playing) {
			c.scene.shots.Add(s.Name, sequenceOf(s.Playing, c.take(s)))
		}
	})
	c.scene.shots.Shots = len(c.scene.shots.Names)
	each(c, "sequence", file.Sequence, func(s level.Sequence) {
		claim(s.Playing)
		c.direction.sequences[strings.ToLower(s.Name)] = len(c.direction.sequences)
	})
	each(c, "shot", file.Shot, c.bestOf)
	for i := 0; i < len(file.Sequence) && c.err == nil; i++ {
		c.sequence(file.Sequence, i, nil)
	}
	c.path = ""
	c.scene.shots.Ending = c.shotName("ending", file.Ending)
	c.intro(file.Intro)
}

func (c *compiler) intro(name string) {
	c.scene.shots.Intro = c.shotName("intro", name)
	if intro := c.scene.shots.Find(name); name != "" && c.err == nil && intro.Takes[0].Seconds == 0 {
		c.check("intro", fmt.Errorf("the shot %q would never end; give it seconds, or name a sequence that holds it", textfile.Excerpt(name)))
	}
}

func sequenceOf(p level.Playing, takes ...qcam.Take) *qcam.Sequence {
	return &qcam.Sequence{Takes: takes, HoldInput: p.HoldInput, Unskippable: !p.Skippable, BlendOut: p.BlendOut}
}

// shotName checks that a name is a shot's or a sequence's, and returns it as cameras hold it.
func (c *compiler) shotName(field, name string) string {
	if name != "" && c.scene.shots.Find(name) == nil {
		c.check(field, textfile.Unknown("shot", name, c.scene.shots.Names))
	}
	return strings.ToLower(name)
}

func (c *compiler) rail(r level.Rail) {
	c.direction.points += len(r.Points)
	if r.Name == "" || c.direction.rails[r.Name] != nil {
		c.check("name", errors.New("must be given, and differ from every other rail's"))
	}
	if c.direction.points > level.MaxRailPoints {
		c.check("points", fmt.Errorf("a level's rails hold at most %d points", level.MaxRailPoints))
		return
	}
	rail, err := qcam.NewRail(r.Points, r.Closed)
	c.direction.rails[r.Name] = rail
	if c.check("points", err) && r.Facing != nil {
		var facing []qcam.Angles
		for _, pair := range *r.Facing {
			facing = append(facing, qcam.Angles{Yaw: pair[0], Pitch: pair[1]})
		}
		rail, err = rail.WithFacing(facing)
		c.check("facing", err)
		c.direction.faced[r.Name] = rail
	}
	c.scene.shots.Rails = append(c.scene.shots.Rails, directing.Rail{Name: r.Name, Points: r.Points, Curve: rail})
}

func (c *compiler) take(s level.Shot) qcam.Take {
	take := qcam.Take{Rail: c.direction.rails[s.Rail], LookAtTarget: true, FOV: usualShotFOV}
	switch camera, found := c.direction.cameras[s.Camera]; {
	case s.BestOf != nil:
		take = choosingTake()
	case s.Eye != nil && s.Rail == "" && s.Camera == "":
		take.Eye = *s.Eye
	case s.Eye != nil || (s.Rail == "") == (s.Camera == ""):
		c.check("eye", errors.New("a shot needs one of rail, eye and camera"))
	case s.Rail != "" && take.Rail == nil:
		c.check("rail", textfile.Unknown("rail", s.Rail, slices.Sorted(maps.Keys(c.direction.rails))))
	case s.Camera != "" && !found:
		c.check("camera", textfile.Unknown("camera", s.Camera, slices.Sorted(maps.Keys(c.direction.cameras))))
	case found:
		take = camera
	}
	if faced := c.direction.faced[s.Rail]; faced != nil && take.Rail != nil && s.LookAt.Tree == nil {
		take.Rail = faced
	}
	if s.FOV != nil {
		take.OrthoHeight = 0
	}
	c.lookAt(&take, s.LookAt.Tree)
	curve, known := qcam.ParseCurve(s.Curve)
	take.FOV, take.Seconds, take.Eased, take.BlendTime, take.Curve = *cmp.Or(s.FOV, &take.FOV), s.Seconds, s.Eased, s.BlendTime, curve
	switch {
	case !(take.FOV > 0 && take.FOV < 180):
		c.check("fov", errors.New("must be strictly between 0 and 180 degrees"))
	case s.Seconds < 0:
		c.check("seconds", errors.New("must be above 0, or left out"))
	case s.BlendTime < 0:
		c.check("blend_time", errors.New("must be 0 or more"))
	case !known:
		c.check("curve", errors.New("must be smooth, linear, ease_in or ease_out"))
	}
	return take
}

func (c *compiler) lookAt(take *qcam.Take, tree any) {
	name, isName := tree.(string)
	at, found := c.direction.places[name]
	switch {
	case tree == nil || c.err != nil:
	case name == "player":
		take.LookAtTarget = true
	case found:
		take.LookAtTarget, take.LookAtName, take.LookAt = false, name, at
	case isName:
		c.check("look_at", textfile.Unknown("name", name, append(slices.Sorted(maps.Keys(c.direction.places)), "player")))
	default:
		c.err = c.source.Fill(decode.Join(c.path, "look_at"), tree, &at)
		take.LookAtTarget, take.LookAt = false, at.Mul(c.options.Scale)
		if !(take.LookAt.Len() <= model.MaxCoordinate) {
			c.check("look_at", fmt.Errorf("must be within ±%g", model.MaxCoordinate))
		}
	}
}

// sequence lists one of the file's sequences, after any that it names. within is those that are waiting for it.
func (c *compiler) sequence(all []level.Sequence, index int, within []int) {
	s := all[index]
	if slices.Contains(c.scene.shots.Names[c.scene.shots.Shots:], s.Name) {
		return
	}
	var takes []qcam.Take
	for _, name := range s.Shots {
		other, isSequence := c.direction.sequences[strings.ToLower(name)]
		c.path = decode.Index("sequence", index)
		if isSequence && (other == index || slices.Contains(within, other) || len(within) > 16) {
			c.check("shots", fmt.Errorf("the sequence %q names itself, or is nested over 16 deep", textfile.Excerpt(name)))
		} else if isSequence {
			c.sequence(all, other, append(within, index))
		}
		c.path = decode.Index("sequence", index)
		c.shotName("shots", cmp.Or(name, " "))
		if c.err != nil {
			return
		}
		for _, take := range c.scene.shots.Find(name).Takes {
			if take.Seconds == 0 && take.Rail != nil {
				c.check("shots", fmt.Errorf("%q needs seconds, to be in a sequence", textfile.Excerpt(name)))
				return
			}
			if len(takes) == maxTakes {
				c.check("shots", fmt.Errorf("has more than the limit of %d shots, with those of the sequences that it names", maxTakes))
				return
			}
			take.Seconds = cmp.Or(take.Seconds, stillSeconds)
			takes = append(takes, take)
		}
	}
	c.path = decode.Index("sequence", index)
	if len(takes) == 0 {
		c.check("shots", errors.New("must name at least one shot"))
	}
	c.scene.shots.Add(s.Name, sequenceOf(s.Playing, takes...))
}
