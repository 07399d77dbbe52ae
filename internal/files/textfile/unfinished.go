package textfile

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"syscall"
	"time"
)

// unfinishedName is that of a file being written: its process's id, which c14ea16 left out, and a random number.
var unfinishedName = regexp.MustCompile(`^\.quell-(?:(\d+)-)?\d+$`)

// createBeside makes a file to write in path's folder, and removes those that killed programs left there.
func createBeside(path string) (*os.File, error) {
	folder, _ := filepath.Split(path)
	entries, _ := os.ReadDir(folder + ".") // a folder that cannot be listed may still be written
	for _, entry := range entries {
		if isAbandoned(entry) {
			_ = os.Remove(folder + entry.Name())
		}
	}
	return os.CreateTemp(folder+".", fmt.Sprintf(".quell-%d-*", os.Getpid()))
}

func isAbandoned(entry os.DirEntry) bool {
	const longest = time.Hour // without a write; by then its id may be another process's
	name := unfinishedName.FindStringSubmatch(entry.Name())
	if name == nil || !entry.Type().IsRegular() {
		return false
	}
	id, err := strconv.Atoi(name[1])
	if err != nil || !isRunning(id) {
		return true
	}
	info, err := entry.Info()
	return err == nil && time.Since(info.ModTime()) > longest
}

func isRunning(id int) bool {
	process, err := os.FindProcess(id)
	if err != nil {
		return false
	}
	defer func() { _ = process.Release() }()
	return !errors.Is(process.Signal(syscall.Signal(0)), os.ErrProcessDone) // signal 0 only asks
}
