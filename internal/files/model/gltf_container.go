package model

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"reflect"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/internal/files/textfile"
)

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
		rest = rest[chunkHeader:]
		if size > int64(len(rest)) {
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
	var tree any
	var syntax *json.SyntaxError
	switch err := json.Unmarshal(text, &tree); {
	case errors.As(err, &syntax) && endsTooSoon(text):
		return nil, errors.New("is truncated or empty: its JSON ends too soon")
	case errors.As(err, &syntax):
		return nil, fmt.Errorf("is not valid glTF: at line %d of its JSON, %w", 1+bytes.Count(text[:syntax.Offset], []byte("\n")), err)
	case err != nil:
		return nil, fmt.Errorf("is not valid glTF: %w", err)
	}
	var doc document
	if err := fill(tree, reflect.ValueOf(&doc).Elem(), "the file"); err != nil {
		return nil, fmt.Errorf("is not valid glTF: %w", err)
	}
	return &doc, doc.checkNeeds()
}

// fill reads parsed JSON into a struct. Unlike encoding/json, it matches keys
// by their exact case and takes 6.0 for a whole number, as glTF requires.
func fill(tree any, into reflect.Value, key string) (err error) {
	table, _ := tree.(map[string]any)
	list, _ := tree.([]any)
	number, isNumber := tree.(float64)
	switch kind := into.Kind(); {
	case tree == nil:
	case reflect.TypeOf(tree).AssignableTo(into.Type()):
		into.Set(reflect.ValueOf(tree))
	case kind == reflect.Pointer:
		into.Set(reflect.New(into.Type().Elem()))
		return fill(tree, into.Elem(), key)
	case kind == reflect.Int && isNumber && number == math.Trunc(number):
		into.SetInt(int64(mgl64.Clamp(number, -1<<62, 1<<62)))
	case kind == reflect.Slice && list != nil:
		into.Set(reflect.MakeSlice(into.Type(), len(list), len(list)))
		for i := 0; i < len(list) && err == nil; i++ {
			err = fill(list[i], into.Index(i), key)
		}
	case kind == reflect.Map && table != nil:
		indices := map[string]int{}
		for name, value := range table {
			var index int
			err = cmp.Or(err, fill(value, reflect.ValueOf(&index).Elem(), key))
			indices[name] = index
		}
		into.Set(reflect.ValueOf(indices))
	case kind == reflect.Struct && table != nil:
		for i := 0; i < into.NumField() && err == nil; i++ {
			field := into.Type().Field(i)
			name := cmp.Or(field.Tag.Get("key"), strings.ToLower(field.Name[:1])+field.Name[1:])
			err = fill(table[name], into.Field(i), name)
		}
	default:
		return fmt.Errorf("the value of %q, %s, is of the wrong type or out of range", key, textfile.Excerpt(fmt.Sprint(tree)))
	}
	return err
}

func (d *document) checkNeeds() error {
	if !strings.HasPrefix(d.Asset.Version, "2") {
		return fmt.Errorf("has asset.version %q; export it as glTF 2.0", textfile.Excerpt(d.Asset.Version))
	}
	if least := d.Asset.MinVersion; least != "" && least != "2.0" {
		return fmt.Errorf("needs glTF version %s, by its minVersion, and Quell reads 2.0", textfile.Excerpt(least))
	}
	for _, name := range d.ExtensionsRequired {
		if name == "KHR_draco_mesh_compression" {
			return fmt.Errorf("requires the extension %s, which Quell lacks; export it again without compression, "+
				"or unpack it with: npx @gltf-transform/cli cp in.glb out.glb", name)
		}
		if !supported(name) {
			return fmt.Errorf("requires the extension %s, which Quell lacks; export it again without that", textfile.Excerpt(name))
		}
	}
	return nil
}

// endsTooSoon tells JSON that is cut off from JSON with a fault in its last byte.
func endsTooSoon(text []byte) bool {
	err := json.NewDecoder(bytes.NewReader(text)).Decode(&struct{}{})
	return errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF)
}

// supported is true of the extensions that are read, and of those that change no shape.
func supported(extension string) bool {
	for _, prefix := range []string{
		"KHR_mesh_quantization", "EXT_mesh_gpu_instancing", "EXT_meshopt_compression", "KHR_meshopt_compression", "KHR_node_",
		"KHR_materials_", "EXT_materials_", "KHR_texture_", "EXT_texture_", "KHR_lights_", "EXT_lights_", "KHR_xmp", "KHR_animation_pointer", "VRM",
	} {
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
