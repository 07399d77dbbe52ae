// Web builds the game for the browser into a static folder, and serves that on localhost.
package main

import (
	"cmp"
	"flag"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"github.com/quell-go/quell/internal/program/cli"
	"github.com/quell-go/quell/tools/internal/program"
)

const usage = `Usage: go run ./tools/web [flags]

Builds the game for WebAssembly into a folder that any static host can serve.`

func main() { os.Exit(cli.Status("web", run(), os.Stderr)) }

func run() error {
	flags := flag.NewFlagSet("web", flag.ContinueOnError)
	out := flags.String("out", filepath.Join("dist", "web"), "the `FOLDER` to build into")
	pattern := flags.String("package", "", "the main `PACKAGE` to build, such as ./examples/quest; by default the one in this folder, or else the demo")
	title := flags.String("title", "", "the page's `TITLE`; by default the one that the game gives app.Options, or else its folder's name")
	port := flags.Int("port", 8080, "to serve on; 0 picks a free one")
	serve := flags.Bool("serve", true, "serve the folder on localhost once it is built")
	tags := flags.String("tags", "", "build `TAGS`; release leaves out the development tools")
	if _, err := cli.Parse(flags, usage, os.Args[1:], os.Stdout); err != nil {
		return err
	}
	game, err := program.Find(*pattern, *tags, "GOOS=js", "GOARCH=wasm")
	if err != nil {
		return err
	}
	game.Title = cmp.Or(*title, game.Title)
	fmt.Fprintln(os.Stderr, "building into", *out)
	if err := build(game, *out, *tags); err != nil || !*serve {
		return err
	}
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(*port)))
	if err != nil {
		return fmt.Errorf("%w; choose another -port", err)
	}
	fmt.Printf("http://%s/\n", listener.Addr())
	server := http.Server{Handler: http.FileServer(http.Dir(*out)), ReadHeaderTimeout: time.Minute}
	return server.Serve(listener)
}
