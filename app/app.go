// Package app runs a [sim.Game] in a window: it reads the devices into an input
// value, ticks once for each drawn frame, and draws.
package app

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/signal"
	"runtime"
	"strings"
	"syscall"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/quell-go/quell/hud"
	"github.com/quell-go/quell/internal/files/settings"
	"github.com/quell-go/quell/sim"
)

// Options adjust [Run]. The zero value plays in a 1280x720 window.
type Options struct {
	Title         string // of the window; "" is Quell
	Width, Height int    // device-independent pixels

	// HUD is the game's own drawing. nil gives the demo's, unless the game has scenes of its own.
	HUD *hud.HUD

	// Font is a .ttf, .otf or .ttc file for all of the overlay's text, such as one with Chinese,
	// Japanese or Korean. It is read from FontFiles or, if that is nil, from disk. "" is the usual font.
	Font      string
	FontFiles fs.FS

	// Settings is the player's settings file; "" is the one in their config folder. Changes to
	// the settings are written to it. A script ignores it, and a browser uses its own storage.
	Settings string

	Script     string // a file to take input from; the game ends with it
	Record     string // a file to write what is played to, as a script
	Trace      string // a file to write a trace to
	Screenshot string // a PNG file to save the last frame to

	// Resolution is the picture's share of the window's pixels each way, up to 1.
	// 0 leaves it to the player's settings or, failing those, lowers it while frames are slow.
	Resolution float64

	Stats bool // on exit, print the frame rate and what a frame cost to standard output
}

const inBrowser = runtime.GOOS == "js"

// Run opens a window and plays until the player quits or the script ends. Call
// it once, from the main goroutine.
func Run(game *sim.Game, options Options) error {
	options.Width, options.Height = cmp.Or(options.Width, 1280), cmp.Or(options.Height, 720)
	if options.Width < 0 || options.Height < 0 {
		return fmt.Errorf("a window cannot be %dx%d", options.Width, options.Height)
	}
	if err := settings.CheckResolution(options.Resolution); err != nil {
		return err
	}
	w, err := newWindow(game, options)
	if err != nil {
		return err
	}
	if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" {
		return errors.New("there is no display: set DISPLAY, start under xvfb-run, or use camlab run, which needs no window")
	}
	signal.Notify(w.interrupt, os.Interrupt, syscall.SIGTERM)
	defer signal.Stop(w.interrupt)

	ebiten.SetWindowTitle(cmp.Or(options.Title, "Quell"))
	ebiten.SetWindowSize(options.Width, options.Height)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowClosingHandled(true)
	ebiten.SetRunnableOnUnfocused(true) // or the loss of focus is never seen
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	w.audio.update()
	err = ebiten.RunGameWithOptions(w, &ebiten.RunGameOptions{X11ClassName: "Quell", X11InstanceName: "quell"})
	if w.settings != nil {
		w.settings.flush()
	}
	if err != nil && !w.opened {
		err = fmt.Errorf(noWindowAdvice, strings.Join(strings.Fields(err.Error()), " "))
	}
	if err == nil && options.Stats {
		_, err = fmt.Println(&w.stats)
	}
	return errors.Join(err, w.outputs.close())
}
