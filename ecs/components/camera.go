package components

import (
	"cmp"
	"image"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/qcam"
)

// CameraData is a gameplay camera. It holds its own world pose, so it has no
// [Transform] and stays out of hierarchies.
type CameraData struct {
	Active bool      // the only record of which camera fills its seat's view and takes input
	View   qcam.View // as drawn
}

// Camera is on every gameplay camera, tracking or free.
var Camera = declare[CameraData]("Camera")

// UICameraData is the view in which overlays are drawn, after everything else.
type UICameraData struct {
	Width, Height int  // device-independent pixels; the last size that was not empty
	HideHelp      bool // the player has folded the controls away
}

// Aspect returns the view's width over its height.
func (c *UICameraData) Aspect() float64 { return float64(c.Width) / float64(c.Height) }

// AspectIn is Aspect for a seat's [Viewport].
func (c *UICameraData) AspectIn(w donburi.World, seat int) float64 {
	size := Viewport(w, seat, image.Rect(0, 0, 2*c.Width, 2*c.Height)).Size() // doubled, so that it halves exactly
	return float64(size.X) / float64(size.Y)
}

// UICamera is on one entity, which outlives every gameplay camera.
var UICamera = declare[UICameraData]("UICamera")

// TrackingData is the tick under way for a camera that follows a target. The
// follow system starts it afresh on each tick, and the systems after it refine Shot.
type TrackingData struct {
	Exclude qcam.Layers // layers that this camera passes through
	Profile string      // the name of the profile that last set its parts

	SecondView bool // while it is not active, it is no seat's camera: plays and Tab pass it by

	Ready   bool         // false while a missing target or a bad value holds the view still
	Started bool         // clear it to make the next tick a cut
	Cut     bool         // nothing may ease across this tick
	Feet    mgl64.Vec3   // the target's position
	Scenery qcam.Scenery `save:"-"` // what blocks this camera
	Centred qcam.Shot    // the orbit at full length
	Desired qcam.Shot    // and with its side offset
	Shot    qcam.Shot
	Report  ArmReport

	Heading qcam.Heading // what forward means to the player

	ScalePivot  bool    // the arm's offset follows the target's size
	ChestHeight float64 // metres above Feet, which follows the target's size; only read it
	Underwater  bool    // the eye is in water; only read it
}

// ArmReport is what the arm did on this tick, for plots and audits.
type ArmReport qcam.ArmReport

// Chest returns the point inside the target from which the camera must see it.
func (t *TrackingData) Chest() mgl64.Vec3 {
	return t.Feet.Add(mgl64.Vec3{0, cmp.Or(t.ChestHeight, qcam.ChestHeight), 0})
}

// Tracking needs a [Camera], an [Orbit], an [Arm] and a [Manager]. Its other parts are optional.
var Tracking = declare[TrackingData]("Tracking")

// CameraSettingsData is shared by all cameras.
type CameraSettingsData struct {
	ZoomSpeed float64 `range:"0,30" unit:"°/notch"`
}

// DefaultCameraSettings returns the settings of a profile that names none.
func DefaultCameraSettings() CameraSettingsData { return CameraSettingsData{ZoomSpeed: 5} }

// CameraSettings is the one place where the zoom speed is kept.
var CameraSettings = NewResource("CameraSettings", DefaultCameraSettings())

// CursorData is the mouse cursor, as the window should have it.
type CursorData struct {
	qcam.Cursor
	Busy bool // a panel has the cursor: clicks capture nothing and Escape does not quit
	Quit bool // the player asked to leave on this tick
}

// Cursor is written by the cursor and selection systems.
var Cursor = NewResource("Cursor", CursorData{})
