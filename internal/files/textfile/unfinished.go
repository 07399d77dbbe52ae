package textfile

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"syscall"
	"time"
)

// unfinishedName is that of a file being written: its process's id, which c14ea16 left out, and a random number.
var unfinishedName = regexp.MustCompile(`^\.quell-(?:(\d+)-)?\d+$`)

// unfinished is a file being written. Where the system allows, it has no name
// until it is whole, so that a killed program leaves nothing.
type unfinished struct {
	*os.File
	path  string
	named bool
}

// createBeside makes a file to write in path's folder, and removes those that killed programs left there.
func createBeside(path string) (*unfinished, error) {
	folder, _ := filepath.Split(path)
	entries, _ := os.ReadDir(folder + ".") // a folder that cannot be listed may still be written
	for _, entry := range entries {
		if isAbandoned(entry) {
			_ = os.Remove(folder + entry.Name())
		}
	}
	path = folder + fmt.Sprintf(".quell-%d-%d", os.Getpid(), rand.Uint64())
	if file, err := createUnnamed(folder + "."); err == nil {
		return &unfinished{file, path, false}, nil
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	return &unfinished{file, path, true}, err
}

// finish closes the file, and leaves it whole at its path.
func (u *unfinished) finish() error {
	err := u.Sync()
	if err == nil && !u.named {
		err = giveName(u.File, u.path)
	}
	return errors.Join(err, u.Close())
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
