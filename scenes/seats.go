package scenes

import (
	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/internal/authoring/tuning"
	"github.com/quell-go/quell/internal/bodies/walk"
	"github.com/quell-go/quell/qcam"
)

// seating is how a scene's players come into one world.
type seating struct {
	player   *levelPlayer
	start    mgl64.Vec3
	facing   float64
	fighters []*prefab    // the opponents whose places the second and later seats take
	walker   *walk.Walker // among the level's solids; nil with one seat
}

// seat sets a world's respawning up. Players share a scene's own camera if it frames them all.
func (s *Scene) seat(w donburi.World) *seating {
	seats, others, about := &seating{player: s.player, start: s.Start, facing: s.facing}, components.Frame.Of(w).Seats()-1, components.Stage.Of(w)
	if others > 0 {
		own := tuning.Of(w).Find(about.Profile)
		about.SharedView = own != nil && own.Framing.Enabled
		seats.walker = walkerAmong(s.solids, s.config())
	}
	for i := range s.prefabs {
		if about.SharedView && s.prefabs[i].fights && len(seats.fighters) < others {
			seats.fighters = append(seats.fighters, &s.prefabs[i])
		}
	}
	respawn := components.Respawn.Of(w)
	respawn.At, respawn.Yaw, respawn.SpawnSeat = s.Start, s.facing, seats.spawn
	respawn.Spawn = func(w donburi.World) { seats.spawn(w, 0) }
	return seats
}

// spawn makes a seat's player, and its camera unless there is a shared one.
func (s *seating) spawn(w donburi.World, seat int) {
	respawn, makePlayer := components.Respawn.Of(w), spawnUsualPlayer
	if respawn.Player != nil {
		makePlayer = respawn.Player
	}
	if !(qcam.Pose{Position: respawn.At, Rotation: qcam.Angles{Yaw: respawn.Yaw}.Rotation()}).Finite() {
		components.Warn(w, "the place or yaw of respawn is not finite; the scene's start takes its place")
		respawn.At, respawn.Yaw = s.start, s.facing
	}
	player := makePlayer(w, s.placeOf(seat, respawn.At), seat)
	if !w.Valid(player) {
		components.Warn(w, "the function that makes the player returned no entity")
		return
	}
	components.Ensure(w, player, components.Player)
	components.Ensure(w, player, components.Seat).Index = seat
	s.player.outfit(w, player)
	if respawn.Yaw != 0 {
		components.Ensure(w, player, components.Transform).Rotation = qcam.Angles{Yaw: respawn.Yaw}.Rotation()
	}
	if _, shared := relations.TrackingCameraIn(w, 0); shared == nil || !components.Stage.Of(w).SharedView {
		camera := SpawnCamera(w, player)
		components.Get(w, camera, components.Tracking).ScalePivot = s.player != nil
		components.Get(w, camera, components.Orbit).State.Yaw += respawn.Yaw
	}
}

// placeOf returns where a seat's feet appear: the first's at a point, and the others' a short walk from it.
func (s *seating) placeOf(seat int, at mgl64.Vec3) mgl64.Vec3 {
	const apart, ways = 1.3, 8 // metres
	switch {
	case seat == 0 || s.walker == nil:
		return at
	case seat <= len(s.fighters):
		return s.fighters[seat-1].pose.Position
	}
	free := 0
	for _, eighths := range [ways]float64{6, 2, 0, 4, 7, 1, 5, 3} { // to the right first
		goal := at.Add(qcam.Angles{Yaw: 45 * eighths}.Forward().Mul(apart))
		s.walker.StandAt(at)
		s.walker.WalkTo(goal)
		if s.walker.State.Grounded && s.walker.Feet.Sub(goal).Len() < apart/4 {
			free++
		}
		if free == seat {
			return s.walker.Feet
		}
	}
	return at.Add(mgl64.Vec3{0, float64(seat) * s.walker.Config.Height, 0}) // with no floor to spare, on the others' heads
}
