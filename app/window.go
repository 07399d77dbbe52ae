package app

import (
	"cmp"
	"fmt"
	"os"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/internal/demo/score"
	"github.com/quell-go/quell/internal/draw/overlay"
	"github.com/quell-go/quell/internal/draw/render"
	"github.com/quell-go/quell/internal/files/script"
	"github.com/quell-go/quell/sim"
)

// window is the ebiten.Game.
type window struct {
	game      *sim.Game
	options   Options
	outputs   outputs
	script    *script.Player // nil for live play
	settings  *keeper        // nil for a script
	devices   devices
	audio     audioGuard
	pace      pace
	stats     stats
	tuning    tuning
	renderers []*render.Renderer // by seat
	insets    insets
	overlay   *overlay.Overlay
	interrupt chan os.Signal

	opened     bool
	loading    bool // textures are being uploaded, so the last picture stays and the game waits
	lastUpdate time.Time
	owed       float64 // seconds of script that the clock is ahead by
}

func newWindow(game *sim.Game, options Options) (w *window, err error) {
	w = &window{game: game, options: options, interrupt: make(chan os.Signal, 1)}
	w.outputs = outputs{game: game, recordPath: options.Record, tracePath: options.Trace}
	w.devices = devices{width: options.Width, height: options.Height, scale: 1}
	if options.Script != "" {
		commands, err := script.Read(options.Script)
		if err != nil {
			return nil, err
		}
		w.script = script.NewPlayer(options.Width, options.Height)
		w.script.Load(commands, 60)
	}
	if err = checkOutputs(game, options); err != nil {
		return nil, err
	}
	if w.renderers, err = render.New(components.Frame.Of(game.World()).Seats()); err != nil {
		return nil, err
	}
	if w.overlay, err = overlay.New(); err != nil {
		return nil, err
	}
	if options.Font != "" {
		if err = w.overlay.LoadFont(options.FontFiles, options.Font); err != nil {
			return nil, err
		}
	}
	if options.HUD != nil {
		w.overlay.HUD = *options.HUD
	} else if !components.Stage.Of(game.World()).Own {
		w.overlay.HUD = score.HUD
	}
	w.overlay.Shoot = w.shoot
	w.overlay.CanQuit = !inBrowser
	w.overlay.Touch = &w.devices.touch
	w.devices.host.listen(&w.devices.touch)
	if w.script != nil {
		w.overlay.Touch = nil
	} else {
		w.readSettings()
	}
	return w, nil
}

func (w *window) readSettings() {
	var faults []string
	w.settings, faults = newKeeper(w.options.Settings)
	w.devices.preferences = w.settings.current
	for _, fault := range faults {
		w.overlay.SettingsFault = cmp.Or(w.overlay.SettingsFault, fault)
		fmt.Fprintln(os.Stderr, "warning:", fault)
	}
}

// keepSettings makes a change part of the next tick's input, so that a recording holds it wherever it came from.
func (w *window) keepSettings(dt float64) {
	w.settings.observe(components.Preferences.Of(w.game.World()), dt)
	if w.settings.current.Resolution != w.devices.preferences.Resolution {
		w.options.Resolution = 0 // the player's choice is newer
	}
	w.devices.preferences, w.overlay.OptionsFault = w.settings.current, w.settings.note
}

// Update implements ebiten.Game.
func (w *window) Update() error {
	now, dt := time.Now(), 1.0/60
	defer w.stats.charge(now)
	defer w.audio.update()
	if w.opened {
		dt = now.Sub(w.lastUpdate).Seconds()
	} else if err := w.outputs.open(); err != nil { // after the window opens, so that a failed start truncates no file
		w.opened = true
		return err
	}
	w.opened, w.lastUpdate = true, now
	if w.loading {
		return nil
	}
	w.pace.observe(dt)

	w.tuning.update(w, dt)
	playing := true
	if w.script != nil {
		playing = w.playScript(dt)
		w.outputs.err = cmp.Or(w.outputs.err, w.script.Err)
	} else {
		w.playLive(dt)
	}
	if w.outputs.err != nil {
		return w.outputs.err
	}
	if playing && (inBrowser || !w.game.WantsToQuit()) && !ebiten.IsWindowBeingClosed() && len(w.interrupt) == 0 {
		return nil
	}
	if w.options.Screenshot != "" && !w.outputs.worldHasTicked() {
		w.game.Tick(0, stillInput(w.game)) // past the end of the recording and the trace
	}
	if err := w.saveScreenshot(); err != nil {
		return err
	}
	return ebiten.Termination
}

func (w *window) playLive(dt float64) {
	w.outputs.Tick(dt, w.devices.read(dt, w.game.World()))
	w.outputs.placeNewWorld()
	world := w.game.World()
	w.keepSettings(dt)
	w.overlay.Observe(world)
	w.devices.capture(components.Cursor.Of(world).Captured)
	if components.Frame.Of(world).Pressed(input.Fullscreen) {
		w.devices.toggleFullscreen()
	}
	w.overlay.Gamepad, w.overlay.GamepadFault = w.devices.gamepads.inUse, w.devices.gamepads.unknown.text()
	w.overlay.KeyLabels, w.overlay.NeedsPad = w.devices.keyLabels, w.devices.gamepads.missing
}

// playScript keeps the script in step with the clock, whatever the frame rate.
func (w *window) playScript(dt float64) (playing bool) {
	for w.owed = max(w.owed, -1) + min(dt, 0.25); w.owed > 0 || !w.outputs.worldHasTicked(); {
		if w.game.WantsToQuit() || !w.script.Step(&w.outputs) {
			return false
		}
		w.overlay.Observe(w.game.World())
		frame := components.Frame.Of(w.game.World())
		w.owed -= max(frame.RealDT, 1e-4)
		if in := &frame.Input; in.Width > 0 && in.Height > 0 && (in.Width != frame.Previous.Width || in.Height != frame.Previous.Height) {
			ebiten.SetWindowSize(in.Width, in.Height)
		}
	}
	return true
}
