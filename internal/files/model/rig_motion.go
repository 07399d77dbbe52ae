package model

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// motion is how a clip moves a body over the ground.
type motion struct {
	travel  []mgl64.Vec3 // to be taken out, at even times from its start to its end; nil for none
	heading mgl64.Vec3   // the way that it walks, of length 1
	sure    bool         // or the heading may be the opposite one
	speed   float64      // units a second; 0 where the feet do not tell
	slip    float64      // the share of that speed at which a planted foot still moves, at the median
	loops   bool         // it ends in the pose that it began in
	still   bool         // its feet stay where they are
}

func (r *Rig) measure(clip *Clip) *motion {
	found := &motion{}
	if clip.Seconds <= 0 || len(r.body) == 0 {
		return found
	}
	steps := int(mgl64.Clamp(60*clip.Seconds, 48, 480))
	pose, body, soles := NewPose(r.model), make([][]mgl64.Vec3, steps+1), make([][]mgl64.Vec3, steps+1)
	for i := range body {
		pose.placeNodes([]Layer{{Clip: clip, Time: clip.Seconds * float64(i) / float64(steps), Weight: 1}})
		body[i], soles[i] = pointsOf(r.body, pose), pointsOf(r.soles, pose)
	}
	moved, unlike := mean(body[steps]).Sub(mean(body[0])), 0.0
	for i, start := range body[0] {
		unlike += body[steps][i].Sub(start).Sub(moved).Len() / float64(len(body[0]))
	}
	found.loops = unlike < r.Height()/20
	if moved.Len() > r.Height()/50 && unlike < 0.4*moved.Len() { // all of it has moved alike, as it has not in a fall to the floor
		found.travel = r.travelOf(body, moved)
	}
	for i := range found.travel {
		for k := range soles[i] {
			soles[i][k] = soles[i][k].Sub(found.travel[i])
		}
	}
	r.readFeet(found, soles, clip.Seconds/float64(steps))
	if pace := flat(moved).Len() / clip.Seconds; found.travel != nil && !found.sure && pace > r.Height()/10 {
		found.heading, found.sure, found.speed = flat(moved).Normalize(), true, pace
	}
	return found
}

// travelOf is an even glide, which leaves the body its sway, and whatever more keeps the body near its place.
func (r *Rig) travelOf(body [][]mgl64.Vec3, moved mgl64.Vec3) (travel []mgl64.Vec3) {
	sway, start := r.Height()/8, mean(body[0])
	pose := NewPose(r.model)
	pose.placeNodes([]Layer{r.stance})
	away := flat(start.Sub(mean(pointsOf(r.body, pose))))
	if away.Len() < 2*sway || r.stance.Clip != nil {
		away = mgl64.Vec3{}
	}
	for i := range body {
		glide := moved.Mul(float64(i) / float64(len(body)-1))
		if off := flat(mean(body[i]).Sub(start).Sub(glide)); off.Len() > sway {
			glide = glide.Add(off.Mul(1 - sway/off.Len()))
		}
		travel = append(travel, glide.Add(away))
	}
	return travel
}

// Travel returns how far a mix of clips has carried the body, which a pose that is in place takes out.
func (m *Model) Travel(layers []Layer) (travel mgl64.Vec3) {
	total := 0.0
	for _, layer := range layers {
		if !(layer.Weight > 0) {
			continue
		}
		var own mgl64.Vec3
		if layer.Clip != nil {
			own = m.Rig().travelAt(layer.Clip, layer.Time)
		}
		total += layer.Weight
		travel = travel.Add(own.Sub(travel).Mul(layer.Weight / total))
	}
	return travel
}

// travelAt returns how far a clip has carried the body at a time.
func (r *Rig) travelAt(clip *Clip, time float64) mgl64.Vec3 {
	travel := r.motions[clip]().travel
	if travel == nil || math.IsNaN(time) {
		return mgl64.Vec3{}
	}
	at := mgl64.Clamp(time/clip.Seconds, 0, 1) * float64(len(travel)-1)
	i := min(int(at), len(travel)-2)
	return travel[i].Add(travel[i+1].Sub(travel[i]).Mul(at - float64(i)))
}

func pointsOf(probes []probe, pose *Pose) []mgl64.Vec3 {
	points := make([]mgl64.Vec3, len(probes))
	for i := range probes {
		points[i] = probes[i].in(pose)
	}
	return points
}

func mean(points []mgl64.Vec3) (sum mgl64.Vec3) {
	for _, point := range points {
		sum = sum.Add(point)
	}
	return sum.Mul(1 / float64(max(len(points), 1)))
}
