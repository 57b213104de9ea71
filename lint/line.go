package lint

import (
	"cmp"
	"strings"

	"github.com/robots/robots/internal/scan"
)

// A line is a line as written, and as evidently meant.
type line struct {
	scan.Line
	written scan.Record // as a strict reader takes it

	field  scan.Field
	value  string
	group  *group
	faulty bool // a mistake in how it is written has been reported
	void   bool // a rule that is too broken to reason about
	dead   bool // a rule that can never decide
	spare  bool // a second spelling of a rule, for readers that miss the first
}

func (p *pass) readLines() {
	body := strings.TrimPrefix(p.text, scan.BOM)
	all := make([]line, 0, strings.Count(body, "\n")+1)
	for l := range scan.Lines(body) {
		l.Offset += len(p.text) - len(body)
		record := scan.Split(l.Text, false)
		all = append(all, line{Line: l, written: record, field: record.Field, value: record.Value})
	}
	p.lines = make([]*line, len(all))
	for i := range all {
		p.lines[i] = &all[i]
		p.hasContent = p.hasContent || all[i].hasContent()
	}
}

// between returns the lines that stand between two others.
func (p *pass) between(first, last *line) []*line { return p.lines[first.Number : last.Number-1] }

// withComments returns the first of the comment lines directly above l, or l itself.
func (p *pass) withComments(l *line) *line {
	for l.Number > 1 && p.lines[l.Number-2].field == scan.Comment {
		l = p.lines[l.Number-2]
	}
	return l
}

// content returns the line without its comment and the space around it.
func (l *line) content() (text string, at int) { return scan.Value(l.Text, 0) }

func (l *line) valueSpan() (from, to int) {
	return l.written.ValueAt, l.written.ValueAt + len(l.written.Value)
}

// String returns the line as meant, in the usual spelling.
func (l *line) String() string { return strings.TrimSpace(l.field.Name() + ": " + l.value) }

func (l *line) hasContent() bool { return l.field != scan.Blank && l.field != scan.Comment }

func (l *line) end() int { return l.Offset + len(l.Text) + len(l.Break) }

func (l *line) remove() Edit { return Edit{Span: Span{l.Offset, l.end()}} }

// drop removes what the line says, and keeps its comment.
func (l *line) drop() Edit {
	if comment := strings.IndexByte(l.Text, '#'); comment >= 0 {
		return Edit{Span: Span{l.Offset, l.Offset + comment}}
	}
	return l.remove()
}

// lineBreak returns the break for new lines beside l.
func (p *pass) lineBreak(l *line) string { return cmp.Or(l.Break, p.lines[0].Break, "\n") }

func (p *pass) insertAbove(l *line, texts ...string) Edit {
	return Edit{Span{l.Offset, l.Offset}, strings.Join(texts, p.lineBreak(l)) + p.lineBreak(l)}
}

func (p *pass) insertBelow(l *line, texts ...string) Edit {
	end := l.Offset + len(l.Text)
	return Edit{Span{end, end}, p.lineBreak(l) + strings.Join(texts, p.lineBreak(l))}
}

func compareEdits(a, b Edit) int { return cmp.Or(a.Start-b.Start, a.End-b.End) }
