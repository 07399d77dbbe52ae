package systems

import (
	"strings"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/authoring/directing"
	"github.com/quell-go/quell/qcam"
)

// visitor is the camera that is looking for its zone. The zero value may enter any.
type visitor struct {
	looking bool
	seat    int
	inside  uint64 // the zone that it is in
	inIntro bool
}

// enterZones tells the level whose camera is asking, and notes a visit to a zone that acts once.
func enterZones(w donburi.World, entity donburi.Entity, c *qcam.Camera, run func(*qcam.Camera)) {
	playing, _ := c.Playing()
	seat, tracker := components.SeatOf(w, entity), &c.Zones.State.Tracker
	scratchSpace.Of(w).visitor = visitor{true, seat, tracker.Current, playing != "" && strings.EqualFold(playing, directing.Of(w).Intro)}
	run(c)
	scratchSpace.Of(w).visitor = visitor{}
	if once := components.Get(w, donburi.Entity(tracker.Current), components.ZoneOnce); once != nil && !components.Get(w, entity, components.Tracking).SecondView {
		once.Visited[seat] = true
	}
}

// zoneOf returns an entity's zone, if the visitor may enter it. A zone's shot waits for the intro to end.
func zoneOf(w donburi.World, owner uint64) (qcam.Zone, bool) {
	zone, v := components.Get(w, donburi.Entity(owner), components.Zone), scratchSpace.Of(w).visitor
	if zone == nil {
		return qcam.Zone{}, false
	}
	once := components.Get(w, donburi.Entity(owner), components.ZoneOnce)
	closed := once != nil && once.Visited[v.seat] || v.inIntro && zone.Shot != ""
	return qcam.Zone(*zone), !v.looking || owner == v.inside || !closed
}
