package model

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl64"
)

// findYaw trusts the planted foot, then the skeleton, then the format.
func (r *Rig) findYaw() float64 {
	const squareWithin = 8 // degrees: most models face along an axis, and a measure is rough
	ahead, known := r.skeletonAhead()
	if stride := cmp.Or(r.strideOf(r.Gait.Walk, true), r.strideOf(r.Gait.Run, true), r.strideOf(r.Gait.Walk, false), r.strideOf(r.Gait.Run, false)); stride != nil {
		along := stride.heading.Dot(ahead)
		switch {
		case known && along > 0.9: // they agree, and feet wander more than bones
		case stride.sure && (!r.stiffLegs || !known):
			ahead = stride.heading
		case math.Abs(along) > 0.1: // its feet give the line, but not which way along it
			ahead = stride.heading.Mul(along)
		}
	}
	yaw := -mgl64.RadToDeg(math.Atan2(ahead[0], ahead[2]))
	if square := 90 * math.Round(yaw/90); math.Abs(yaw-square) < squareWithin {
		yaw = square
	}
	return 180 - math.Mod(540-math.Round(yaw), 360) // above −180, up to 180
}

// strideOf returns a clip's motion if that tells the way ahead, or else nil.
func (r *Rig) strideOf(clip string, sure bool) *motion {
	if found := r.motion(clip); found.speed > 0 && found.sure == sure && !goesAside(clip) {
		return found
	}
	return nil
}

// skeletonAhead returns the way that it faces, from its left and right bones, or else from its toes.
func (r *Rig) skeletonAhead() (ahead mgl64.Vec3, known bool) {
	stated := mgl64.Vec3{0, 0, math.Cos(mgl64.DegToRad(r.model.StatedYaw()))}
	if len(r.body) == 0 {
		return stated, false
	}
	pose := NewPose(r.model)
	pose.placeNodes([]Layer{r.stance})
	var toes mgl64.Vec3 // how far the soles reach out from their joints
	for _, sole := range r.soles {
		toes = toes.Add(flat(sole.in(pose).Sub(pose.origin(sole.owner()))).Mul(1 / float64(len(r.soles))))
	}
	hasToes := r.hasLegs && toes.Len() > r.Height()/100
	ahead = r.leftward(pose).Cross(mgl64.Vec3{0, 1, 0})
	switch {
	case hasToes && toes.Normalize().Dot(stated) > 0.99: // even if left and right are named as the artist saw them
		return stated, true
	case ahead.Len() > r.Height()/20:
		return ahead.Normalize(), true
	case hasToes:
		return toes.Normalize(), true
	}
	return stated, false
}

// leftward sums the ways from each right bone to its left one.
func (r *Rig) leftward(pose *Pose) (sum mgl64.Vec3) {
	lefts, rights := map[string]int{}, map[string]int{}
	var stems []string
	for i, node := range r.model.Nodes {
		words := wordsOf(node.Name)
		side := slices.IndexFunc(words, func(word string) bool { return word == "l" || word == "left" || word == "r" || word == "right" })
		if side < 0 {
			continue
		}
		isLeft := words[side][0] == 'l'
		stem := strings.Join(slices.Delete(words, side, side+1), " ")
		if isLeft {
			lefts[stem], stems = i, append(stems, stem)
		} else {
			rights[stem] = i
		}
	}
	for _, stem := range stems {
		if right, paired := rights[stem]; paired {
			sum = sum.Add(flat(pose.origin(lefts[stem]).Sub(pose.origin(right))))
		}
	}
	return sum
}
