// Package textfile reads files as people really save them, names the place of
// a fault in one, and replaces a file only once the new one is whole.
package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
)

// Read returns a file's bytes, refusing one of more than limit bytes before reading it.
func Read(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, Failure(path, err)
	}
	defer func() { _ = file.Close() }()
	return ReadFrom(path, file, limit)
}

// ReadIn is [Read] from files, or from disk if that is nil.
func ReadIn(files fs.FS, path string, limit int64) ([]byte, error) {
	if files == nil {
		return Read(path, limit)
	}
	file, err := files.Open(path)
	if err != nil {
		return nil, Failure(path, err)
	}
	defer func() { _ = file.Close() }()
	return ReadFrom(path, file, limit)
}

// ReadFrom is [Read] for something already open.
func ReadFrom(name string, r io.Reader, limit int64) ([]byte, error) {
	tooLarge := fmt.Errorf("%s: larger than the limit of %d MiB", name, limit>>20)
	var buffer bytes.Buffer
	if file, ok := r.(fs.File); ok {
		info, err := file.Stat()
		switch {
		case err != nil:
		case info.IsDir():
			return nil, fmt.Errorf("%s: is a folder, not a file", name)
		case info.Size() > limit:
			return nil, tooLarge
		default:
			buffer.Grow(int(info.Size()) + bytes.MinRead)
		}
	}
	if _, err := buffer.ReadFrom(io.LimitReader(r, limit+1)); err != nil {
		return nil, Failure(name, err)
	}
	if int64(buffer.Len()) > limit {
		return nil, tooLarge
	}
	return buffer.Bytes(), nil
}

// Failure words a system error as "name: cause".
func Failure(name string, err error) error {
	var onPath *fs.PathError
	var onLink *os.LinkError
	if errors.As(err, &onPath) {
		err = onPath.Err
	} else if errors.As(err, &onLink) {
		err = onLink.Err
	}
	return fmt.Errorf("%s: %w", name, err)
}

// Errorf words a fault as "name:line: cause", or without the line if it is 0.
func Errorf(name string, line int, format string, args ...any) error {
	if line > 0 {
		name = fmt.Sprintf("%s:%d", name, line)
	}
	return fmt.Errorf("%s: %w", name, fmt.Errorf(format, args...))
}
