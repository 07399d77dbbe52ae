package model

import "sort"

// Objects says which of a file's objects each triangle of a part came from.
type Objects []objectRun

// objectRun is the triangles from one to the next run's first.
type objectRun struct {
	first int
	name  string
}

// Name returns the name of a triangle's object, or "" if it has none.
func (o Objects) Name(triangle int) string {
	after := sort.Search(len(o), func(i int) bool { return o[i].first > triangle })
	if after == 0 {
		return ""
	}
	return o[after-1].name
}

// open names the object of the triangles that are added next.
func (p *Part) open(object string) {
	if p.Objects.Name(len(p.Triangles)) != object {
		p.Objects = append(p.Objects, objectRun{len(p.Triangles), object})
	}
}

// objectName returns the name of a node, or of the nearest above it that has one.
func (m *Model) objectName(node int) string {
	for ; node >= 0; node = m.Nodes[node].Parent {
		if name := m.Nodes[node].Name; name != "" && name != unnamed {
			return name
		}
	}
	return ""
}

// objectName returns the name of the object and the group that faces now belong to.
func (r *objReader) objectName() string {
	switch {
	case r.object == "":
		return r.group
	case r.group == "" || r.group == r.object:
		return r.object
	}
	return r.object + "/" + r.group
}
