package profile

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/quell-go/quell/internal/files/textfile"
)

// checkReplaceable says why the profile's own file must not be replaced, if it must not.
func (p *Profile) checkReplaceable() error {
	info, err := os.Stat(p.Path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return fmt.Errorf("it cannot be read (%w)", err)
	case !info.Mode().IsRegular():
		return errors.New("it is not a regular file")
	}
	// A rename asks only the folder for permission, so the file is asked here.
	file, err := os.OpenFile(p.Path, os.O_RDWR, 0)
	if err == nil {
		defer func() { _ = file.Close() }()
	}
	if err != nil || info.Mode().Perm()&0o222 == 0 { // root can open any file
		return errors.New("the file is read-only")
	}
	data, err := textfile.ReadFrom(p.Path, file, maxFileBytes)
	if err == nil && bytes.Equal(data, p.text) {
		return nil
	}
	if err == nil {
		_, err = Read(p.Path, p.declared...)
	}
	if err != nil {
		return errors.New("that would overwrite your edits; fix the error in the file first")
	}
	return errors.New("that would overwrite your edits; the file has changed since it was read")
}
