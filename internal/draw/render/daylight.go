package render

import (
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/qcam"
)

// daylight is a world's sky, as the shaders and the shadow map take it.
type daylight struct {
	haze, zenith, nadir mgl64.Vec3 // haze is the horizon, and the fog
	sun                 mgl64.Vec3 // added where it shines
	ambient             mgl64.Vec3 // a factor on noon's
	fog                 mgl64.Vec3 // metres to its start; halvings of the view for each metre after; a factor on the result
	toSun               mgl64.Vec3
	toShadow            mgl64.Mat4
}

// noonSun stands behind and to the left of a starting camera, so that first views are lit.
var noonSun = mgl64.Vec3{-0.46, 0.76, 0.46}.Normalize()

// noon is components.DefaultSky, before that was rounded.
var noon = daylight{
	haze: mgl64.Vec3{0.83, 0.88, 0.92}, zenith: mgl64.Vec3{0.33, 0.56, 0.86}, nadir: mgl64.Vec3{0.58, 0.70, 0.84},
	sun: mgl64.Vec3{0.47, 0.39, 0.22}, ambient: mgl64.Vec3{1, 1, 1}, fog: mgl64.Vec3{10, 0.011, 1},
	toSun: noonSun, toShadow: shadowAxes(noonSun),
}

func daylightOf(w donburi.World) daylight {
	const sunset = 0.07 // the height of the sun, as a sine, below which it dims
	sky, usual, day := components.Sky.Find(w), components.DefaultSky(), noon
	if sky == nil || *sky == usual {
		return day
	}
	day.haze, day.zenith = unitColor(sky.Horizon), unitColor(sky.Top)
	for k := range 3 {
		day.nadir[k] *= (day.haze[k] + day.zenith[k]) / (noon.haze[k] + noon.zenith[k])
		day.sun[k] *= unitColor(sky.Sun)[k] / unitColor(usual.Sun)[k]
		day.ambient[k] = unitColor(sky.Ambient)[k] / unitColor(usual.Ambient)[k]
	}
	if (sky.SunYaw != usual.SunYaw || sky.SunPitch != usual.SunPitch) && math.Abs(sky.SunYaw)+math.Abs(sky.SunPitch) < 1e15 {
		day.toSun = qcam.Angles{Yaw: sky.SunYaw, Pitch: sky.SunPitch}.Forward().Mul(-1)
		day.toShadow = shadowAxes(shadowSun(day.toSun))
		day.sun = day.sun.Mul(mgl64.Clamp(day.toSun[1]/sunset, 0, 1))
	}
	if sky.Fog > 0 {
		end := mgl64.Clamp(sky.Fog, 0.01, 1e9)
		day.fog = mgl64.Vec3{end / 6, 2 / (end - end/6), 4.0 / 3} // two halvings leave a quarter
	}
	return day
}

// shadowSun is the direction that shadows are cast from. It moves in steps, since each bakes the map again, and stays above the horizon.
func shadowSun(toSun mgl64.Vec3) mgl64.Vec3 {
	const step, lowest = 0.25, 2 // degrees
	if toSun[1] <= 0 {
		return noonSun
	}
	round := func(radians float64) float64 { return math.Round(mgl64.RadToDeg(radians)/step) * step }
	return qcam.Angles{Yaw: round(math.Atan2(-toSun[0], -toSun[2])), Pitch: max(round(math.Asin(min(toSun[1], 1))), lowest)}.Forward()
}

// shadowAxes takes the world's axes to texels and depth. A point's texel is where its shadow would fall on level ground. So edges
// along X and Z run along the texels, and under noon's sun upright ones along their diagonal, and none of those leaves stair-steps.
func shadowAxes(toSun mgl64.Vec3) mgl64.Mat4 {
	const low = 0.6 // the sine below which shadows grow too long for the map, and are squeezed along their length
	x, z := mgl64.Vec4{1, -toSun[0] / toSun[1], 0, 0}, mgl64.Vec4{0, -toSun[2] / toSun[1], 1, 0}
	if toSun[1] < low {
		way := mgl64.Vec2{toSun[0], toSun[2]}.Normalize()
		excess := x.Mul(way[0]).Add(z.Mul(way[1])).Mul(1 - toSun[1]/low)
		x, z = x.Sub(excess.Mul(way[0])), z.Sub(excess.Mul(way[1]))
	}
	return mgl64.Mat4FromRows(x.Mul(1/shadowTexel), z.Mul(1/shadowTexel), toSun.Mul(-65535.0/shadowDepth).Vec4(0), mgl64.Vec4{3: 1})
}

// bind sets the uniforms of daylight.kage.
func (d *daylight) bind(u map[string]any) {
	u["ToSun"], u["Haze"], u["SunColor"], u["Ambient"], u["FogShape"] = d.toSun, d.haze, d.sun, d.ambient, d.fog
	u["ToShadow"] = d.toShadow.Mat3()
}

func unitColor(c color.RGBA) mgl64.Vec3 {
	return mgl64.Vec3{float64(c.R), float64(c.G), float64(c.B)}.Mul(1.0 / 255)
}
