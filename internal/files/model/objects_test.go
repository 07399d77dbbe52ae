package model

import (
	"slices"
	"testing"

	"github.com/quell-go/quell/internal/files/gltfmaker"
)

func TestATriangleKnowsItsNodeOrTheNearestNamedOneAbove(t *testing.T) {
	var f gltfmaker.File
	mesh := f.Mesh(square(&f, object{}))
	f.Add("nodes", object{"mesh": mesh})
	f.Add("nodes", object{"name": "pillar", "mesh": mesh})
	f.Add("nodes", object{"name": "arch", "children": []int{3}})
	f.Add("nodes", object{"mesh": mesh})
	part := made(t, &f).Parts[0]
	var names []string
	for i := range part.Triangles {
		names = append(names, part.Objects.Name(i))
	}
	if slices.Sort(names); !slices.Equal(names, []string{"", "", "arch", "arch", "pillar", "pillar"}) {
		t.Errorf("got %q", names)
	}
}
