package model

import (
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"net/url"
	"regexp"
	"strings"

	"github.com/quell-go/quell/internal/files/meshopt"
	"github.com/quell-go/quell/internal/files/textfile"
)

// view returns a buffer view's bytes and its stride.
func (r *gltfReader) view(index int) (data []byte, stride int, err error) {
	if err := within("bufferView", index, len(r.doc.BufferViews)); err != nil {
		return nil, 0, err
	}
	v := r.doc.BufferViews[index]
	packed := cmp.Or(v.Extensions.KHR, v.Extensions.EXT)
	data = r.unpacked[index]
	if packed == nil {
		data, err = r.slice(v.Buffer, v.ByteOffset, v.ByteLength)
	} else if data == nil {
		data, err = r.unpack(packed)
		r.unpacked[index] = data
	}
	if err != nil {
		return nil, 0, fmt.Errorf("bufferView %d: %w", index, err)
	}
	return data, v.ByteStride, nil
}

func (r *gltfReader) slice(buffer, offset, length int) ([]byte, error) {
	data, err := r.buffer(buffer)
	if err != nil {
		return nil, err
	}
	if offset < 0 || length < 0 || offset > len(data) || length > len(data)-offset {
		return nil, fmt.Errorf("is out of range: it wants %d bytes from offset %d of a buffer of %d", length, offset, len(data))
	}
	return data[offset:][:length], nil
}

func (r *gltfReader) unpack(packed *gltfPacked) ([]byte, error) {
	data, err := r.slice(packed.Buffer, packed.ByteOffset, packed.ByteLength)
	if err = cmp.Or(err, r.spend(packed.Count, max(packed.ByteStride, 1))); err != nil {
		return nil, err
	}
	return meshopt.Decode(data, packed.Count, packed.ByteStride, packed.Mode, packed.Filter)
}

// spend counts the memory of something about to be unpacked. What a file
// unpacks to is tied to its size, so that a small one cannot take long.
func (r *gltfReader) spend(count, size int) error {
	const free, perByte = 64 << 20, 200
	limit := min(free+perByte*(int64(len(r.data))+r.loaded), 2*MaxFileBytes)
	if count < 0 || int64(count) > (limit-r.spent)/int64(size) {
		return fmt.Errorf("its meshes and clips unpack to more than %d MiB, the limit for a file of its size", limit>>20)
	}
	r.spent += int64(count) * int64(size)
	return nil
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

// fileOf returns the file that a URI names.
func fileOf(uri string) (string, error) {
	if scheme.MatchString(uri) {
		return "", errors.New("is a URL or an absolute path; only files in the model's folder or below are read")
	}
	if name, err := url.PathUnescape(uri); err == nil {
		return name, nil
	}
	return uri, nil // written by an exporter that does not escape
}

func (r *gltfReader) external(uri string, wanted int64) ([]byte, error) {
	name, err := fileOf(uri)
	if err != nil {
		return nil, err
	}
	file, size, err := r.open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	r.loaded += min(size, wanted)
	if r.loaded > MaxFileBytes {
		return nil, fmt.Errorf("takes the buffers past the limit of %d MiB", MaxFileBytes>>20)
	}
	data := make([]byte, min(size, wanted))
	_, err = io.ReadFull(file, data)
	return data, err
}
