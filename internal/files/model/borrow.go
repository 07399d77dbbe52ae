package model

import (
	"cmp"
	"fmt"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/quell-go/quell/internal/files/textfile"
)

// WithClips returns a copy of the model that also has the clips of a glTF file, matched by bone name.
// One of them replaces a clip of the same name.
func (m *Model) WithClips(files fs.FS, path string) (*Model, error) {
	if !IsMesh(path) || strings.EqualFold(filepath.Ext(path), ".obj") {
		return nil, fmt.Errorf("%s: clips come from a .glb, .gltf or .vrm file%s", path, ConvertHint(path))
	}
	from, err := readWith(readClipsOnly, files, path, nil)
	if err != nil {
		return nil, err
	}
	if len(from.Clips) == 0 {
		return nil, textfile.WithSources(fmt.Errorf("%s: has no clips%s", path, strings.Join(append([]string{""}, from.Notes...), "; ")), from.Files...)
	}
	joined := *m
	joined.Name, joined.Clips = m.Name+"+"+filepath.Base(path), slices.Clone(m.Clips) // saves tell models apart by name
	joined.Notes, joined.Files = slices.Concat(m.Notes, from.Notes), slices.Concat(m.Files, from.Files)
	bones, err := joined.matchBones(from)
	if err != nil {
		return nil, textfile.WithSources(fmt.Errorf("%s: does not fit %s: %w", path, m.Name, err), from.Files...)
	}
	for _, clip := range from.Clips {
		own := Clip{Name: clip.Name, Seconds: clip.Seconds}
		for _, c := range clip.channels {
			if node := bones[c.node]; node >= 0 && (c.path != "weights" || len(m.Nodes[node].Weights) == len(from.Nodes[c.node].Weights)) {
				c.node = node
				own.channels = append(own.channels, c)
			}
		}
		if stem := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)); len(from.Clips) == 1 && namedByFile(clip.Name, stem) {
			own.Name = cmp.Or(stem, own.Name)
		}
		if same := joined.FindClip(own.Name); same != nil {
			*same = own
		} else {
			joined.Clips = append(joined.Clips, own)
		}
	}
	joined.prepareRig()
	return &joined, nil
}

// exportersName matches what tools call a clip that nobody has named.
var exportersName = regexp.MustCompile(`(?i)mixamo\.com|^(.*\|)?(take|animation|anim|clip|action|armatureaction|scene|layer|unreal take)[ _.\d]*$`)

// namedByFile reports whether a file's name says more than that of its only clip.
func namedByFile(clip, stem string) bool {
	return exportersName.MatchString(clip) || namedGait([]string{clip}) == Gait{} && namedGait([]string{stem}) != Gait{}
}

// namespace matches what exporters put before a bone's name, which differs from file to file.
var namespace = regexp.MustCompile(`^(.*[:|]|mixamorig\d*_?)`)

// matchBones returns the model's node for each of another's, or −1.
func (m *Model) matchBones(from *Model) ([]int, error) {
	exact, bare := map[string]int{}, map[string]int{} // one more than the index
	for i, node := range slices.Backward(m.Nodes) {
		exact[node.Name], bare[namespace.ReplaceAllString(node.Name, "")] = i+1, i+1
	}
	moved := make([]bool, len(from.Nodes))
	for _, clip := range from.Clips {
		for _, c := range clip.channels {
			moved[c.node] = true
		}
	}
	bones := slices.Repeat([]int{-1}, len(from.Nodes))
	var missing []string
	var found, unlike int
	for i, node := range from.Nodes {
		if node.Name != unnamed {
			bones[i] = cmp.Or(exact[node.Name], bare[namespace.ReplaceAllString(node.Name, "")]) - 1
		}
		if moved[i] && bones[i] < 0 {
			missing = append(missing, textfile.Excerpt(node.Name))
		} else if moved[i] {
			found++
			if own, other := m.Nodes[bones[i]].Local.Translation.Len(), node.Local.Translation.Len(); other > 0 && max(own, other) > 1.25*min(own, other) {
				unlike++
			}
		}
	}
	switch {
	case found == 0 && missing == nil:
		return nil, fmt.Errorf("its clips move none of its %d nodes", len(from.Nodes))
	case len(missing) > found:
		return nil, fmt.Errorf("%d of the %d bones that its clips move are not there, such as %q; clips are matched by bone name, and not retargeted", len(missing), len(missing)+found, missing[0])
	case missing != nil:
		m.note("lacks %d of the bones that %s moves, such as %q", len(missing), from.Name, missing[0])
	}
	if 2*unlike > found {
		m.note("has bones of other lengths than %s, whose clips may bend it out of shape; export both from one rig, in one unit", from.Name)
	}
	return bones, nil
}

// readClipsOnly reads a glTF file's nodes and clips. It need have no mesh.
func readClipsOnly(in *source) (*Model, error) {
	r := newGLTFReader(in)
	if _, err := r.readNodes(); err != nil {
		return nil, fmt.Errorf("%s: %w", in.name, err)
	}
	r.readClips()
	return &r.model, nil
}
