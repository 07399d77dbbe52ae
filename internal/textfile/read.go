// Package textfile reads files as people really save them, names the place of
// a fault in one, and replaces a file only once the new one is whole.
package textfile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"unicode/utf16"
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

// Clean returns text as UTF-8 with no byte-order mark and with LF line ends.
// It reads the UTF-16 that Windows tools write. Line numbers do not change.
func Clean(data []byte) []byte {
	switch {
	case bytes.HasPrefix(data, []byte{0xFF, 0xFE}):
		data = fromUTF16(data, binary.LittleEndian)
	case bytes.HasPrefix(data, []byte{0xFE, 0xFF}):
		data = fromUTF16(data, binary.BigEndian)
	}
	data = bytes.TrimPrefix(data, []byte("\uFEFF"))
	data = bytes.TrimSuffix(data, []byte{0x1A}) // the end-of-file mark of old DOS tools
	if bytes.IndexByte(data, '\r') >= 0 {
		data = bytes.ReplaceAll(bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
	}
	return data
}

func fromUTF16(data []byte, order binary.ByteOrder) []byte {
	units := make([]uint16, len(data)/2)
	for i := range units {
		units[i] = order.Uint16(data[2*i:])
	}
	return []byte(string(utf16.Decode(units)))
}
