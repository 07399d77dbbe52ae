// Release builds an archive of both commands for each platform, without cgo.
package main

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/quell-go/quell/internal/cli"
	"github.com/quell-go/quell/internal/files/textfile"
)

const usage = `Usage: go run ./tools/release [flags] [VERSION]

Run it at the top of the repository. VERSION, such as v0.1.0, is what -version will print.`

func main() { os.Exit(cli.Status("release", run(), os.Stderr)) }

func run() error {
	flags := flag.NewFlagSet("release", flag.ContinueOnError)
	out := flags.String("out", "dist", "the `FOLDER` for the archives")
	platforms := flags.String("platforms", "linux/amd64,linux/arm64,windows/amd64,darwin/amd64,darwin/arm64", "a `LIST` of system/processor")
	rest, err := cli.Parse(flags, usage, os.Args[1:], os.Stdout)
	if err != nil {
		return err
	}
	version := append(rest, "v0.0.0")[0]
	if err := os.MkdirAll(*out, 0o755); err != nil {
		return err
	}
	for platform := range strings.SplitSeq(*platforms, ",") {
		system, processor, _ := strings.Cut(platform, "/")
		if err := release(*out, version, system, processor); err != nil {
			return fmt.Errorf("%s: %w", platform, err)
		}
	}
	return nil
}

func release(out, version, system, processor string) error {
	stage, err := os.MkdirTemp("", "quell-release")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(stage) }()
	name := strings.Join([]string{"quell", version, system, processor}, "-")
	folder := filepath.Join(stage, name)
	goTool := func(args ...string) ([]byte, error) {
		cmd := exec.Command("go", args...)
		cmd.Env, cmd.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+processor), os.Stderr
		return cmd.Output()
	}
	stamp := "-ldflags=-s -w -X github.com/quell-go/quell/internal/build.version=" + version
	if _, err := goTool("build", "-trimpath", "-tags=release", stamp, "-o", folder+string(filepath.Separator), "./cmd/..."); err != nil {
		return err
	}
	modules, err := goTool("list", "-tags=release", "-deps", "-f", "{{with .Module}}{{.Path}} {{.Dir}}{{end}}", "./cmd/...")
	if err = errors.Join(err, addTexts(folder, string(modules))); err != nil {
		return err
	}
	path, pack := filepath.Join(out, name+".tar.gz"), writeTar
	if system == "windows" {
		path, pack = filepath.Join(out, name+".zip"), writeZip
	}
	if err = textfile.Replace(path, func(w io.Writer) error { return pack(w, os.DirFS(stage)) }); err == nil {
		fmt.Println(path)
	}
	return err
}

// addTexts copies in the manual, the profiles to start one's own from, and the licence of everything that is linked.
func addTexts(folder, modules string) error {
	var licences []byte
	for _, module := range slices.Compact(slices.Sorted(strings.Lines(modules))) {
		path, dir, _ := strings.Cut(strings.TrimSpace(module), " ")
		files, _ := filepath.Glob(filepath.Join(dir, "LICEN[CS]E*"))
		for _, file := range files {
			if text, err := os.ReadFile(file); err == nil && dir != "" {
				licences = fmt.Appendf(licences, "== %s ==\n\n%s\n", path, text)
			}
		}
	}
	readme, err := os.ReadFile("README.md")
	return errors.Join(err,
		os.WriteFile(filepath.Join(folder, "README.md"), readme, 0o644), os.WriteFile(filepath.Join(folder, "LICENSES.txt"), licences, 0o644),
		os.CopyFS(filepath.Join(folder, "docs"), os.DirFS("docs")), os.CopyFS(filepath.Join(folder, "profiles"), os.DirFS("assets/profiles")))
}

func writeZip(w io.Writer, files fs.FS) error {
	archive := zip.NewWriter(w)
	return errors.Join(archive.AddFS(files), archive.Close())
}

func writeTar(w io.Writer, files fs.FS) error {
	compressed := gzip.NewWriter(w)
	archive := tar.NewWriter(compressed)
	return errors.Join(archive.AddFS(files), archive.Close(), compressed.Close())
}
