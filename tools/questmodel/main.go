// Questmodel writes an asset of examples/quest to standard output. With no argument, that is the guard:
//
//	go run ./tools/questmodel hero.glb > examples/quest/hero.glb
package main

import (
	"log"
	"os"

	"github.com/quell-go/quell/internal/files/gltfmaker"
)

func main() {
	name := "guard.glb"
	if len(os.Args) > 1 {
		name = os.Args[1]
	}
	asset := map[string][]byte{"guard.glb": gltfmaker.Creature(20, 16), "hero.glb": gltfmaker.Hero(), "music.wav": music()}[name]
	if asset == nil {
		log.Fatalf("there is no %q; choose guard.glb, hero.glb or music.wav", name)
	}
	if _, err := os.Stdout.Write(asset); err != nil {
		log.Fatal(err)
	}
}
