package lint

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/robots/robots/internal/messages"
	"github.com/robots/robots/internal/scan"
)

// A pass is one run of the checks over one text.
type pass struct {
	text    string
	options Options
	lang    messages.Lang

	lines      []*line
	hasContent bool // some line is neither blank nor a comment
	groups     []*group
	audiences  []*audience
	byName     map[string]*audience
	engines    []*engine

	reports  []*report
	frozen   bool // the text must not be rewritten
	spent    int  // of the budget
	cutShort bool // something was left unchecked for want of budget
}

// A report is a finding in the making.
type report struct {
	Finding
	message  string // its key in the catalogue
	line     *line
	unproved bool // its fix is offered only if it proves safe
}

// report adds a finding that marks the value of l, or is about the whole file if l is nil.
// The message and its remedy share args: names and values in turn.
func (p *pass) report(c *check, variant string, l *line, args ...any) *report {
	for i := 1; i < len(args); i += 2 {
		if text, ok := args[i].(string); ok {
			args[i] = shorten(text)
		}
	}
	message := c.name + "." + variant
	key := "lint." + message
	r := &report{message: message, line: l, Finding: Finding{
		File: p.options.File, Check: c.name, Severity: c.severity,
		Message: p.lang.Text(key, args...), Remedy: p.lang.Text(key+".remedy", args...),
	}}
	if l != nil {
		r.Line, r.Source = l.Number, l.Text
		r.mark(l.valueSpan())
		if r.Span.Start == r.Span.End {
			r.markContent()
		}
	}
	p.reports = append(p.reports, r)
	return r
}

// fault is report for a mistake in how l is written, after which no other is sought there.
func (p *pass) fault(c *check, variant string, l *line, args ...any) *report {
	l.faulty = true
	return p.report(c, variant, l, args...)
}

func shorten(text string) string {
	const longest = 100
	count := 0
	for at := range text {
		if count++; count > longest {
			return text[:at] + "…"
		}
	}
	return text
}

// mark takes offsets in the finding's line.
func (r *report) mark(from, to int) *report {
	r.Span = Span{r.line.Offset + from, r.line.Offset + to}
	r.Column = 1 + utf8.RuneCountInString(r.Source[:from])
	r.EndColumn = r.Column + utf8.RuneCountInString(r.Source[from:to])
	return r
}

func (r *report) markContent() *report {
	content, at := r.line.content()
	return r.mark(at, at+len(content))
}

func (r *report) markKey() *report {
	return r.mark(r.line.written.KeyAt, r.line.written.KeyAt+len(r.line.written.Key))
}

func (r *report) level(severity Severity) *report {
	r.Severity = severity
	return r
}

func (r *report) shownBy(url string) *report {
	r.URL = url
	return r
}

func (r *report) affects(engines ...string) *report {
	r.Engines = engines
	return r
}

// fixUnsafely offers edits that change meaning toward the evident intent.
func (r *report) fixUnsafely(edits ...Edit) *report {
	slices.SortStableFunc(edits, compareEdits)
	r.Fix = &Fix{Edits: edits}
	return r
}

// fixIfSafe offers edits that are worth making only if they change no verdict.
func (r *report) fixIfSafe(edits ...Edit) {
	r.fixUnsafely(edits...).unproved = true
}

// fixSafely offers edits that leave every dialect the same lists of rules, whatever the file.
func (r *report) fixSafely(edits ...Edit) {
	r.fixUnsafely(edits...).Fix.Safe = true
}

// replaceMarked offers to put text in place of what the finding marks.
func (r *report) replaceMarked(text string) { r.fixUnsafely(Edit{r.Span, text}) }

// A place is a check on a line, or in the whole file if the line is zero.
type place struct {
	check string
	line  int
}

var ignoreComment = regexp.MustCompile(`#.*\brobots-lint:\s*ignore(-file)?\s+([a-z, -]+)`)

func (p *pass) switchedOff() map[place]bool {
	off := map[place]bool{}
	for _, name := range p.options.Disable {
		off[place{name, 0}] = true
	}
	for _, l := range p.lines {
		if !strings.Contains(l.Text, "robots-lint:") {
			continue
		}
		found, number := ignoreComment.FindStringSubmatch(l.Text), l.Number
		switch {
		case found == nil:
			continue
		case found[1] != "":
			number = 0
		case l.field == scan.Comment:
			number++
		}
		for name := range strings.FieldsSeq(strings.ReplaceAll(found[2], ",", " ")) {
			off[place{name, number}] = true
		}
	}
	return off
}
