// Camlab runs the game's cameras without a window. See docs/commands.md.
package main

import (
	"fmt"
	"io"
	"maps"
	"os"
	"slices"

	"github.com/quell-go/quell/internal/files/textfile"
	"github.com/quell-go/quell/internal/program/build"
	"github.com/quell-go/quell/internal/program/cli"
)

const usage = `Usage: camlab COMMAND [flags] ...

  run [flags] SCRIPT   run the game's systems on a script, and print the trace
  check FILE...        validate levels and profiles, and run contracts
  audit [flags]        explore a level, and report where a camera fails
  tune [flags]         write a profile that scores better on a level
  sweep MESH SWEEPS    time sphere sweeps against a mesh

camlab COMMAND -h lists a command's flags; camlab -version prints the version.`

var commands = map[string]func(args []string, stdout, stderr io.Writer) error{
	"run": run, "check": check, "audit": runAudit, "tune": runTune, "sweep": sweep,
}

func main() { os.Exit(camlab(os.Args[1:], os.Stdout, os.Stderr)) }

func camlab(args []string, stdout, stderr io.Writer) int {
	var err error
	switch {
	case len(args) == 0:
		err = cli.Usagef("no command given\n%s", usage)
	case commands[args[0]] != nil:
		err = commands[args[0]](args[1:], stdout, stderr)
	case slices.Contains([]string{"-h", "-help", "--help", "help"}, args[0]):
		_, err = fmt.Fprintln(stdout, usage)
	case args[0] == "-version" || args[0] == "--version":
		_, err = fmt.Fprintln(stdout, "camlab", build.Version())
	default:
		err = cli.Usagef("%w", textfile.Unknown("command", args[0], slices.Sorted(maps.Keys(commands))))
	}
	return cli.Status("camlab", err, stderr)
}
