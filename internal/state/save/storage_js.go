package save

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"syscall/js"

	"github.com/quell-go/quell/internal/files/textfile"
)

// A page has no disk, so it keeps each save in its local storage. Node has one.
var inPage = js.Global().Get("document").Truthy()

// sharedPrefix began every key in c14ea16, whatever the game. Such saves are still read.
const sharedPrefix = "quell:"

// pagePrefix keeps apart the games of one site, which share its storage. An address's path holds no space.
func pagePrefix() string {
	page := js.Global().Get("location").Get("pathname").String()
	return "quell " + strings.TrimSuffix(strings.TrimSuffix(page, "/index.html"), "/") + "/ "
}

// callStorage turns the exception of a full or forbidden storage into an error.
func callStorage(method, prefix, path string, values ...any) (result js.Value, err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("%s: the browser's storage refused: %v", path, thrown)
		}
	}()
	storage := js.Global().Get("Reflect").Call("get", js.Global(), "localStorage") // even this may throw
	return storage.Call(method, append([]any{prefix + path}, values...)...), nil
}

// Store replaces a file, on the disk or in a page's storage.
func Store(path string, write func(io.Writer) error) error {
	if !inPage {
		return storeOnDisk(path, write)
	}
	var data bytes.Buffer
	if err := write(&data); err != nil {
		return err
	}
	_, err := callStorage("setItem", pagePrefix(), path, base64.StdEncoding.EncodeToString(data.Bytes()))
	return err
}

// Fetch reads what [Store] wrote. A file on the disk may have limit bytes.
func Fetch(path string, limit int64) ([]byte, error) {
	if !inPage {
		return textfile.Read(path, limit)
	}
	item, err := callStorage("getItem", pagePrefix(), path)
	if err == nil && item.IsNull() {
		item, err = callStorage("getItem", sharedPrefix, path)
	}
	switch {
	case err != nil:
		return nil, err
	case item.IsNull():
		return nil, textfile.Failure(path, fs.ErrNotExist)
	}
	data, err := base64.StdEncoding.DecodeString(item.String())
	if err != nil {
		return nil, textfile.Failure(path, damaged(err))
	}
	return data, nil
}
