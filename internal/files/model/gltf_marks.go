package model

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/internal/files/textfile"
	"github.com/quell-go/quell/qcam"
)

// unnamed stands for a node's name in messages, where it has none.
const unnamed = "(unnamed)"

// markNode reads a node's marks. Its custom properties outrank its name, and that its mesh's properties.
func (r *gltfReader) markNode(p *placement, node *gltfNode, mesh *gltfMesh) (err error) {
	if node.Mesh == nil && len(node.Children) == 0 { // an empty's properties are the game's own
		return nil
	}
	marks := p.marks
	err = r.readProperties(&marks, node.Name, mesh.Extras)
	marks = marksOfName(node.Name).over(marks)
	if err = cmp.Or(err, r.readProperties(&marks, node.Name, node.Extras)); err != nil {
		return err
	}
	if marks == p.marks && marksOfName(node.Name) == (Marks{}) && !hasCameraKey(node.Extras) {
		r.model.reportName(node.Name, Marks{})
		return nil
	}
	r.model.reportName(node.Name, marks)
	p.marks = marks
	p.part, err = r.model.part(marks)
	return err
}

func hasCameraKey(extras any) bool {
	table, _ := extras.(map[string]any)
	return table["camera"] != nil
}

// readProperties reads extras, where Blender puts custom properties. Extras of other shapes are not ours.
func (r *gltfReader) readProperties(marks *Marks, name string, extras any) (err error) {
	table, _ := extras.(map[string]any)
	for _, key := range slices.Sorted(maps.Keys(table)) {
		text, isText := table[key].(string)
		on, isSwitch := map[string]bool{"true": true, "1": true, "false": false, "0": false}[strings.ToLower(fmt.Sprint(table[key]))]
		switch meant := misspelt(key, "camera", "solid", "visible"); {
		case key == "camera" && isText && text != "":
			marks.Mark, err = ParseMark(text)
		case key == "solid" && isSwitch:
			marks.NotSolid = !on
		case key == "visible" && isSwitch:
			marks.Hidden = !on
		case key == "solid" || key == "visible":
			r.model.note("the property %s of %q is passed over; write true or false, or 1 or 0", key, textfile.Excerpt(name))
		case meant != "":
			r.model.note("the property %q of %q is no mark; did you mean %q?", key, textfile.Excerpt(name), meant)
		default:
			r.model.report("passed over the property %q", textfile.Excerpt(key))
		}
	}
	return err
}

// IsSpawn reports whether a marker gives the player's start.
func (m *Marker) IsSpawn() bool {
	name := WithoutCopyNumber(m.Name)
	return m.FOV == 0 && (strings.EqualFold(name, "spawn") || strings.EqualFold(name, "PlayerStart"))
}

// findMarkers lists the cameras and the empties. A joint is neither, nor is a node that only groups others.
// Hidden ones count, since they are never drawn anyway.
func (r *gltfReader) findMarkers(placed []placement) {
	joints := map[int]bool{}
	for _, skin := range r.doc.Skins {
		for _, joint := range skin.Joints {
			joints[joint] = true
		}
	}
	cameras := newNames()
	for _, node := range r.doc.Nodes {
		cameras.inFile[node.Name] = true
	}
	for _, p := range placed {
		node := &r.doc.Nodes[p.node]
		marker := Marker{Name: node.Name, Pose: poseOf(p.matrix)}
		marker.Keys, _ = node.Extras.(map[string]any)
		if node.Camera != nil && within("camera", *node.Camera, len(r.doc.Cameras)) == nil {
			const tallest = 100_000 // metres
			camera := &r.doc.Cameras[*node.Camera]
			marker.FOV = mgl64.Clamp(mgl64.RadToDeg(cmp.Or(camera.Perspective.Yfov, 1)), 1, 170)
			marker.OrthoHeight = min(2*mgl64.Abs(camera.Orthographic.Ymag), tallest)
		}
		switch {
		case node.Extensions.Light != nil:
			r.model.report("passed over the light %q", textfile.Excerpt(node.Name))
		case node.Mesh != nil || joints[p.node] || node.Name == unnamed || !inRange(marker.Pose.Position) || !marker.Pose.Finite():
		case marker.FOV > 0:
			marker.Name = cameras.give(marker.Name, "")
			r.addMarker(marker)
		case len(node.Children) == 0 || marker.IsSpawn():
			r.addMarker(marker)
		}
	}
}

func (r *gltfReader) addMarker(marker Marker) {
	kind, at := "the marker", marker.Pose.Position
	switch {
	case marker.OrthoHeight > 0:
		kind = "the orthographic camera"
	case marker.FOV > 0:
		kind = "the camera"
	case marker.IsSpawn():
		kind = "the spawn"
	case misspelt(WithoutCopyNumber(marker.Name), "spawn", "PlayerStart") != "":
		r.model.note(`the empty %q is a marker; did you mean "spawn"?`, marker.Name)
	}
	r.model.Markers = append(r.model.Markers, marker)
	r.model.report("found %s %q at %.6g,%.6g,%.6g", kind, textfile.Excerpt(marker.Name), at[0], at[1], at[2])
}

// poseOf drops a matrix's scale and roll.
func poseOf(m mgl64.Mat4) qcam.Pose {
	return qcam.Pose{Position: m.Col(3).Vec3(), Rotation: qcam.AnglesToward(m.Col(2).Vec3().Mul(-1)).Rotation()}
}
