package textfile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
)

// Replace writes a file beside path and then renames it into place, so that
// path always holds either the old content or all of the new. It refuses a read-only file.
func Replace(path string, write func(io.Writer) error) error {
	target, mode := followLinks(path), os.FileMode(0o644)
	if info, err := os.Stat(path); err == nil {
		if !info.Mode().IsRegular() { // such as /dev/stdout, which must not be replaced
			return writeThrough(path, write)
		}
		mode = info.Mode().Perm()
	}
	if isReadOnly(path) {
		return Failure(path, errReadOnly)
	}
	file, err := createBeside(target)
	if err != nil {
		return Failure(path, err)
	}
	_ = file.Chmod(mode) // some file systems have no modes
	if err = errors.Join(write(file.File), file.finish()); err == nil {
		err = os.Rename(file.path, target)
	}
	if err != nil {
		_ = os.Remove(file.path)
		return Failure(path, err)
	}
	return nil
}

var errReadOnly = fmt.Errorf("is read-only: %w", fs.ErrPermission)

// isReadOnly is needed because a rename asks only for the right to write the folder.
func isReadOnly(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().Perm()&0o222 == 0
}

func writeThrough(path string, write func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err == nil {
		err = errors.Join(write(file), file.Close())
	}
	if err != nil {
		return Failure(path, err)
	}
	return nil
}

// CheckWritable reports now whether [Replace] could write path later, so that a
// long run does not end by losing its result.
func CheckWritable(path string) error {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return Failure(path, errors.New("is a folder, not a file"))
	} else if err == nil && !info.Mode().IsRegular() {
		return nil
	}
	if isReadOnly(path) {
		return Failure(path, errReadOnly)
	}
	file, err := createBeside(followLinks(path))
	if err != nil {
		return Failure(path, err)
	}
	return errors.Join(file.finish(), os.Remove(file.path))
}
