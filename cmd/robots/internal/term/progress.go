package term

import (
	"io"

	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"
)

// A Progress is a bar that shows only on a terminal, and vanishes when done.
// It is safe for concurrent use.
type Progress struct {
	screen *mpb.Progress
	bar    *mpb.Bar
}

// NewProgress starts a bar on w that counts things, or bytes.
func NewProgress(w io.Writer, label string, bytes bool) Progress {
	if !IsTerminal(w) {
		return Progress{}
	}
	counters := decor.CountersNoUnit("%d / %d")
	if bytes {
		counters = decor.CountersKibiByte("% .1f / % .1f")
	}
	screen := mpb.New(mpb.WithOutput(w), mpb.WithWidth(40))
	return Progress{screen, screen.AddBar(0, mpb.PrependDecorators(decor.Name(label)), mpb.AppendDecorators(counters))}
}

// Set shows how much is done of a total that may still grow.
func (p Progress) Set(done, total int64) {
	if p.bar != nil {
		p.bar.SetTotal(max(total, done), false)
		p.bar.SetCurrent(done)
	}
}

// Done removes the bar.
func (p Progress) Done() {
	if p.bar != nil {
		p.bar.Abort(true)
		p.screen.Wait()
	}
}
