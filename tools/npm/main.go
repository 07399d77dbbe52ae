// Npm builds and packs the npm package qcam, and serves a page to try it on.
package main

import (
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/quell-go/quell/internal/program/cli"
)

const usage = `Usage: go run ./tools/npm [flags]

Builds qcam for JavaScript and three.js, as a file for npm install. Only -serve needs Node.`

func main() { os.Exit(cli.Status("npm", run(os.Args[1:], os.Stdout), os.Stderr)) }

func run(args []string, stdout io.Writer) error {
	flags := flag.NewFlagSet("npm", flag.ContinueOnError)
	out := flags.String("out", "dist", "the `FOLDER` to write the package's .tgz into")
	serving := flags.Bool("serve", false, "instead, serve a page on localhost that shows it beside camera-controls")
	port := flags.Int("port", 8080, "to serve on; 0 picks a free one")
	profile := flags.String("profile", "", "instead, print a profile's `FILE` as JSON, which the package takes as a profile")
	rest, err := cli.Parse(flags, usage, args, stdout)
	switch {
	case err != nil:
		return err
	case len(rest) > 0:
		return cli.Usagef("unexpected %q; see npm -h", rest[0])
	case *profile != "":
		return printProfile(stdout, *profile)
	}
	root, err := findClone()
	if err != nil {
		return err
	}
	files, err := build(root)
	if err != nil {
		return err
	}
	if *serving {
		return serve(stdout, filepath.Join(root, "js"), files, *port)
	}
	path, err := pack(files, *out)
	if err == nil {
		_, err = fmt.Fprintln(stdout, path)
	}
	return err
}

// findClone returns the folder of Quell's module.
func findClone() (string, error) {
	list := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", "github.com/quell-go/quell")
	list.Stderr = os.Stderr
	folder, err := list.Output()
	if err != nil {
		return "", fmt.Errorf("run this in a clone of Quell: %w", err)
	}
	return strings.TrimSpace(string(folder)), nil
}
