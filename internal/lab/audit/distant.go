package audit

import (
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/qcam"
)

// armOnly names the figures that mean nothing for a view that keeps its own direction
// and distance: each as a column, and as a key of the JSON.
var armOnly = [][2]string{
	{"behind wall", "frames_behind_wall"}, {"crossed", "frames_crossed"}, {"mean drift", "mean_drift_degrees"},
	{"unasked turn", "unasked_turn_per_minute"}, {"fastest", "fastest_unasked_turn"}, {"nods/min", "nods_per_minute"},
	{"pumps/min", "pumps_per_minute"}, {"blind", "blind_share"}, {"score", "score"},
}

// distant reports whether a camera's top-down or side-on part has the view.
func distant(w donburi.World, camera donburi.Entity) bool {
	winner, _ := components.Get(w, camera, components.Manager).Winner()
	return winner.Type == "top_down" || winner.Type == "side_on"
}

// keepsDistance reports whether a camera has one of those parts on.
func keepsDistance(w donburi.World, camera donburi.Entity) bool {
	above, beside := components.Get(w, camera, components.TopDown), components.Get(w, camera, components.SideOn)
	return above != nil && above.Enabled || beside != nil && beside.Enabled
}

// leaveOutArm marks the figures that do not apply, and makes them 0, so that they fail no threshold.
func (r *Result) leaveOutArm() {
	for _, names := range armOnly {
		r.NotApplicable = append(r.NotApplicable, names[1])
	}
	r.Behind, r.Crossed, r.Errands.Behind = 0, 0, 0
	r.MeanDrift, r.Calm, r.Score = 0, Calm{}, 0
	r.Errands.MeanDrift, r.Errands.Calm, r.Errands.Score = 0, Calm{}, 0
}

func (r *Result) hasArm() bool { return r.NotApplicable == nil }

func (r *Result) applies(column string) bool {
	return r.hasArm() || !slices.ContainsFunc(armOnly, func(names [2]string) bool { return names[0] == column })
}

// leftOut says which figures do not apply, or is "".
func (r *Result) leftOut() string {
	if r.hasArm() {
		return ""
	}
	var columns []string
	for _, names := range armOnly {
		columns = append(columns, names[0])
	}
	return r.Profile + " keeps its own direction and distance, so these do not apply (n/a): " + strings.Join(columns, ", ") + "."
}

func cutOf(w donburi.World, camera donburi.Entity) (cut qcam.CutVolumes) {
	if part := components.Get(w, camera, components.Cutaway); part != nil && part.Enabled {
		return part.State.Volumes()
	}
	return cut
}

// crossesDrawn reports whether an obstacle crosses a line anywhere outside the cut volumes.
func (o *obstacle) crossesDrawn(pose qcam.Pose, from, to mgl64.Vec3, cut []qcam.CutVolume) bool {
	if len(cut) == 0 {
		return o.soup.cuts(pose.ToLocal(from), pose.ToLocal(to))
	}
	enter, leave := span(&cut[0], from, to)
	if enter >= leave {
		return o.crossesDrawn(pose, from, to, cut[1:])
	}
	way := to.Sub(from)
	return enter > 0 && o.crossesDrawn(pose, from, from.Add(way.Mul(enter)), cut[1:]) ||
		leave < 1 && o.crossesDrawn(pose, from.Add(way.Mul(leave)), to, cut[1:])
}

// span returns the shares of a line at which it enters and leaves a volume. If it misses, they are not in that order.
func span(volume *qcam.CutVolume, from, to mgl64.Vec3) (enter, leave float64) {
	if !volume.Open {
		return 1, 0
	}
	leave = 1
	for _, plane := range &volume.Planes {
		switch a, b := plane.Dot(from.Vec4(1)), plane.Dot(to.Vec4(1)); {
		case a <= 0 && b <= 0:
			return 1, 0
		case a < 0:
			enter = max(enter, a/(a-b))
		case b < 0:
			leave = min(leave, a/(a-b))
		}
	}
	return enter, leave
}
