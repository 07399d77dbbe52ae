package main

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/input"
)

// What the HUD tells a player.
const (
	drowned    = "You fell into the water"
	beaten     = "A guard struck you down"
	checkpoint = "Checkpoint: health restored"
)

type newsItem struct {
	Text string
	Left float64 // seconds for which it is still shown
}

var news = components.NewResource("News", [input.MaxSeats]newsItem{})

// tell says what has just happened to a player.
func tell(w donburi.World, player donburi.Entity, text string) {
	const reading = 3 // seconds
	news.Of(w)[components.SeatOf(w, player)] = newsItem{text, reading}
}

func ageNews(w donburi.World) {
	items := news.Of(w)
	for seat := range items {
		items[seat].Left -= components.Frame.Of(w).DT
		if items[seat].Left <= 0 {
			items[seat] = newsItem{}
		}
	}
}
