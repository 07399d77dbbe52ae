package directing

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/quell-go/quell/internal/files/level"
	"github.com/quell-go/quell/internal/files/textfile"
)

// entriesOf returns what the file gains for one thing. A rail of one point gives nothing.
func (d *Draft) entriesOf(group []step) []level.Entry {
	s := group[0]
	name, eye, fov := fmt.Sprintf("name = %q", s.name), "eye = "+d.point(s.eye), fmt.Sprint("fov = ", s.fov)
	switch {
	case s.kind == fixedShot:
		return []level.Entry{{Kind: "shot", Keys: []string{name, eye, "look_at = " + d.point(s.at), fov, fmt.Sprint("seconds = ", stillSeconds)}}}
	case s.kind == fixedZone:
		return []level.Entry{{Kind: "zone", Keys: []string{name, "at = " + d.point(s.at), "size = " + d.point(zoneSize), eye, fov}}}
	case len(group) == 1:
		return nil
	}
	var points, facing strings.Builder
	for _, point := range group {
		fmt.Fprintf(&points, "\n  %s,", d.point(point.eye))
		fmt.Fprintf(&facing, "\n  [%v, %v],", point.facing.Yaw, point.facing.Pitch)
	}
	return []level.Entry{
		{Kind: "rail", Keys: []string{name, "points = [" + points.String() + "\n]", "facing = [" + facing.String() + "\n]"}},
		{Kind: "shot", Keys: []string{fmt.Sprintf("name = %q", s.shotName()), fmt.Sprintf("rail = %q", s.name), fov, fmt.Sprint("seconds = ", secondsOn(railOf(group)))}},
	}
}

// Lacking returns the level text of the things that the file lacks, in whole or in part.
func (d *Draft) Lacking() (text string) {
	for _, group := range d.groups() {
		for _, entry := range d.entriesOf(group) {
			if !group[len(group)-1].written {
				text += entry.Table()
			}
		}
	}
	return text
}

// File returns the level's file with the additions, once it has read that back.
func (d *Draft) File() ([]byte, error) {
	var entries []level.Entry
	for _, group := range d.groups() {
		entries = append(entries, d.entriesOf(group)...)
	}
	data, err := level.Add(d.Path, d.Text, entries)
	if err == nil {
		_, _, err = level.Parse(d.Path, data, d.Scale)
	}
	return data, err
}

// Write puts the additions in the level's file, or in a new one if it has none. It leaves
// alone a file that is read-only, or that is not as it was last read or written.
func (d *Draft) Write() error {
	if d.Home == InProgram {
		return errors.New("this level is inside the program; play its file as the Level to add to it")
	}
	data, err := d.File()
	path := d.Path
	switch {
	case err != nil:
	case d.Home == Unwritten:
		path = freePath(path)
	default:
		err = d.checkUnchanged()
	}
	if err != nil {
		return err
	}
	if err := textfile.Replace(path, func(w io.Writer) error { _, err := w.Write(data); return err }); err != nil {
		return err
	}
	d.Home, d.Path, d.onDisk = OnDisk, path, data
	railHasCurve := len(d.named(d.rail)) > 1
	for i := range d.steps {
		d.steps[i].written = d.steps[i].name != d.rail || railHasCurve
	}
	return nil
}

func (d *Draft) checkUnchanged() error {
	data, err := textfile.Read(d.Path, level.MaxFileBytes)
	if err != nil {
		return err
	}
	if !bytes.Equal(data, d.onDisk) {
		return fmt.Errorf("%s has changed or has a mistake in it; the additions follow once it reloads", d.Path)
	}
	file, err := os.OpenFile(d.Path, os.O_WRONLY, 0) // a rename asks only the folder for permission
	if err != nil {
		return textfile.Failure(d.Path, err)
	}
	return file.Close()
}

// freePath returns a level's path, or the first of name-2.toml and so on, that no file has.
func freePath(wanted string) string {
	for n, path := 2, wanted; ; n++ {
		if _, err := os.Lstat(path); err != nil {
			return path
		}
		path = fmt.Sprintf("%s-%d.toml", strings.TrimSuffix(wanted, ".toml"), n)
	}
}
