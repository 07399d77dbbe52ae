package level

// Sky is the sky and the light. What is left out stays as at noon.
type Sky struct {
	Top, Horizon, Sun, Ambient string
	SunYaw, SunPitch           *float64
	Fog                        float64 // metres, whatever the level's scale
}
