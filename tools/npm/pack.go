package main

import (
	"archive/tar"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"testing/fstest"

	"github.com/quell-go/quell/internal/files/textfile"
)

// pack writes the files as npm pack would, and returns the archive's path.
func pack(files fstest.MapFS, folder string) (path string, err error) {
	var manifest struct{ Name, Version string }
	if err := json.Unmarshal(files["package.json"].Data, &manifest); err != nil {
		return "", fmt.Errorf("package.json: %w", err)
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return "", err
	}
	packed := fstest.MapFS{"package": {Mode: os.ModeDir | 0o755}}
	for name, file := range files {
		packed["package/"+name] = file
	}
	path = filepath.Join(folder, manifest.Name+"-"+manifest.Version+".tgz")
	return path, textfile.Replace(path, func(out io.Writer) error {
		compressed := gzip.NewWriter(out)
		archive := tar.NewWriter(compressed)
		return errors.Join(archive.AddFS(packed), archive.Close(), compressed.Close())
	})
}
