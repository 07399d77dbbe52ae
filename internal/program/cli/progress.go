package cli

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"

	"golang.org/x/term"
)

const (
	quietTime = 500 * time.Millisecond // work that is quicker than this shows nothing
	barWidth  = 24
)

// Progress shows slow work: as a bar on a terminal, and as a line now and then
// in a log. It is safe for concurrent use.
type Progress struct {
	out      io.Writer
	label    string
	terminal bool
	stop     chan struct{}

	mutex  sync.Mutex
	share  float64
	drawn  int // the width of the bar that is on the terminal's last line
	closed bool
}

// NewProgress starts the clock. Call [Progress.Close] when the work ends.
func NewProgress(out io.Writer, label string) *Progress {
	p := &Progress{out: out, label: label, stop: make(chan struct{})}
	if file, ok := out.(*os.File); ok {
		p.terminal = term.IsTerminal(int(file.Fd()))
	}
	go p.show(time.Now())
	return p
}

func (p *Progress) show(start time.Time) {
	for wait := quietTime; ; {
		select {
		case <-p.stop:
			return
		case <-time.After(wait):
			p.draw(time.Since(start))
		}
		wait = 100 * time.Millisecond
		if !p.terminal { // a log gets fewer lines as the work goes on
			wait = max(2*time.Second, time.Since(start)/4)
		}
	}
}

func (p *Progress) draw(elapsed time.Duration) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.closed {
		return
	}
	filled := int(p.share * barWidth)
	line := fmt.Sprintf("%s [%s%s] %3.0f%% %.0fs", p.label,
		strings.Repeat("#", filled), strings.Repeat(".", barWidth-filled), 100*p.share, elapsed.Seconds())
	if p.terminal {
		p.drawn, _ = fmt.Fprint(p.out, "\r", line)
	} else {
		_, _ = fmt.Fprintln(p.out, line)
	}
}

// Set says what share of the work is done, from 0 to 1.
func (p *Progress) Set(share float64) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.share = max(0, min(share, 1))
}

// Write passes a message through, clear of the bar. It still works after Close.
func (p *Progress) Write(message []byte) (int, error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.erase()
	return p.out.Write(message)
}

// Close stops the bar and erases it.
func (p *Progress) Close() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if !p.closed {
		p.closed = true
		close(p.stop)
		p.erase()
	}
}

func (p *Progress) erase() {
	if p.drawn > 0 {
		_, _ = fmt.Fprint(p.out, "\r", strings.Repeat(" ", p.drawn), "\r")
		p.drawn = 0
	}
}
