package settings

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/internal/files/decode"
	"github.com/quell-go/quell/internal/files/options"
	"github.com/quell-go/quell/internal/files/textfile"
)

// Why a settings file is left alone.
var (
	ErrBroken   = errors.New("the settings file has a mistake in it")
	ErrReadOnly = errors.New("the settings file is read-only")
)

// Edit returns a file with the settings that differ between before and after. All
// else stays as it is, so what was typed into the file meanwhile is not lost.
func Edit(data []byte, before, after *input.Preferences) ([]byte, error) {
	text := string(textfile.Clean(data))
	if text == "" {
		text = fmt.Sprintf("version = %d\n", decode.Version)
	}
	for _, setting := range options.All {
		if setting.Get(before) == setting.Get(after) {
			continue
		}
		source, _, err := decode.ParseTOML("", []byte(text))
		if err != nil {
			return nil, ErrBroken
		}
		text = source.Set(text, "", setting.Key, setting.Text(after))
	}
	for _, version := range [][]byte{data, []byte(text)} {
		if _, err := Parse("", version); err != nil {
			return nil, ErrBroken
		}
	}
	return textfile.Restyle(text, data)
}

// CheckReplaceable refuses a file that is there, and that the user may not write.
func CheckReplaceable(path string) error {
	info, err := os.Stat(path)
	switch {
	case path == "":
		return errors.New("there is no config folder")
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return textfile.Failure(path, err)
	case !info.Mode().IsRegular() || info.Mode().Perm()&0o222 == 0: // root can open any file
		return ErrReadOnly
	}
	file, err := os.OpenFile(path, os.O_WRONLY, 0) // a rename asks only the folder for permission
	if err != nil {
		return ErrReadOnly
	}
	return file.Close()
}
