// Package cli is what the commands share: flags, exit statuses and progress.
package cli

import (
	"errors"
	"flag"
	"fmt"
	"io"

	"github.com/quell-go/quell/internal/program/build"
)

// usageError is a fault in how a command was called, rather than in a file.
type usageError struct{ error }

// Usagef returns an error that gives exit status 2.
func Usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// ErrReported gives exit status 1 for a failure that has already been printed.
var ErrReported = errors.New("failed")

// Status prints a command's error, and returns its exit status.
func Status(program string, err error, stderr io.Writer) int {
	switch {
	case err == nil || errors.Is(err, flag.ErrHelp):
		return 0
	case errors.Is(err, ErrReported):
		return 1
	}
	_, _ = fmt.Fprintf(stderr, "%s: %v\n", program, err)
	if errors.As(err, new(usageError)) {
		return 2
	}
	return 1
}

// Parse reads flags, which may also follow the other arguments, and returns
// those arguments. For -h and -version it prints to stdout and returns flag.ErrHelp.
func Parse(flags *flag.FlagSet, usage string, args []string, stdout io.Writer) (rest []string, err error) {
	version := flags.Bool("version", false, "print the version and exit")
	flags.SetOutput(io.Discard)
	for {
		err = flags.Parse(args)
		switch {
		case errors.Is(err, flag.ErrHelp):
			_, _ = fmt.Fprintf(stdout, "%s\n\nFlags:\n", usage)
			flags.SetOutput(stdout)
			flags.PrintDefaults()
			return nil, err
		case err != nil:
			return nil, Usagef("%v; see %s -h", err, flags.Name())
		case *version:
			_, _ = fmt.Fprintln(stdout, flags.Name(), build.Version())
			return nil, flag.ErrHelp
		}
		if taken := len(args) - flags.NArg(); flags.NArg() == 0 || taken > 0 && args[taken-1] == "--" {
			return append(rest, flags.Args()...), nil
		}
		rest, args = append(rest, flags.Arg(0)), flags.Args()[1:]
	}
}
