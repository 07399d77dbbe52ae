package directing

import (
	"fmt"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/qcam"
)

func written(point mgl64.Vec3) string {
	return fmt.Sprintf("[%.2f, %.2f, %.2f]", point[0], point[1], point[2])
}

// sight returns the keys that give a shot a view's direction and lens.
func sight(view qcam.View, scenery qcam.Scenery) string {
	const reach = 40 // metres
	return fmt.Sprintf("look_at = %s\nfov = %.4g\n", written(qcam.AimAt(view, view.Position, reach, scenery).Seen), view.FOV)
}

// RecordPoint adds a view's eye to the draft rail, and writes out the rail with a shot along it.
func (s *State) RecordPoint(view qcam.View, scenery qcam.Scenery) {
	const nearest, speed = 0.05, 4 // metres from the last point; m/s
	if n := len(s.points); n == qcam.MaxRailPoints || n > 0 && s.points[n-1].Sub(view.Position).Len() < nearest {
		return
	}
	s.points = append(s.points, view.Position)
	var err error
	if s.Draft, err = qcam.NewRail(s.points, false); err != nil {
		s.Unprinted += "# The rail has its first point. Fly on, and add another.\n"
		return
	}
	var points []string
	for _, point := range s.points {
		points = append(points, written(point))
	}
	s.Unprinted += fmt.Sprintf("\n[[rail]]\nname = \"my_rail\"\npoints = [%s]\n\n[[shot]]\nname = \"my_flight\"\nrail = \"my_rail\"\nseconds = %.1f\n%s",
		strings.Join(points, ", "), max(s.Draft.Length()/speed, 1), sight(view, scenery))
}

// RecordShot writes out a view as a fixed shot.
func (s *State) RecordShot(view qcam.View, scenery qcam.Scenery) {
	s.shots++
	s.Unprinted += fmt.Sprintf("\n[[shot]]\nname = \"my_shot_%d\"\neye = %s\nseconds = 3\n%s", s.shots, written(view.Position), sight(view, scenery))
}

// Recorded returns how many points and shots have been recorded.
func (s *State) Recorded() (points, shots int) { return len(s.points), s.shots }
