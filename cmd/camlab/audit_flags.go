package main

import (
	"errors"
	"flag"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/quell-go/quell/internal/files/model"
	"github.com/quell-go/quell/internal/lab/audit"
)

func addLensAndBounds(flags *flag.FlagSet, options *audit.Options) {
	flags.Func("fov", "pin the vertical field of view, in `DEGREES` (default: a mix)", func(text string) (err error) {
		options.FOV, err = strconv.ParseFloat(text, 64)
		if err != nil || !(options.FOV > 0 && options.FOV < 180) {
			return errors.New("write degrees above 0 and below 180, such as 60")
		}
		return nil
	})
	flags.Func("bounds", "explore only the box between two corners, as `X,Y,Z,X,Y,Z` in metres", func(text string) (err error) {
		options.Bounds, err = parseBounds(text)
		return err
	})
}

// parseBounds takes any two opposite corners.
func parseBounds(text string) (*audit.Box, error) {
	wrong := fmt.Errorf("write six numbers within ±%g, such as -20,-1,-20,20,10,20", model.MaxCoordinate)
	var numbers []float64
	for part := range strings.SplitSeq(text, ",") {
		number, err := strconv.ParseFloat(strings.TrimSpace(part), 64)
		if err != nil || !(math.Abs(number) <= model.MaxCoordinate) {
			return nil, wrong
		}
		numbers = append(numbers, number)
	}
	if len(numbers) != 6 {
		return nil, wrong
	}
	var box audit.Box
	for k := range 3 {
		box.Low[k], box.High[k] = min(numbers[k], numbers[k+3]), max(numbers[k], numbers[k+3])
	}
	if box.Low[0] == box.High[0] || box.Low[2] == box.High[2] {
		return nil, errors.New("the corners must differ in X and in Z")
	}
	return &box, nil
}
