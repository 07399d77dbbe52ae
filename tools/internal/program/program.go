// Package program describes the game that a tool is to build.
package program

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
)

// Demo is the import path of Quell's own game.
const Demo = "github.com/quell-go/quell/cmd/game"

// Program is a main package.
type Program struct {
	Pattern    string // for go build
	ImportPath string
	Dir        string
	Title      string // the one that it gives app.Options, or else its folder's name
}

// Find describes a main package, as it is built with some tags and environment variables.
// "" is the one in the current folder or, if there is none, the demo.
func Find(pattern, tags string, env ...string) (Program, error) {
	if pattern == "" {
		pattern = Demo
		if here, _ := build.ImportDir(".", 0); here.IsCommand() {
			pattern = "."
		}
	}
	var complaint bytes.Buffer
	list := exec.Command("go", "list", "-find", "-tags="+tags, "-json=Name,ImportPath,Dir,GoFiles", "--", pattern)
	list.Env, list.Stderr = append(os.Environ(), env...), &complaint
	output, err := list.Output()
	if err != nil {
		return Program{}, fmt.Errorf("-package %s: %s (%w)", pattern, strings.TrimSpace(complaint.String()), err)
	}
	var found struct {
		Program
		Name    string
		GoFiles []string
	}
	if json.Unmarshal(output, &found) != nil || found.Name != "main" {
		return Program{}, fmt.Errorf("-package %s is not one main package", pattern)
	}
	if found.ImportPath == Demo {
		found.Title = "Quell"
	}
	for _, name := range found.GoFiles {
		found.Title = cmp.Or(found.Title, titleIn(filepath.Join(found.Dir, name)))
	}
	found.Pattern, found.Title = pattern, cmp.Or(found.Title, filepath.Base(found.Dir))
	return found.Program, nil
}

// titleIn returns the text in a file's app.Options{Title: "text"}, or "".
func titleIn(path string) (title string) {
	file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
	if err != nil {
		return "" // the build reports it
	}
	for node := range ast.Preorder(file) {
		options, ok := node.(*ast.CompositeLit)
		if !ok || options.Type == nil || types.ExprString(options.Type) != "app.Options" {
			continue
		}
		for _, element := range options.Elts {
			if field, ok := element.(*ast.KeyValueExpr); ok && types.ExprString(field.Key) == "Title" {
				title, _ = strconv.Unquote(types.ExprString(field.Value))
			}
		}
	}
	return title
}
