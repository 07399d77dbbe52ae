package overlay

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/hud"
)

// dimForMenu darkens the picture, under all the panels.
func (o *Overlay) dimForMenu() {
	if o.shows(hud.Menu) && components.Menu.Of(o.world).IsOpen() {
		o.panel(-margin, -margin, o.width+2*margin, o.height+2*margin, 1, color.NRGBA{24, 28, 40, 120})
	}
}

func (o *Overlay) drawMenu(ui *components.UICameraData) {
	menu := components.Menu.Of(o.world)
	if !menu.IsOpen() {
		return
	}
	top := float64(menu.ItemBox(0, ui).Min.Y)
	o.card(o.width/2, top-margin, mgl64.Vec2{0.5, 1}, line{menu.Title, heading, gold}, line{menu.Text, body, paper})
	for i, item := range menu.Items {
		box, fill, shade := menu.ItemBox(i, ui), ink, paper
		if i == menu.Selected {
			fill, shade = gold, color.NRGBA{ink.R, ink.G, ink.B, 255}
		}
		x, y, width, height := float64(box.Min.X), float64(box.Min.Y), float64(box.Dx()), float64(box.Dy())
		o.panel(x, y, width, height, 8, fill)
		o.centred(o.shortened(item, strong, width-margin), strong, x+width/2, y+height/2-9, shade)
	}
}
