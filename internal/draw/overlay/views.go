package overlay

import (
	"fmt"
	"image"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/hud"
	"github.com/quell-go/quell/qcam"
)

// inEachView runs draw with the canvas, and the room between the panels, narrowed to each seat's viewport.
func (o *Overlay) inEachView(views []qcam.View, draw func()) {
	whole := *o
	for seat, view := range views {
		port := components.Viewport(o.world, seat, whole.screen.Bounds())
		left, top := float64(port.Min.X)/o.scale, float64(port.Min.Y)/o.scale
		o.screen, o.seat, o.view = whole.screen.SubImage(port).(*ebiten.Image), seat, view
		o.width, o.height = float64(port.Dx())/o.scale, float64(port.Dy())/o.scale
		o.statusBottom, o.helpTop = max(whole.statusBottom-top, 0), min(whole.helpTop-top, o.height)
		if left > 0 {
			o.statusBottom = 0
		}
		o.Gamepad = whole.Gamepad || seat > 0
		draw()
	}
	o.screen, o.seat, o.view, o.Gamepad = whole.screen, 0, whole.view, whole.Gamepad
	o.width, o.height, o.statusBottom, o.helpTop = whole.width, whole.height, whole.statusBottom, whole.helpTop
}

// drawDividers draws a line along the left and top of each view that has another there.
func (o *Overlay) drawDividers(views int) {
	const width = 3
	for seat := 1; seat < views; seat++ {
		port := components.Viewport(o.world, seat, image.Rect(0, 0, int(o.width), int(o.height)))
		x, y := float64(port.Min.X), float64(port.Min.Y)
		if x > 0 {
			o.path([]mgl64.Vec2{{x, y}, {x, float64(port.Max.Y)}}, width, ink)
		}
		if y > 0 {
			o.path([]mgl64.Vec2{{x, y}, {float64(port.Max.X), y}}, width, ink)
		}
	}
}

// drawHUD draws a view's name and notices, and then the game's own.
func (o *Overlay) drawHUD() {
	if o.seat > 0 && o.shows(hud.Status) {
		lines := []line{{fmt.Sprint("Player ", o.seat+1), strong, paper}}
		if o.namesCamera() {
			lines = append(lines, line{o.cameraName(), small, mint})
		}
		if o.NeedsPad[o.seat] {
			lines = append(lines, line{"Connect a gamepad to play", small, gold})
		}
		_, width, height := o.cardRows(o.width-2*margin, lines)
		if corner, ok := o.freePlace(mgl64.Vec2{margin, margin}, width, height); ok {
			o.statusBottom = corner[1] + o.card(corner[0], corner[1], mgl64.Vec2{}, lines...)
		}
	}
	if o.shows(hud.Notices) {
		o.hint(mgl64.Vec2{o.width / 2, o.height * 0.3}, o.notice()...)
	}
	if o.HUD.Draw != nil {
		o.HUD.Draw(&hud.Screen{
			Painter: painter{o}, World: o.world, Seat: o.seat, View: o.view, Image: o.screen,
			Width: o.width, Height: o.height, Top: o.statusBottom, Bottom: o.helpTop, Touch: o.onTouchScreen() && o.seat == 0,
		})
	}
}

// notice says why a view stands still, if it does.
func (o *Overlay) notice() []line {
	respawn, large := components.Respawn.Of(o.world), font{20, true}
	absence := respawn.AbsenceIn(o.seat)
	left := max(respawn.Delay-absence.Waited, 0)
	_, camera := relations.CameraIn(o.world, o.seat)
	switch own := components.Stage.Of(o.world).Own; {
	case absence.Absent && own && respawn.Spawn != nil:
		return []line{{fmt.Sprintf("Back in %.1f s", left), large, paper}}
	case own:
	case absence.Absent && respawn.Spawn != nil:
		return []line{{"The player and its camera were despawned", large, paper}, {fmt.Sprintf("Both return in %.1f s", left), body, muted}}
	case absence.Absent:
		return []line{{"The player and its camera were despawned", large, paper}}
	case camera == nil:
		return []line{{"No camera is active", large, paper}, {"This is the last view.", body, muted}}
	}
	return nil
}
