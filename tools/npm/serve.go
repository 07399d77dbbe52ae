package main

import (
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"time"
)

// serve shows the page, with the package as it would be installed.
func serve(stdout io.Writer, js string, files fs.FS, port int) error {
	libraries, err := install(filepath.Join(js, "dev"))
	if err != nil {
		return err
	}
	level, err := levelAsGLB("world")
	if err != nil {
		return err
	}
	routes := http.NewServeMux()
	routes.Handle("/", http.FileServer(http.Dir(filepath.Join(js, "page"))))
	routes.Handle("/qcam/", http.StripPrefix("/qcam", http.FileServerFS(files)))
	routes.Handle("/lib/", http.StripPrefix("/lib", http.FileServer(http.Dir(libraries))))
	routes.HandleFunc("/keep.glb", func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(level) })
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(port)))
	if err != nil {
		return fmt.Errorf("%w; choose another -port", err)
	}
	_, _ = fmt.Fprintf(stdout, "http://%s/\n", listener.Addr())
	isolated := func(w http.ResponseWriter, r *http.Request) { // which gives the page a finer clock
		w.Header().Set("Cross-Origin-Opener-Policy", "same-origin")
		w.Header().Set("Cross-Origin-Embedder-Policy", "require-corp")
		routes.ServeHTTP(w, r)
	}
	server := http.Server{Handler: http.HandlerFunc(isolated), ReadHeaderTimeout: time.Minute}
	return server.Serve(listener)
}

// install fetches three.js and camera-controls, unless that has been done since the lock file changed. It returns their folder.
func install(dev string) (string, error) {
	libraries := filepath.Join(dev, "node_modules")
	lock, err := os.Stat(filepath.Join(dev, "package-lock.json"))
	if err != nil {
		return "", err
	}
	if done, err := os.Stat(filepath.Join(libraries, ".package-lock.json")); err == nil && !done.ModTime().Before(lock.ModTime()) {
		return libraries, nil
	}
	command := exec.Command("npm", "ci", "--omit=dev", "--no-audit", "--no-fund")
	command.Dir, command.Stdout, command.Stderr = dev, os.Stderr, os.Stderr
	if err := command.Run(); err != nil {
		return "", fmt.Errorf("the page needs three.js and camera-controls, from npm: %w", err)
	}
	return libraries, nil
}
