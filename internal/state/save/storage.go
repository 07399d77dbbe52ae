//go:build !js

package save

import (
	"io"

	"github.com/quell-go/quell/internal/files/textfile"
)

func store(path string, write func(io.Writer) error) error { return storeOnDisk(path, write) }

func fetch(path string) ([]byte, error) { return textfile.Read(path, maxBytes) }
