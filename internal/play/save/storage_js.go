package save

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"io"
	"io/fs"
	"syscall/js"

	"github.com/quell-go/quell/internal/files/textfile"
)

// A page has no disk, so it keeps each save in its local storage. Node has one.
var inPage = js.Global().Get("document").Truthy()

// callStorage turns the exception of a full or forbidden storage into an error.
func callStorage(method, path string, values ...any) (result js.Value, err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("%s: the browser's storage refused: %v", path, thrown)
		}
	}()
	storage := js.Global().Get("Reflect").Call("get", js.Global(), "localStorage") // even this may throw
	return storage.Call(method, append([]any{"quell:" + path}, values...)...), nil
}

func store(path string, write func(io.Writer) error) error {
	if !inPage {
		return storeOnDisk(path, write)
	}
	var data bytes.Buffer
	if err := write(&data); err != nil {
		return err
	}
	_, err := callStorage("setItem", path, base64.StdEncoding.EncodeToString(data.Bytes()))
	return err
}

func fetch(path string) ([]byte, error) {
	if !inPage {
		return textfile.Read(path, maxBytes)
	}
	item, err := callStorage("getItem", path)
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
