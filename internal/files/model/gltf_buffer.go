package model

import (
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"net/url"
	"regexp"
	"strings"

	"github.com/quell-go/quell/internal/files/textfile"
)

// view returns a buffer view's bytes and its stride.
func (r *gltfReader) view(index int) (data []byte, stride int, err error) {
	if err := within("bufferView", index, len(r.doc.BufferViews)); err != nil {
		return nil, 0, err
	}
	v := r.doc.BufferViews[index]
	if data, err = r.buffer(v.Buffer); err != nil {
		return nil, 0, err
	}
	if v.ByteOffset < 0 || v.ByteLength < 0 || v.ByteOffset > len(data) || v.ByteLength > len(data)-v.ByteOffset {
		return nil, 0, fmt.Errorf("bufferView %d is out of range: it wants %d bytes from offset %d of a buffer of %d", index, v.ByteLength, v.ByteOffset, len(data))
	}
	return data[v.ByteOffset:][:v.ByteLength], v.ByteStride, nil
}

// buffer loads a buffer when it is first needed.
func (r *gltfReader) buffer(index int) (data []byte, err error) {
	if err := within("buffer", index, len(r.doc.Buffers)); err != nil {
		return nil, err
	}
	if data, ok := r.buffers[index]; ok {
		return data, nil
	}
	switch b := r.doc.Buffers[index]; {
	case b.ByteLength < 0:
		err = errors.New("has a negative byteLength")
	case b.URI == "":
		data = r.blob
	case strings.HasPrefix(b.URI, "data:"):
		data, err = decodeDataURI(b.URI)
	default:
		if data, err = r.external(b.URI, int64(b.ByteLength)); err != nil {
			err = fmt.Errorf("(%q) %w", textfile.Excerpt(b.URI), err)
		}
	}
	if want := r.doc.Buffers[index].ByteLength; err == nil && len(data) < want {
		err = fmt.Errorf("is truncated: its byteLength is %d, and there are %d bytes", want, len(data))
	}
	if err != nil {
		return nil, fmt.Errorf("buffer %d %w", index, err)
	}
	r.buffers[index] = data[:r.doc.Buffers[index].ByteLength]
	return r.buffers[index], nil
}

func decodeDataURI(uri string) ([]byte, error) {
	_, encoded, ok := strings.Cut(uri, ";base64,")
	data, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(encoded, "="))
	if !ok || err != nil {
		return nil, errors.New("has a data URI that is not valid base64")
	}
	return data, nil
}

var scheme = regexp.MustCompile(`^([a-zA-Z][a-zA-Z0-9+.-]*:|//)`)

func (r *gltfReader) external(uri string, wanted int64) ([]byte, error) {
	if scheme.MatchString(uri) {
		return nil, errors.New("is a URL or an absolute path; only files in the model's folder or below are read")
	}
	name, err := url.PathUnescape(uri)
	if err != nil { // written by an exporter that does not escape
		name = uri
	}
	file, size, err := r.open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	if r.loaded += min(size, wanted); r.loaded > MaxFileBytes {
		return nil, fmt.Errorf("takes the buffers past the limit of %d MiB", MaxFileBytes>>20)
	}
	data := make([]byte, min(size, wanted))
	_, err = io.ReadFull(file, data)
	return data, err
}
