package render

import "github.com/hajimehoshi/ebiten/v2"

// wash gives the vertex at any place on a polygon. All that a vertex holds is linear on the screen,
// so a polygon can be cut as places alone, and its vertices written once.
type wash struct {
	origin     ebiten.Vertex
	sloped     bool // otherwise only the place varies
	perX, perY [7]float32
}

// varying is what may differ between a polygon's vertices. The last does so only where vertices are shared.
func varying(v *ebiten.Vertex) [7]float32 {
	return [7]float32{v.SrcX, v.SrcY, v.ColorR, v.ColorG, v.ColorB, v.ColorA, v.Custom2}
}

// slopeTo makes the wash pass through two more vertices.
func (w *wash) slopeTo(second, third *ebiten.Vertex) {
	ux, uy, vx, vy := second.DstX-w.origin.DstX, second.DstY-w.origin.DstY, third.DstX-w.origin.DstX, third.DstY-w.origin.DstY
	area := float64(ux)*float64(vy) - float64(uy)*float64(vx)
	if w.sloped = area*area > 1e-12; !w.sloped {
		return
	}
	a, b, c, scale := varying(&w.origin), varying(second), varying(third), float32(1/area)
	ux, uy, vx, vy = ux*scale, uy*scale, vx*scale, vy*scale
	for k := range a {
		w.perX[k], w.perY[k] = (b[k]-a[k])*vy-(c[k]-a[k])*uy, (c[k]-a[k])*ux-(b[k]-a[k])*vx
	}
}

func (w *wash) put(v *ebiten.Vertex, at [2]float32) {
	*v = w.origin
	v.DstX, v.DstY = at[0], at[1]
	if !w.sloped {
		return
	}
	x, y := at[0]-w.origin.DstX, at[1]-w.origin.DstY
	v.SrcX += x*w.perX[0] + y*w.perY[0]
	v.SrcY += x*w.perX[1] + y*w.perY[1]
	v.ColorR += x*w.perX[2] + y*w.perY[2]
	v.ColorG += x*w.perX[3] + y*w.perY[3]
	v.ColorB += x*w.perX[4] + y*w.perY[4]
	v.ColorA += x*w.perX[5] + y*w.perY[5]
	v.Custom2 += x*w.perX[6] + y*w.perY[6]
}
