package render

import (
	"cmp"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/quell-go/quell/internal/files/model"
)

func (p *projector) posedModel(it *queued) {
	brush, unturned, shown := brush{item: it.item, toView: &it.toView}, mgl32.Ident3(), it.posed.shown
	share := !p.cutting && it.model.Count() > denseFaces && p.mayShare(&it.toView, it.centre, it.half)
	for i := range shown.Draws {
		if it.posed.hidden[i] {
			continue
		}
		draw, posed := &shown.Draws[i], &it.posed.draws[i]
		brush.load(draw, posed.Normals, &unturned)
		p.paint(colorOf(draw))
		culled := 0
		if draw.Material.OneSided {
			culled = len(draw.Indices)
		} else if !p.cutting && it.nearest > p.view.Near {
			culled = shown.closed[i]
		}
		if share && posed.Normals != nil && draw.Material.Alpha != model.Blended {
			p.sharedDraw(&brush, posed, culled)
		} else {
			p.list.begin(it.order, i)
			p.looseDraw(&brush, posed, culled)
		}
	}
}

// looseDraw sends triangles one by one. Up to the index culled, it drops those that face away.
func (p *projector) looseDraw(b *brush, posed *model.Posed, culled int) {
	p.placed = p.placed[:0]
	for k := range posed.Positions {
		p.placed = append(p.placed, b.toView.apply(&posed.Positions[k]))
	}
	for at := 0; at < len(b.draw.Indices); at += 3 {
		vertices := [3]uint32(b.draw.Indices[at:])
		corners := [3]point{p.placed[vertices[0]], p.placed[vertices[1]], p.placed[vertices[2]]}
		if at < culled && posed.Handedness*corners[1].sub(corners[0]).cross(corners[2].sub(corners[0])).dot(p.rayThrough(corners[0])) > 0 {
			continue
		}
		p.corners = append(p.corners[:0], corners[:]...)
		if p.cutting {
			p.eachPiece(noVolume, func() { p.emitPainted(b, &corners, vertices, isCurved(b.normals, vertices)) })
		} else if p.polygon() {
			p.emitPainted(b, &corners, vertices, isCurved(b.normals, vertices))
		}
	}
}

// sharedDraw is looseDraw with one vertex for all the faces that meet there.
func (p *projector) sharedDraw(b *brush, posed *model.Posed, culled int) {
	into, indices, positions := p.into.batchOf(b.sharedStyle()), b.draw.Indices, posed.Positions
	outward := cmp.Or(posed.Handedness, 1)
	local := b.item.pose.ToLocal(p.apex).Mul(1 / b.item.posed.scale)
	eye := pointOf(&local)
	p.shared.begin(positions, b.normals)
	for at := 0; at < len(indices); at += 3 {
		vertices := (*[3]uint32)(indices[at:])
		first := pointOf(&positions[vertices[0]])
		normal := pointOf(&positions[vertices[1]]).sub(first).cross(pointOf(&positions[vertices[2]]).sub(first))
		if (at >= culled || posed.Handedness*normal.dot(eye.sub(first)) >= 0) && !p.outsideBand(b.toView, vertices) {
			p.emitShared(b, into, vertices, vertices, normal.times(outward))
		}
	}
	p.noteShared()
}
