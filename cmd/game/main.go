// Game is Quell, a third-person game that shows off its cameras. See docs/commands.md.
package main

import (
	"flag"
	"fmt"
	"os"

	"github.com/quell-go/quell/app"
	"github.com/quell-go/quell/internal/files/settings"
	"github.com/quell-go/quell/internal/program/cli"
)

const usage = `Usage: game [flags]

Opens Quell in a window. The overlay lists the controls.`

func main() { os.Exit(cli.Status("game", play(os.Args[1:]), os.Stderr)) }

func play(args []string) error {
	flags := flag.NewFlagSet("game", flag.ContinueOnError)
	scene := cli.AddSceneFlags(flags)
	scene.AddPlayers(flags)
	var options app.Options
	flags.StringVar(&options.Script, "script", "", "take input from this `FILE`, and exit when it ends")
	flags.StringVar(&options.Record, "record", "", "write what is played to this `FILE`, as a script that replays exactly")
	flags.StringVar(&options.Trace, "trace", "", "write a trace to this `FILE` (- is standard output), flushed every tick")
	flags.StringVar(&options.Screenshot, "screenshot", "", "save the last frame to this PNG `FILE` on exit")
	flags.StringVar(&options.Settings, "settings", "", "read the player's settings from this `FILE`, not from the config folder")
	flags.Float64Var(&options.Resolution, "resolution", 0, "draw the picture with this `SHARE` of the window's pixels each way, up to 1; 0 follows the frame rate")
	flags.BoolVar(&options.Stats, "stats", false, "on exit, print the frame rate and what a frame cost")
	printSettings := flags.Bool("print-settings", false, "print a settings file with every default, and where it belongs")
	rest, err := cli.Parse(flags, usage, args, os.Stdout)
	if err != nil {
		return err
	}
	if len(rest) > 0 {
		return cli.Usagef("unexpected argument %q; to play a level, write -level FILE", rest[0])
	}
	if err := settings.CheckResolution(options.Resolution); err != nil {
		return cli.Usagef("-%v", err)
	}
	if *printSettings {
		_, err := fmt.Print(settings.Template())
		return err
	}
	game, err := scene.NewGame(os.Stderr)
	if err != nil {
		return err
	}
	options.Width, options.Height = scene.Width, scene.Height
	return app.Run(game, options)
}
