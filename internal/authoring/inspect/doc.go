// Package inspect is the live-tuning panel, without its drawing. It works from
// the tick's input alone, so tuning is recorded and replayed like any other
// play. A release build leaves it empty.
package inspect
