package components

import "github.com/go-gl/mathgl/mgl64"

// ConfinerBoxData is a box that keeps the eye in while the player is in, for a camera with a [Confiner].
type ConfinerBoxData struct {
	Size mgl64.Vec3 `range:"0.1,100" unit:"m"`
}

// ConfinerBox needs a [Transform], which is the middle of its base.
var ConfinerBox = declare[ConfinerBoxData]("ConfinerBox")
