// Package overlay draws the UI camera's view: status, help, markers and panels.
package overlay

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/internal/device/touch"
	"github.com/quell-go/quell/qcam"
)

const margin = 14 // device-independent pixels

// Overlay holds the fonts and what the panels remember between frames.
type Overlay struct {
	Gamepad bool // name gamepad buttons in the help
	CanQuit bool // false in a browser

	Touch     *touch.Controls         // drawn in place of the help while they are in use; may be nil
	KeyLabels map[input.Button]string // what is printed on the keys; one that is left out has its US name

	ReloadFault, SettingsFault string // why a file was not read; "" if all is well
	GamepadFault               string // why a gamepad is not read

	canvas
	world  donburi.World
	view   qcam.View
	tools  tools
	choice choice

	statusRight, statusBottom, helpTop float64 // other panels stay between these
}

// New loads the fonts.
func New() (*Overlay, error) {
	o := &Overlay{}
	return o, o.load()
}

// Draw draws over the whole screen, at its own resolution. view is the one that the picture below was drawn from.
func (o *Overlay) Draw(screen *ebiten.Image, w donburi.World, view qcam.View) {
	_, ui := components.First(w, components.UICamera)
	if ui == nil {
		return
	}
	o.screen, o.world, o.view = screen, w, view
	o.width, o.height = float64(ui.Width), float64(ui.Height)
	o.scale = float64(screen.Bounds().Dy()) / o.height

	o.statusRight, o.helpTop = o.width-margin, o.height
	if o.onTouchScreen() {
		o.makeRoomForTouch()
	} else {
		o.drawHelp(ui.HideHelp)
	}
	o.drawLabels()
	o.drawNextPickup()
	o.drawSights()
	if o.onTouchScreen() {
		o.drawTouchControls()
	}
	o.drawStatus()
	o.drawProfiles(ui.HideHelp)
	o.drawBanner()
	o.drawTools()
	o.drawWarnings()
}

func (o *Overlay) drawStatus() {
	stage, progress := components.Stage.Of(o.world), components.Progress.Of(o.world)
	lines := []line{{stage.Title, strong, paper}, {stage.Blurb, small, muted}}
	if progress.Total > 0 {
		lines[1] = line{fmt.Sprintf("Gems %d / %d", progress.Collected, progress.Total), strong, gold}
		if _, next := nextPickup(o.world); next != nil {
			lines = append(lines, line{next.Hint, body, paper})
		}
	}
	player, _ := components.First(o.world, components.Player)
	opponent, _ := components.First(o.world, components.Opponent)
	if you, them := components.Get(o.world, player, components.Fighter), components.Get(o.world, opponent, components.Fighter); you != nil && them != nil {
		lines = append(lines, line{fmt.Sprintf("Shoves: you %d, opponent %d", you.Landed, them.Landed), strong, gold})
	}
	lines = append(lines, line{o.cameraName(), small, mint})
	o.statusBottom = margin + o.cardWithin(o.statusRight-margin, margin, margin, mgl64.Vec2{}, lines...)
}

func (o *Overlay) drawBanner() {
	const endingTime, gemTime = 10, 1.2 // seconds on screen
	respawn, progress := components.Respawn.Of(o.world), components.Progress.Of(o.world)
	_, camera := relations.ActiveCamera(o.world)
	var lines []line
	switch {
	case respawn.Absent:
		lines = []line{{"The player and its camera were despawned", font{20, true}, paper}}
		if respawn.Spawn != nil {
			lines = append(lines, line{fmt.Sprintf("Both return in %.1f s", max(respawn.Delay-respawn.Waited, 0)), body, muted})
		}
	case camera == nil:
		lines = []line{{"No camera is active", font{20, true}, paper}, {"This is the last view.", body, muted}}
	case progress.Finished() && progress.SinceLast < endingTime:
		lines = []line{
			{"You found every gem!", heading, gold},
			{fmt.Sprintf("%d in %d:%02d", progress.Total, int(progress.Seconds)/60, int(progress.Seconds)%60), strong, paper},
			{"Keep exploring, or press " + o.buttons(input.NextScene) + " for the next scene.", body, muted},
		}
	case progress.Collected > 0 && progress.SinceLast < gemTime:
		lines = []line{{fmt.Sprintf("%d / %d", progress.Collected, progress.Total), heading, gold}}
	}
	const halfBanner = 50 // so that it stays below the status in a small window
	o.card(o.width/2, max(o.height*0.24, o.statusBottom+halfBanner), mgl64.Vec2{0.5, 0.5}, lines...)
}

func (o *Overlay) drawWarnings() {
	const settingsTicks = 900 // long enough to read; the log has it too
	lines := []line{{o.ReloadFault, body, coral}, {o.GamepadFault, body, coral}}
	if components.Frame.Of(o.world).Tick < settingsTicks {
		lines = append(lines, line{o.SettingsFault, body, coral})
	}
	for _, warning := range components.Warnings.Of(o.world).Current {
		lines = append(lines, line{warning, body, coral})
	}
	o.card(margin, o.helpTop-5*margin, mgl64.Vec2{0, 1}, lines...)
}
