package textfile

import (
	"errors"
	"fmt"
	"os"

	"golang.org/x/sys/unix"
)

// createUnnamed fails where the folder's disk has no such files, or giveName could not reach them.
func createUnnamed(folder string) (*os.File, error) {
	file, err := os.OpenFile(folder, os.O_WRONLY|unix.O_TMPFILE, 0o600)
	if err != nil {
		return nil, err
	}
	if _, err := os.Stat(handle(file)); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return file, nil
}

func giveName(file *os.File, path string) error {
	return unix.Linkat(unix.AT_FDCWD, handle(file), unix.AT_FDCWD, path, unix.AT_SYMLINK_FOLLOW)
}

func handle(file *os.File) string { return fmt.Sprint("/proc/self/fd/", file.Fd()) }
