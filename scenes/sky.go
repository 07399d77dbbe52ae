package scenes

import (
	"cmp"
	"errors"
	"image/color"
	"math"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/files/level"
)

func (c *compiler) sky(given *level.Sky) {
	sky := components.DefaultSky()
	c.path, c.scene.sky = "sky", &sky
	c.recolor("top", given.Top, &sky.Top)
	c.recolor("horizon", given.Horizon, &sky.Horizon)
	c.recolor("sun", given.Sun, &sky.Sun)
	c.recolor("ambient", given.Ambient, &sky.Ambient)
	sky.SunYaw = *cmp.Or(given.SunYaw, &sky.SunYaw)
	sky.SunPitch = *cmp.Or(given.SunPitch, &sky.SunPitch)
	sky.Fog = given.Fog
	if math.Abs(sky.SunPitch) > 90 {
		c.check("sun_pitch", errors.New("must be from -90, which shines straight down, to 90"))
	}
	if sky.SunPitch >= 0 && given.Sun != "" {
		c.scene.Notes = append(c.scene.Notes, c.source.Name+": the sun has set, and gives no light; a sun_pitch below 0 shines down")
	}
	if sky.Fog < 0 {
		c.check("fog", errors.New("must be 0 or more"))
	}
}

// recolor replaces a colour, if the level gives one.
func (c *compiler) recolor(field, text string, shade *color.RGBA) {
	if text != "" {
		parsed, err := level.ParseColor(text)
		c.check(field, err)
		*shade = parsed
	}
}
