//go:build !js

package textfile_test

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/quell-go/quell/internal/files/textfile"
)

func put(path, text string) error {
	return textfile.Replace(path, func(out io.Writer) error {
		_, err := io.WriteString(out, text)
		return err
	})
}

func TestAReadOnlyFileIsNotReplaced(t *testing.T) {
	path := filepath.Join(t.TempDir(), "kept")
	if err := os.WriteFile(path, []byte("old"), 0o444); err != nil {
		t.Fatal(err)
	}
	err, early := put(path, "new"), textfile.CheckWritable(path)
	if text, _ := os.ReadFile(path); string(text) != "old" || !errors.Is(err, fs.ErrPermission) || !errors.Is(early, fs.ErrPermission) {
		t.Errorf("it holds %q, after %v and %v", text, err, early)
	}
}

// hasUnnamedFiles reports whether the folder takes Linux's O_TMPFILE.
func hasUnnamedFiles(folder string) bool {
	const tmpfile = 0x410000
	if runtime.GOOS != "linux" || runtime.GOARCH != "amd64" {
		return false
	}
	file, err := os.OpenFile(folder, os.O_WRONLY|tmpfile, 0o600)
	return err == nil && file.Close() == nil
}

func TestTheNextWriteRemovesWhatAKilledProgramLeft(t *testing.T) {
	const variable = "QUELL_TEST_DIE_WRITING"
	if path := os.Getenv(variable); path != "" {
		t.Fatal(textfile.Replace(path, func(io.Writer) error { os.Exit(9); return nil }))
	}
	folder := t.TempDir()
	for i := range 3 {
		child := exec.Command(os.Args[0], "-test.run", t.Name())
		child.Env = append(os.Environ(), variable+"="+filepath.Join(folder, fmt.Sprint("slot", i)))
		_ = child.Run()
		if left, _ := os.ReadDir(folder); len(left) > 1 || len(left) == 1 && hasUnnamedFiles(folder) {
			t.Fatalf("after %d deaths the folder holds %v", i+1, left)
		}
	}
	err := errors.Join(os.WriteFile(filepath.Join(folder, ".quell-123"), nil, 0o600), os.WriteFile(filepath.Join(folder, ".quell-notes"), nil, 0o600),
		textfile.Replace(filepath.Join(folder, "a"), func(io.Writer) error { return put(filepath.Join(folder, "b"), "while a is being written") }))
	if left, _ := os.ReadDir(folder); err != nil || fmt.Sprint(left) != "[- .quell-notes - a - b]" {
		t.Errorf("the folder holds %v, after %v", left, err)
	}
}
