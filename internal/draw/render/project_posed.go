package render

import (
	"cmp"
	"slices"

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
		p.list.begin(it.order, i)
		p.posedDraw(&brush, posed, culled, share && posed.Normals != nil && draw.Material.Alpha != model.Blended)
	}
}

// posedDraw sends a draw's triangles. Up to the index culled, it drops those that face away.
func (p *projector) posedDraw(b *brush, posed *model.Posed, culled int, share bool) {
	var into *batch
	if share {
		into = p.into.batchOf(b.sharedStyle())
		if used := len(into.vertices); used+len(posed.Positions) > cap(into.vertices) { // append's small steps would leave five times as much garbage
			into.vertices = slices.Grow(into.vertices, used+len(posed.Positions))
		}
	}
	placed, indices := p.place(posed.Positions, b.toView), b.draw.Indices
	p.shared.begin(len(placed), b.normals)
	for at := 0; at < len(indices); at += 3 {
		vertices := (*[3]uint32)(indices[at:])
		first, second, third := &placed[vertices[0]], &placed[vertices[1]], &placed[vertices[2]]
		if first.outside&second.outside&third.outside&^tooNear != 0 {
			continue
		}
		normal := second.sub(first.point).cross(third.sub(first.point))
		if at < culled && posed.Handedness*normal.dot(p.rayThrough(first.point)) > 0 {
			continue
		}
		if share {
			p.emitShared(b, into, vertices, vertices, normal.times(cmp.Or(posed.Handedness, 1)))
			continue
		}
		p.spots = append(p.spots[:0], first, second, third)
		if p.cutting {
			p.eachPiece(noVolume, func() { p.emitPainted(b, vertices, *vertices, isCurved(b.normals, *vertices)) })
		} else if p.polygon() {
			p.emitPainted(b, vertices, *vertices, isCurved(b.normals, *vertices))
		}
	}
	p.noteShared()
}
