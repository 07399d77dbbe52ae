package main

import (
	"bufio"
	"errors"
	"flag"
	"io"

	"github.com/quell-go/quell/internal/files/script"
	"github.com/quell-go/quell/internal/program/cli"
	"github.com/quell-go/quell/internal/state/trace"
)

const runUsage = `Usage: camlab run [flags] SCRIPT

Runs the game's own systems on a script (- is standard input), and prints one
JSON object a tick.`

func run(args []string, stdout, stderr io.Writer) error {
	flags := flag.NewFlagSet("camlab run", flag.ContinueOnError)
	scene := cli.AddSceneFlags(flags)
	scene.AddPlayers(flags)
	hz := flags.Float64("hz", 60, "ticks a second, from 1 to 10000")
	rest, err := cli.Parse(flags, runUsage, args, stdout)
	switch {
	case err != nil:
		return err
	case len(rest) != 1:
		return cli.Usagef("run takes one script, or - for standard input; see camlab run -h")
	case !(*hz >= 1 && *hz <= 10000):
		return cli.Usagef("-hz must be from 1 to 10000, not %g", *hz)
	}
	game, err := scene.NewGame(stderr)
	if err != nil {
		return err
	}
	lines, err := script.Read(rest[0])
	if err != nil {
		return err
	}
	player, out := script.NewPlayer(scene.Width, scene.Height), bufio.NewWriter(stdout)
	player.Load(lines, *hz)
	for !game.WantsToQuit() && player.Step(game) {
		if err := trace.Write(out, game.World()); err != nil {
			return err
		}
	}
	return errors.Join(out.Flush(), player.Err)
}
