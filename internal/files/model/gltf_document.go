package model

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/quell-go/quell/internal/files/textfile"
)

// document is the part of glTF 2.0 that a level needs. Pointers tell an absent
// value from a zero, such as a scale of zero from no scale.
type document struct {
	Asset              struct{ Version string }
	ExtensionsRequired []string
	Scene              int
	Scenes             []struct{ Nodes []int }
	Nodes              []gltfNode
	Meshes             []struct{ Primitives []gltfPrimitive }
	Materials          []gltfMaterial
	Accessors          []gltfAccessor
	BufferViews        []struct{ Buffer, ByteOffset, ByteLength, ByteStride int }
	Buffers            []struct {
		URI        string
		ByteLength int
	}
}

type gltfNode struct {
	Name                                 string
	Mesh                                 *int
	Children                             []int
	Matrix, Translation, Rotation, Scale []float64
	Extras                               json.RawMessage
	Extensions                           struct {
		Instancing struct{ Attributes map[string]int } `json:"EXT_mesh_gpu_instancing"`
	}
}

type gltfPrimitive struct {
	Attributes              map[string]int
	Indices, Material, Mode *int
}

type gltfMaterial struct {
	PBRMetallicRoughness struct{ BaseColorFactor []float64 }
}

type gltfAccessor struct {
	BufferView                       *int
	ByteOffset, ComponentType, Count int
	Normalized                       bool
	Type                             string
	Sparse                           *struct {
		Count           int
		Indices, Values struct{ BufferView, ByteOffset, ComponentType int }
	}
}

// splitGLB returns a binary file's two chunks. Any other file is all JSON.
func splitGLB(data []byte) (text, blob []byte, err error) {
	const header, chunkHeader = 12, 8
	if !bytes.HasPrefix(data, []byte("glTF")) {
		return textfile.Clean(data), nil, nil
	}
	if len(data) < header {
		return nil, nil, errors.New("is truncated inside its header")
	}
	version, length := binary.LittleEndian.Uint32(data[4:]), int64(binary.LittleEndian.Uint32(data[8:]))
	if version != 2 {
		return nil, nil, fmt.Errorf("is glTF version %d; export it as glTF 2.0", version)
	}
	if length > int64(len(data)) || length < header {
		return nil, nil, fmt.Errorf("is truncated: its header says %d bytes, and it has %d", length, len(data))
	}
	for rest := data[header:length]; len(rest) >= chunkHeader; {
		size, kind := int64(binary.LittleEndian.Uint32(rest)), string(rest[4:chunkHeader])
		if rest = rest[chunkHeader:]; size > int64(len(rest)) {
			return nil, nil, fmt.Errorf("is truncated: a chunk says %d bytes, and %d are left", size, len(rest))
		}
		if kind == "JSON" && text == nil {
			text = bytes.TrimRight(rest[:size], "\x00")
		} else if kind == "BIN\x00" && blob == nil {
			blob = rest[:size]
		}
		rest = rest[size:]
	}
	if text == nil {
		return nil, nil, errors.New("is truncated: it has no JSON chunk")
	}
	return text, blob, nil
}

const maxJSONBytes = 1 << 30

func parseDocument(text []byte) (*document, error) {
	if len(text) > maxJSONBytes {
		return nil, errors.New("has more than 1 GiB of JSON; export it as .glb")
	}
	var doc document
	err := json.Unmarshal(text, &doc)
	var syntax *json.SyntaxError
	var mistyped *json.UnmarshalTypeError
	switch {
	case errors.As(err, &syntax) && endsTooSoon(text):
		return nil, errors.New("is truncated or empty: its JSON ends too soon")
	case errors.As(err, &syntax):
		return nil, fmt.Errorf("is not valid glTF: at line %d of its JSON, %w", 1+bytes.Count(text[:syntax.Offset], []byte("\n")), err)
	case errors.As(err, &mistyped):
		return nil, fmt.Errorf("is not valid glTF: the value of %q, a %s, is of the wrong type or out of range", mistyped.Field, textfile.Excerpt(mistyped.Value))
	case err != nil:
		return nil, err
	case !strings.HasPrefix(doc.Asset.Version, "2"):
		return nil, fmt.Errorf("has asset.version %q; export it as glTF 2.0", textfile.Excerpt(doc.Asset.Version))
	}
	for _, name := range doc.ExtensionsRequired {
		if !supported(name) {
			return nil, fmt.Errorf("requires the extension %s, which Quell lacks; export it again without that "+
				"(for Draco or meshopt, turn compression off: in Blender, under Data > Compression)", textfile.Excerpt(name))
		}
	}
	return &doc, nil
}

// endsTooSoon tells JSON that is cut off from JSON with a fault in its last byte.
func endsTooSoon(text []byte) bool {
	err := json.NewDecoder(bytes.NewReader(text)).Decode(&struct{}{})
	return errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF)
}

// supported is true of the extensions that are read, and of those that change only how a surface is lit.
func supported(extension string) bool {
	for _, prefix := range []string{"KHR_mesh_quantization", "EXT_mesh_gpu_instancing", "KHR_materials_", "KHR_texture_", "EXT_texture_", "KHR_lights_"} {
		if strings.HasPrefix(extension, prefix) {
			return true
		}
	}
	return false
}

// within checks an index into one of the document's lists.
func within(list string, index, length int) error {
	if index < 0 || index >= length {
		return fmt.Errorf("%s index %d is out of range: the file has %d", list, index, length)
	}
	return nil
}
