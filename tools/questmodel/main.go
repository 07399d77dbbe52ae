// Questmodel writes the guard of examples/quest to standard output: go run ./tools/questmodel > examples/quest/guard.glb
package main

import (
	"log"
	"os"

	"github.com/quell-go/quell/internal/files/gltfmaker"
)

func main() {
	if _, err := os.Stdout.Write(gltfmaker.Creature(20, 16)); err != nil {
		log.Fatal(err)
	}
}
