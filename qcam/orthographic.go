package qcam

import "math"

// OrthographicConfig gives the views that follow the target a parallel projection.
// First person, a zone's fixed camera and a [Take] keep their own lenses.
type OrthographicConfig struct {
	Height float64 `range:"1,100" unit:"m"` // that the view spans upright, before any zoom
}

func (OrthographicConfig) defaults() OrthographicConfig { return OrthographicConfig{Height: 10} }

// Validate lists the fields that cannot be used.
func (c OrthographicConfig) Validate() Issues {
	const lowest, highest = 0.01, 100_000 // metres
	check := configChecker()
	check.within("height", c.Height, lowest, highest)
	return check.issues
}

// orthoHeight returns the metres that the orbit spans upright, or 0 if its lens is perspective.
// The wheel and the player's distance scale it as they scale a perspective picture.
func (c *Camera) orthoHeight() float64 {
	if !works(&c.Orthographic) {
		return 0
	}
	orbit := &c.Orbit.Config
	zoom := halfTangent(c.Orbit.State.FOV) / halfTangent(clamp(orbit.FOV, orbit.MinFOV, orbit.MaxFOV))
	return c.extras.arm(c.Orthographic.Config.Height) * c.armScale() * zoom * math.Exp(c.OrbitShape.State.zoom)
}

// withOwnLens makes one of the camera's own modes orthographic, if the part is on and the mode follows the target.
func (c *Camera) withOwnLens(mode ModeSpec) ModeSpec {
	height := c.orthoHeight()
	if height == 0 {
		return mode
	}
	switch mode.ID {
	case armModeID, SpringArmModeID, CollisionAvoidanceModeID, c.Manager.idOf(topDownMode), c.Manager.idOf(sideOnMode):
		mode.OrthoHeight = height
	case aimModeID:
		mode.OrthoHeight = height / c.Aim.Config.Zoom
	case lockOnModeID, framingModeID: // each has chosen an arm and a field of view that hold its subjects
		mode.OrthoHeight = max(height, 2*mode.ArmLength()*halfTangent(mode.FOV))
	default:
		return mode
	}
	mode.Agile = false // an eye that slid round a wall would slide the whole picture
	return mode
}

// halfHeightAtPivot returns half the metres that the orbit spans upright, at the end of an arm.
func (c *Camera) halfHeightAtPivot(length, fov float64) float64 {
	if height := c.orthoHeight(); height > 0 {
		return height / 2
	}
	return length * halfTangent(fov)
}
