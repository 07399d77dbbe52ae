// Package overlay draws the UI camera's view: status, help, markers and panels.
package overlay

import (
	"image"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/hud"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/internal/authoring/tuning"
	"github.com/quell-go/quell/internal/device/touch"
	"github.com/quell-go/quell/internal/state/optionspage"
	"github.com/quell-go/quell/qcam"
)

// In device-independent pixels.
const (
	margin        = 14
	narrowestCard = 150 // beside the inspector
	roomyHeight   = 540 // a window with less, either way, gets smaller panels
)

// Overlay holds the fonts and what the panels remember between frames.
type Overlay struct {
	Gamepad bool // name gamepad buttons in the help
	CanQuit bool // false in a browser
	HUD     hud.HUD

	// Shoot draws a second view for a seat, at some pixels for each device-independent one. It returns nil if there is nothing to show.
	Shoot func(seat int, inset hud.Inset, scale float64) (*ebiten.Image, qcam.View)

	NeedsPad [input.MaxSeats]bool // by seat

	Touch     *touch.Controls         // drawn in place of the help while they are in use; may be nil
	KeyLabels map[input.Button]string // what is printed on the keys; one that is left out has its US name

	ReloadFault, SettingsFault string // why a file was not read; "" if all is well
	OptionsFault               string // why changes on the options page are not kept
	GamepadFault               string // why a gamepad is not read

	canvas
	world  donburi.World
	seat   int // whose view is being drawn
	view   qcam.View
	tools  tools
	choice choice

	tips     tips
	observed donburi.World // that the reasons and stations are about
	reasons  [input.MaxSeats]reason
	stations [input.MaxSeats]donburi.Entity // the labels being explained

	statusRight, statusBottom, helpTop float64 // other panels stay between these
}

// New loads the fonts.
func New() (*Overlay, error) {
	o := &Overlay{}
	return o, o.load()
}

// Observe notes a tick. Call it after every one, drawn or not.
func (o *Overlay) Observe(w donburi.World) {
	if w != o.observed {
		clear(o.reasons[:])
		clear(o.stations[:])
	}
	o.world, o.observed = w, w
	o.notePlot()
	if !tuning.Of(w).Numbered { // a game of one's own lists its controls, and speaks for itself
		return
	}
	o.noteTips()
	for o.seat = range components.Views(w) {
		o.noteReason()
	}
	o.seat = 0
}

// Draw draws over the whole screen, at its own resolution. views are those that the pictures below were drawn from, by seat.
func (o *Overlay) Draw(screen *ebiten.Image, w donburi.World, views []qcam.View) {
	_, ui := components.First(w, components.UICamera)
	if ui == nil {
		return
	}
	o.screen, o.world, o.view = screen, w, views[0]
	o.width, o.height = float64(ui.Width), float64(ui.Height)
	o.scale = float64(screen.Bounds().Dy()) / o.height

	o.statusRight, o.statusBottom, o.helpTop = o.width-margin, 0, o.height
	o.inEachView(views, o.tintUnderwater)
	if page := optionspage.Of(w); page != nil { // alone, over a picture that shows each change
		o.covered = o.covered[:0]
		o.drawDividers(len(views))
		o.drawOptions(page, ui)
		return
	}
	o.drawToolLines(views)
	o.dimForMenu()
	o.drawDividers(len(views))
	if o.shows(hud.Sights) {
		o.inEachView(views, o.drawSights)
	}
	o.covered = o.covered[:0] // the panels go over those marks; from here on, each keeps clear of those before it
	o.drawInspector()
	if o.onTouchScreen() {
		o.makeRoomForTouch()
	} else if o.shows(hud.Help) {
		o.drawHelp(ui)
	}
	if o.shows(hud.Status) {
		o.drawStatus()
	}
	if o.shows(hud.Profiles) {
		o.drawProfiles(ui.HideHelp)
	}
	if o.shows(hud.Warnings) {
		o.drawWarnings()
	}
	playing := !components.Menu.Of(w).IsOpen()
	if playing {
		o.inEachView(views, o.drawStation)
		o.drawPlot()
		o.inEachView(views, o.drawReason)
	}
	o.inEachView(views, o.drawHUD)
	if playing {
		o.drawToolNames(views)
		o.inEachView(views, o.drawSigns)
	}
	if o.shows(hud.Menu) {
		o.drawMenu(ui)
	}
	if o.onTouchScreen() && o.shows(hud.TouchControls) {
		o.drawTouchControls()
	}
}

func (o *Overlay) shows(part hud.Parts) bool { return o.HUD.Hide&part == 0 }

func (o *Overlay) drawStatus() {
	about := components.Stage.Of(o.world)
	lines := []line{{about.Title, strong, paper}, {about.Blurb, small, muted}}
	if o.HUD.Status != nil {
		lines = append(lines[:1], linesOf(o.HUD.Status(o.world))...)
	}
	if o.namesCamera() {
		lines = append(lines, line{o.cameraName(), small, mint})
	}
	own := components.Viewport(o.world, 0, image.Rect(0, 0, int(o.width), int(o.height)))
	right := min(o.statusRight, float64(own.Max.X)-margin) // the next seat has a card of its own
	if right-margin >= narrowestCard || !o.inspectorIsOpen() {
		o.statusBottom = margin + o.cardWithin(right-margin, margin, margin, mgl64.Vec2{}, lines...)
	}
}

func (o *Overlay) namesCamera() bool {
	return o.shows(hud.CameraName) && components.Frame.Of(o.world).Works(input.NextProfile)
}

func (o *Overlay) drawWarnings() {
	const settingsTicks = 900 // long enough to read; the log has it too
	lines := []line{{o.ReloadFault, body, coral}, {o.GamepadFault, body, coral}}
	if components.Frame.Of(o.world).Tick < settingsTicks {
		lines = append(lines, line{o.SettingsFault, body, coral})
	}
	if slices.Contains(o.NeedsPad[:], true) && components.Stage.Of(o.world).SharedView {
		lines = append(lines, line{"Connect a gamepad for each further player", body, gold})
	}
	for _, warning := range components.Warnings.Of(o.world).Current {
		lines = append(lines, line{warning, body, coral})
	}
	_, width, height := o.cardRows(o.width-2*margin, lines)
	corner := mgl64.Vec2{margin, o.helpTop - margin - height}
	if free, ok := o.freePlace(corner, width, height); ok { // with no room, a warning outranks what it covers
		corner = free
	}
	o.card(corner[0], corner[1], mgl64.Vec2{}, lines...)
}
