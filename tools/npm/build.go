package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing/fstest"

	esbuild "github.com/evanw/esbuild/pkg/api"
)

// build returns the package's files.
func build(root string) (fstest.MapFS, error) {
	files := fstest.MapFS{}
	add := func(name string, data []byte) { files[name] = &fstest.MapFile{Data: data, Mode: 0o644} }
	for _, path := range []string{"LICENSE", "js/README.md", "js/package.json", "js/src/index.d.ts", "js/src/three.d.ts"} {
		data, err := os.ReadFile(filepath.Join(root, path))
		if err != nil {
			return nil, err
		}
		add(filepath.Base(path), data)
	}
	scripts, err := bundle(filepath.Join(root, "js", "src"))
	if err != nil {
		return nil, err
	}
	for _, script := range scripts {
		add(filepath.Base(script.Path), script.Contents)
	}
	module, err := compile(root)
	add("qcam.wasm", module)
	add("profiles.d.ts", []byte(profileTypes()))
	return files, err
}

// compile builds the WebAssembly module. Inlining makes it larger, so only the packages where the time goes have it.
func compile(root string) ([]byte, error) {
	profiles, err := builtinProfiles()
	if err != nil {
		return nil, err
	}
	folder, err := os.MkdirTemp("", "qcam")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	path := filepath.Join(folder, "qcam.wasm")
	args := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -X 'main.profiles=" + profiles + "'", "-buildmode=c-shared", "-o", path, "-gcflags=all=-l"}
	for _, hot := range []string{"math/...", "github.com/go-gl/mathgl/...", "./qcam/..."} {
		args = append(args, "-gcflags="+hot+"=")
	}
	command := exec.Command("go", append(args, "./js/wasm")...)
	command.Dir, command.Env, command.Stderr = root, append(os.Environ(), "GOOS=wasip1", "GOARCH=wasm"), os.Stderr
	if err := command.Run(); err != nil {
		return nil, fmt.Errorf("go build: %w", err)
	}
	return os.ReadFile(path)
}

// bundle minifies the source into index.js and three.js, with their source maps.
func bundle(source string) (scripts []esbuild.OutputFile, err error) {
	result := esbuild.Build(esbuild.BuildOptions{
		AbsWorkingDir: source, EntryPoints: []string{"index.js", "three.js"}, Outdir: "packed",
		Bundle: true, External: []string{"./index.js"}, Format: esbuild.FormatESModule, Target: esbuild.ES2022, Sourcemap: esbuild.SourceMapLinked,
		MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true,
	})
	if len(result.Errors) > 0 {
		return nil, errors.New(strings.Join(esbuild.FormatMessages(result.Errors, esbuild.FormatMessagesOptions{}), ""))
	}
	return result.OutputFiles, nil
}
