package cli

import (
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"milligan/solve"

	"golang.org/x/term"
)

// A progressBar keeps to the last line of a terminal, below the survey's own
// lines. It uses no escape codes, which older Windows consoles would print.
type progressBar struct {
	out     io.Writer
	columns int // zero if out is not a terminal
	total   int
	started time.Time
	drawn   int // characters on the line
}

func newProgressBar(out io.Writer, total int) *progressBar {
	bar := &progressBar{out: out, total: total, started: time.Now()}
	if file, ok := out.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		bar.columns, _, _ = term.GetSize(int(file.Fd()))
		if bar.columns <= 0 {
			bar.columns = 80
		}
	}
	return bar
}

func (b *progressBar) draw(t tally) {
	if b.columns == 0 {
		return
	}
	const width = 24
	done := float64(t.deals()) / float64(b.total)
	line := fmt.Sprintf("[%-*s] %s/%s, %s won", width, strings.Repeat("#", int(done*width)),
		grouped(t.deals()), grouped(b.total), grouped(t[solve.Winnable]))
	if done > 0 {
		left := time.Duration(float64(time.Since(b.started)) * (1/done - 1))
		line += fmt.Sprintf(", %v left", left.Round(time.Second))
	}
	b.drawn, _ = io.WriteString(b.out, line[:min(len(line), b.columns-1)])
}

func (b *progressBar) clear() {
	if b.drawn > 0 {
		fmt.Fprintf(b.out, "\r%*s\r", b.drawn, "")
		b.drawn = 0
	}
}
