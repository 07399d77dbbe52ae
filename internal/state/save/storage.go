//go:build !js

package save

import (
	"io"

	"github.com/quell-go/quell/internal/files/textfile"
)

// Store replaces a file, on the disk or in a page's storage.
func Store(path string, write func(io.Writer) error) error { return storeOnDisk(path, write) }

// Fetch reads what [Store] wrote. A file on the disk may have limit bytes.
func Fetch(path string, limit int64) ([]byte, error) { return textfile.Read(path, limit) }
