// Package contract runs worked cases, written as JSON, against qcam. docs/commands.md gives the format.
package contract

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/quell-go/quell/internal/files/decode"
	"github.com/quell-go/quell/internal/files/textfile"
)

// MaxFileBytes limits a contract file.
const MaxFileBytes = 64 << 20

// Result is what came of one file.
type Result struct {
	Cases    int
	Failed   int
	Failures []string // each names a case, a field and both values
}

// runner reads one case, runs it, and hands each expectation with its outcome to check.
type runner func(source *decode.Source, path string, tree any, check func(name, path string, want any, got values)) error

var runners = map[string]runner{"spring_arm": runSpringArm, "collision_avoidance": runAvoidance, "manager": runManager}

// Run runs every case of a file. The error is for a file that cannot be read as a contract.
func Run(name string, data []byte) (result Result, err error) {
	tree, err := parse(name, textfile.Clean(data))
	if err != nil {
		return result, err
	}
	var file struct {
		Contract string
		Version  float64
		Cases    []decode.Raw
	}
	source := &decode.Source{Name: name}
	switch err := source.Fill("", tree, &file); {
	case err != nil:
		return result, err
	case file.Version != 0 && file.Version != decode.Version:
		return result, source.Errorf("", "this build reads version %d, not %v", decode.Version, file.Version)
	case runners[file.Contract] == nil:
		return result, source.Errorf("", "%w", textfile.Unknown("contract", file.Contract, slices.Sorted(maps.Keys(runners))))
	case len(file.Cases) == 0:
		return result, source.Errorf("", "has no cases")
	}
	for i, raw := range file.Cases {
		var c comparison
		err := runners[file.Contract](source, decode.Index("cases", i), raw.Tree, func(caseName, path string, want any, got values) {
			c.prefix = fmt.Sprintf("%s: case %d, %q: ", name, i+1, shorten(caseName))
			c.compare(path, want, got)
		})
		if err == nil && c.err == nil && c.compared == 0 {
			err = source.Errorf("", "cases[%d] wants nothing, so it cannot fail", i)
		}
		if err = errors.Join(err, c.err); err != nil {
			return result, err
		}
		result.Cases, result.Failed, result.Failures = i+1, result.Failed+min(len(c.failures), 1), append(result.Failures, c.failures...)
	}
	return result, nil
}

func parse(name string, data []byte) (tree any, err error) {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	offset := int64(len(data))
	if err = decoder.Decode(&tree); err == nil {
		if _, after := decoder.Token(); errors.Is(after, io.EOF) {
			return tree, nil
		}
		err, offset = errors.New("there is more after the closing brace"), decoder.InputOffset()
	}
	if syntax := (*json.SyntaxError)(nil); errors.As(err, &syntax) {
		offset = syntax.Offset
	}
	return nil, textfile.Errorf(name, 1+bytes.Count(data[:min(offset, int64(len(data)))], []byte("\n")), "not valid JSON: %w", err)
}
