package hud

import (
	"github.com/go-gl/mathgl/mgl64"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/qcam"
)

// Inset is a second view of the world, for a map, a mirror or a monitor. It takes no input, and nothing in it is faded.
type Inset struct {
	Name string // tells a view's insets apart from frame to frame

	Camera donburi.Entity // any camera, active or not
	Shot   qcam.Shot      // in place of one

	Size     mgl64.Vec2 // each way from 1 to 4096
	Every    float64    // seconds for which a picture is shown again; 0 draws on every frame
	Mirrored bool       // left and right change places
}

// Picture is an inset as it was last drawn. The zero Picture shows nothing.
type Picture struct {
	Image *ebiten.Image // Quell's own, and good for this frame
	View  qcam.View     // that it was drawn from

	At, Size mgl64.Vec2 // where it lies on the Screen
}

// Project returns where a world point is drawn, and whether that is in the picture.
func (p Picture) Project(point mgl64.Vec3) (at mgl64.Vec2, inside bool) {
	unit, inFront := p.View.Project(point)
	at = p.At.Add(mgl64.Vec2{(1 + unit[0]) / 2 * p.Size[0], (1 - unit[1]) / 2 * p.Size[1]})
	return at, inFront && mgl64.Abs(unit[0]) <= 1 && mgl64.Abs(unit[1]) <= 1
}

// insetPainter is what Quell's own Painter adds for insets.
type insetPainter interface {
	Inset(at mgl64.Vec2, inset Inset) Picture
	Render(inset Inset) Picture
}

// Inset draws a second view in a frame, with its top left at a point. Like a hint, it moves to stay in the view
// and clear of the touch buttons and the panels drawn so far, and is left out if there is no room, or no camera.
func (s *Screen) Inset(at mgl64.Vec2, inset Inset) Picture {
	if painter, ok := s.Painter.(insetPainter); ok {
		return painter.Inset(at, inset)
	}
	return Picture{}
}

// Render draws a second view into an image of exactly Size pixels, and leaves showing that to you.
func (s *Screen) Render(inset Inset) Picture {
	if painter, ok := s.Painter.(insetPainter); ok {
		return painter.Render(inset)
	}
	return Picture{}
}

// Map returns an orthographic shot straight down on a point, of some metres from top to bottom. −Z is up.
func Map(centre mgl64.Vec3, height float64) qcam.Shot {
	const above, fov = 100, 60 // metres; degrees
	shot := qcam.ArmShot(centre, qcam.Angles{Pitch: -90}, above, fov)
	shot.OrthoHeight = height
	return shot
}
