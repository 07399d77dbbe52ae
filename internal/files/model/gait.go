package model

import (
	"math"
	"regexp"
	"slices"
	"strings"
)

// Gait names the clip for each way of moving, or "" for none.
type Gait struct{ Idle, Walk, Run, Jump, Fall string }

// GaitByName finds clips by the words in their names.
func GaitByName(clips []string) Gait {
	gait := namedGait(clips)
	if gait == (Gait{}) && len(clips) == 1 { // a lone clip is most often a walk
		gait.Walk = clips[0]
	}
	return gait
}

func namedGait(clips []string) Gait {
	return Gait{
		Idle: findClip(clips, "idle", "stand", "survey", "static"), Walk: findClip(clips, "walk"),
		Run: findClip(clips, "run", "sprint", "jog", "gallop"), Jump: findClip(clips, "jump"), Fall: findClip(clips, "fall", "inair"),
	}
}

// findClip returns the clip that has the earliest of some words in its name, with the fewest others.
// One that goes backward or sideways comes last.
func findClip(clips []string, wanted ...string) (found string) {
	for _, aside := range []bool{false, true} {
		for _, word := range wanted {
			fewest := math.MaxInt
			for _, clip := range clips {
				words := wordsOf(clip)
				if len(words) < fewest && goesAside(clip) == aside && slices.ContainsFunc(words, func(own string) bool { return strings.HasPrefix(own, word) }) {
					found, fewest = clip, len(words)
				}
			}
			if found != "" {
				return found
			}
		}
	}
	return ""
}

func goesAside(clip string) bool {
	return hasWord(clip, "back", "backward", "backwards", "bwd", "reverse", "left", "right", "strafe", "strafing", "turn")
}

var wordPattern = regexp.MustCompile(`[A-Z]?[a-z]+|[A-Z]+`)

// wordsOf splits a name such as mixamorig:LeftHand_01 into lower-case words.
func wordsOf(name string) []string {
	words := wordPattern.FindAllString(name, -1)
	for i := range words {
		words[i] = strings.ToLower(words[i])
	}
	return words
}

func hasWord(name string, wanted ...string) bool {
	return slices.ContainsFunc(wordsOf(name), func(word string) bool { return slices.Contains(wanted, word) })
}

// completeGait goes by what the clips do, where no name says walk or run.
func (r *Rig) completeGait() {
	const mostClips, runsFrom = 32, 1.4 // times the walk's speed
	gait := &r.Gait
	if gait.Walk != "" || gait.Run != "" {
		return
	}
	var slowest, fastest, still string
	for _, clip := range r.model.Clips[:min(len(r.model.Clips), mostClips)] {
		found := r.motion(clip.Name)
		switch {
		case !found.loops || goesAside(clip.Name) || slices.Contains([]string{gait.Idle, gait.Jump, gait.Fall}, clip.Name):
		case found.sure:
			if slowest == "" || found.speed < r.Speed(slowest) {
				slowest = clip.Name
			}
			if found.speed > r.Speed(fastest) {
				fastest = clip.Name
			}
		case found.still && still == "":
			still = clip.Name
		}
	}
	gait.Walk = slowest
	if r.Speed(fastest) > runsFrom*r.Speed(slowest) {
		gait.Run = fastest
	}
	if gait.Idle == "" && slowest != "" {
		gait.Idle = still
	}
}
