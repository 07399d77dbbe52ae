//go:build release

package app

// A release build neither saves nor reloads files.
type tuning struct{}

func (*tuning) update(*window, float64) {}
