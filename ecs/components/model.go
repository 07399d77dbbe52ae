package components

import (
	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/art"
)

// ModelData draws a whole model at an entity. It stops nothing: add a [Collider] for that.
type ModelData struct {
	Model        *art.Model `tune:"-"`
	Scale        float64    `range:"0,10"` // from the file's units to metres; 0 means 1
	Offset       mgl64.Vec3 `tune:"-"`     // of the model's origin, in the entity's frame
	Yaw          float64    `range:"-180,180" unit:"°"`
	Transparency float64    `range:"0,1"`
	Squash       float64    `range:"0,0.9"` // share of its height that it loses; a crouch sets it, if there is a Gait
}

// Model needs a [Transform]. It is at rest unless the entity has an [Animation].
var Model = declare[ModelData]("Model")

// ModelPartData gives the mesh of an [Appearance] the textures and normals of the level's model that it is a part of.
type ModelPartData struct {
	Model *art.Model `tune:"-"`
	Part  int        `tune:"-"`
}

// ModelPart is set by levels. Remove it to draw the Appearance's own colours.
var ModelPart = declare[ModelPartData]("ModelPart")

// Playback is a moment of a clip.
type Playback struct {
	Clip string  // "" is the rest pose
	Time float64 // seconds
	Once bool    // it holds its last pose, rather than loop
}

// FadingClip is a clip that is giving way to another.
type FadingClip struct {
	Playback
	Weight float64 // its share of the pose
}

// AnimationData plays the clips of an entity's [Model], in the world's time.
type AnimationData struct {
	Playback
	Speed    float64 `range:"0,4"` // 0 means 1
	Finished bool    `tune:"-"`    // a clip that plays once has reached its end

	Fading   [3]FadingClip `tune:"-"`
	FadeLeft float64       `tune:"-"` // seconds

	// scenes.Wear sets these.
	InPlace  bool // travel that is baked into a clip is taken out, and a [Gait] paces its clips by their feet
	BySpeed  bool `tune:"-"` // a Gait of the clips that were found walks or runs as their own speeds suit
	FindsYaw bool `tune:"-"` // the next tick turns the model to face the way that it walks, unless its Yaw has been changed
}

// Play loops a clip, fading over from what shows now. If it is playing already, it goes on.
func (a *AnimationData) Play(clip string, fadeSeconds float64) {
	if a.Clip != clip || a.Once {
		a.start(Playback{Clip: clip}, fadeSeconds)
	}
}

// PlayOnce plays a clip from its start to its end. A [Gait] waits for that.
func (a *AnimationData) PlayOnce(clip string, fadeSeconds float64) {
	a.start(Playback{Clip: clip, Once: true}, fadeSeconds)
}

func (a *AnimationData) start(next Playback, fadeSeconds float64) {
	weakest := &a.Fading[0]
	for i := range a.Fading {
		if a.Fading[i].Weight < weakest.Weight {
			weakest = &a.Fading[i]
		}
	}
	*weakest = FadingClip{a.Playback, a.Weight() + weakest.Weight}
	a.Playback, a.FadeLeft, a.Speed, a.Finished = next, fadeSeconds, 0, false
	if !(fadeSeconds > 0) {
		clear(a.Fading[:])
	}
}

// Weight returns the playing clip's share of the pose.
func (a *AnimationData) Weight() float64 {
	return max(1-a.Fading[0].Weight-a.Fading[1].Weight-a.Fading[2].Weight, 0)
}

// Animation needs a [Model].
var Animation = declare[AnimationData]("Animation")

// GaitData names the clip for each way that a [Character] moves. One that is "" is stood in for by another.
type GaitData struct{ Idle, Walk, Run, Jump, Fall string }

// Gait chooses its entity's [Animation]. Remove it to choose for yourself.
var Gait = declare[GaitData]("Gait")
