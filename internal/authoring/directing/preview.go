package directing

import (
	"math"
	"strings"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/qcam"
)

// Preview is a shot that the player's camera plays, and the free camera shows.
type Preview struct {
	Name string    // "" for none
	From qcam.View // the free camera's own, to go back to
}

// Nearest returns the shot whose eye, or a point of whose rail, is nearest to a place; the later on a tie. It is "" if there is none.
func (l *Library) Nearest(place mgl64.Vec3) (nearest string) {
	const pieces = 64
	least := math.Inf(1)
	for _, name := range l.Names[:l.Shots] {
		take := &l.Find(name).Takes[0]
		distance := take.Eye.Sub(place).Len()
		if take.Rail != nil {
			distance = math.Inf(1)
			for i := range pieces + 1 {
				distance = min(distance, take.Rail.At(take.Rail.Length()*float64(i)/pieces).Sub(place).Len())
			}
		}
		if take.BestOf == nil && distance <= least+1e-6 {
			nearest, least = name, distance
		}
	}
	return nearest
}

// StartPreview plays the shot nearest to the free camera's view, in the first seat alone.
func StartPreview(w donburi.World, view qcam.View) {
	s := Of(w)
	name := s.Nearest(view.Position)
	switch camera, tracking := relations.TrackingCameraIn(w, 0); {
	case name == "":
		s.Draft.Message = "The level has no shot to preview."
	case tracking == nil:
		s.Draft.Message = "A preview needs the player's camera."
	default:
		s.Preview = Preview{name, view}
		playOn(w, camera, strings.ToLower(name))
	}
}

// ShowPreview gives the free camera the shot's view, or its own back once that is over or stop is true.
func ShowPreview(w donburi.World, free *qcam.View, stop bool) {
	s := Of(w)
	camera, _ := relations.TrackingCameraIn(w, 0)
	shown := components.Get(w, camera, components.Camera)
	playing := shown != nil && Playing(w, camera) == s.Find(s.Preview.Name)
	if playing && !stop {
		*free = shown.View
		return
	}
	if playing {
		components.EditCamera(w, camera, (*qcam.Camera).Stop)
	}
	s.Preview.From.Aspect = free.Aspect
	*free, s.Preview = s.Preview.From, Preview{}
}
