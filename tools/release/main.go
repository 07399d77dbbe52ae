// Release builds an archive of a game for each platform, without cgo.
package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/quell-go/quell/internal/files/textfile"
	"github.com/quell-go/quell/internal/program/cli"
	"github.com/quell-go/quell/tools/internal/program"
)

const usage = `Usage: go run ./tools/release [flags] [VERSION]

Builds an archive of a game for each platform. VERSION, such as v0.1.0, goes into its name,
and is what the demo's -version will print.`

func main() { os.Exit(cli.Status("release", run(), os.Stderr)) }

func run() error {
	flags := flag.NewFlagSet("release", flag.ContinueOnError)
	out := flags.String("out", "dist", "the `FOLDER` for the archives")
	platforms := flags.String("platforms", "linux/amd64,linux/arm64,windows/amd64,darwin/amd64,darwin/arm64", "a `LIST` of system/processor")
	pattern := flags.String("package", "", "the main `PACKAGE` to build; by default the one in this folder, or else the demo and camlab")
	title := flags.String("title", "", "the `TITLE` that names the archive; by default the one that the game gives app.Options, or else its folder's name")
	rest, err := cli.Parse(flags, usage, os.Args[1:], os.Stdout)
	if err != nil {
		return err
	}
	version := append(rest, "v0.0.0")[0]
	game, err := program.Find(*pattern, "release")
	if err != nil {
		return err
	}
	game.Title = cmp.Or(*title, game.Title)
	c, err := contentsOf(game)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(*out, 0o755); err != nil {
		return err
	}
	for platform := range strings.SplitSeq(*platforms, ",") {
		system, processor, _ := strings.Cut(platform, "/")
		if err := c.release(*out, version, system, processor); err != nil {
			return fmt.Errorf("%s: %w", platform, err)
		}
	}
	return nil
}

func (c contents) release(out, version, system, processor string) error {
	scratch, err := os.MkdirTemp("", "quell-release")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	name := strings.Join([]string{c.name, version, system, processor}, "-")
	folder := filepath.Join(scratch, name)
	goTool := func(args ...string) ([]byte, error) {
		cmd := exec.Command("go", args...)
		cmd.Env, cmd.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+processor), os.Stderr
		return cmd.Output()
	}
	stamp := "-ldflags=-s -w -X github.com/quell-go/quell/internal/program/build.version=" + version
	pattern, output := c.build(folder, system)
	if _, err := goTool("build", "-trimpath", "-tags=release", stamp, "-o", output, pattern); err != nil {
		return err
	}
	modules, err := goTool("list", "-tags=release", "-deps", "-f", "{{with .Module}}{{.Path}} {{.Dir}}{{end}}", pattern)
	if err = errors.Join(err, addLicences(folder, string(modules)), c.addTexts(folder)); err != nil {
		return err
	}
	path, pack := filepath.Join(out, name+".tar.gz"), writeTar
	if system == "windows" {
		path, pack = filepath.Join(out, name+".zip"), writeZip
	}
	if err = textfile.Replace(path, func(w io.Writer) error { return pack(w, os.DirFS(scratch)) }); err == nil {
		fmt.Println(path)
	}
	return err
}
