package textfile

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

// Claims is the files that a run reads and writes, whatever paths and links
// lead to them. It sees to it that an output replaces none of the others.
type Claims struct{ list []claim }

// claim is a file, or a name in a folder if there is no such file yet.
type claim struct {
	info fs.FileInfo // of the file or the folder; nil for a device or a pipe, which holds nothing to lose
	name string
	use  string // for a message
}

func claimPath(path, use string) claim {
	info, err := os.Stat(path)
	if err == nil {
		return claimFile(info, use)
	}
	folder, name := filepath.Split(followLinks(path))
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		name = strings.ToLower(name)
	}
	info, _ = os.Stat(folder + ".")
	return claim{info, name, use}
}

func claimFile(info fs.FileInfo, use string) claim {
	if !info.Mode().IsRegular() {
		return claim{}
	}
	return claim{info: info, use: use}
}

// Read claims files that the run reads, or would read if they were there. It passes over "".
func (c *Claims) Read(paths ...string) {
	for _, path := range paths {
		if path != "" {
			c.list = append(c.list, claimPath(path, path+", which this run reads"))
		}
	}
}

// Stream claims the file, if any, that standard input or output is redirected to.
func (c *Claims) Stream(use string, stream *os.File) error {
	info, err := stream.Stat()
	if err != nil {
		return nil // a closed stream leads to no file
	}
	return c.add(stream.Name(), claimFile(info, use))
}

// Write claims a file for an output, such as "the trace". It refuses a file that
// is already claimed or cannot be written, and passes over "".
func (c *Claims) Write(use, path string) error {
	if path == "" {
		return nil
	}
	if err := c.add(path, claimPath(path, use)); err != nil {
		return err
	}
	return CheckWritable(path)
}

func (c *Claims) add(name string, next claim) error {
	for _, old := range c.list {
		if old.same(next) {
			return fmt.Errorf("%s: is the same file as %s; %s needs a file of its own", name, old.use, next.use)
		}
	}
	c.list = append(c.list, next)
	return nil
}

// followLinks returns where a write to path lands, even if no file is there yet.
// It never cleans the path, since ".." after a link does not undo the link.
func followLinks(path string) string {
	const mostLinks = 40 // as in Linux; more is a loop
	for range mostLinks {
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if !filepath.IsAbs(target) {
			folder, _ := filepath.Split(path)
			target = folder + target
		}
		path = target
	}
	return path
}

// Same reports whether two paths lead to one file, whether or not it is there yet.
func Same(a, b string) bool { return claimPath(a, "").same(claimPath(b, "")) }

func (c claim) same(other claim) bool { return c.name == other.name && os.SameFile(c.info, other.info) }
