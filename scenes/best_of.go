package scenes

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/quell-go/quell/internal/files/level"
	"github.com/quell-go/quell/internal/files/textfile"
	"github.com/quell-go/quell/qcam"
)

const (
	maxBestOf         = 32 // shots that one chooses among
	usualLeastSeconds = 1.5
)

// bestOf lists the takes that a shot chooses among, once every shot has been read.
func (c *compiler) bestOf(s level.Shot) {
	if s.BestOf == nil {
		if s.LeastSeconds != nil {
			c.check("least_seconds", errors.New("is only for a shot with best_of"))
		}
		return
	}
	best, usual := c.scene.shots.Find(s.Name).Takes[0].BestOf, usualLeastSeconds
	best.LeastSeconds = *cmp.Or(s.LeastSeconds, &usual)
	switch names := *s.BestOf; {
	case s.Eye != nil || s.Rail != "" || s.Camera != "" || s.LookAt.Tree != nil || s.FOV != nil:
		c.check("best_of", errors.New("takes the eye, rail, camera, look_at and fov of the shots that it names; leave them out"))
	case len(names) == 0 || len(names) > maxBestOf:
		c.check("best_of", fmt.Errorf("must name from 1 to %d shots", maxBestOf))
	case best.LeastSeconds < 0:
		c.check("least_seconds", errors.New("must be 0 or more"))
	case slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, s.Name) }):
		c.check("best_of", fmt.Errorf("the shot %q names itself", textfile.Excerpt(s.Name)))
	}
	for _, name := range *s.BestOf {
		if _, isSequence := c.direction.sequences[strings.ToLower(name)]; isSequence {
			c.check("best_of", fmt.Errorf("%q is a sequence; name its shots", textfile.Excerpt(name)))
		}
		if c.shotName("best_of", cmp.Or(name, " ")); c.err != nil {
			return
		}
		take := c.scene.shots.Find(name).Takes[0]
		if take.BestOf != nil {
			c.check("best_of", fmt.Errorf("%q has a best_of of its own; name its shots", textfile.Excerpt(name)))
		}
		best.Takes = append(best.Takes, take)
	}
}

// choosingTake returns a take whose choices [compiler.bestOf] fills in.
func choosingTake() qcam.Take { return qcam.Take{BestOf: &qcam.BestOf{}, FOV: usualShotFOV} }
