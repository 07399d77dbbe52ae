package level

import (
	"encoding/hex"
	"fmt"
	"image/color"
	"maps"
	"slices"
	"strings"

	"github.com/quell-go/quell/internal/files/textfile"
)

// Palette is the game's named colours: warm stone and clay against cool greens and slate.
var Palette = map[string]color.RGBA{
	"stone":   {205, 190, 165, 255},
	"sand":    {222, 203, 160, 255},
	"plaster": {240, 228, 205, 255},
	"clay":    {200, 104, 72, 255},
	"wood":    {176, 126, 78, 255},
	"timber":  {112, 78, 56, 255},
	"grass":   {126, 168, 92, 255},
	"leaf":    {84, 146, 88, 255},
	"autumn":  {226, 160, 68, 255},
	"water":   {96, 180, 206, 255},
	"teal":    {52, 150, 150, 255},
	"slate":   {96, 112, 136, 255},
	"grey":    {168, 174, 182, 255},
	"white":   {226, 229, 232, 255},
	"ink":     {42, 48, 62, 255},
	"orange":  {240, 130, 52, 255},
	"red":     {206, 72, 72, 255},
	"violet":  {150, 120, 204, 255},
	"gold":    {255, 208, 84, 255},
}

// ParseColor reads a palette name or "#rrggbb".
func ParseColor(text string) (color.RGBA, error) {
	if shade, ok := Palette[strings.ToLower(text)]; ok {
		return shade, nil
	}
	if digits, ok := strings.CutPrefix(text, "#"); ok {
		if rgb, err := hex.DecodeString(digits); err == nil && len(rgb) == 3 {
			return color.RGBA{rgb[0], rgb[1], rgb[2], 255}, nil
		}
	}
	return color.RGBA{}, fmt.Errorf(`%w, or write "#rrggbb"`, textfile.Unknown("colour", text, slices.Sorted(maps.Keys(Palette))))
}
