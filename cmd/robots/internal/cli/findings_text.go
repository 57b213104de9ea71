package cli

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/robots/robots/cmd/robots/internal/term"
	"github.com/robots/robots/internal/messages"
	"github.com/robots/robots/lint"
)

// printFolded prints the first findings of each check and level, and under the last of them where the rest are.
func (p *findingPrinter) printFolded(findings []lint.Finding) {
	const inFull = 3
	kindOf := func(f lint.Finding) string { return f.Check + " " + f.Severity.String() }
	places, printed := map[string][]string{}, map[string]int{}
	for _, f := range findings {
		place := f.File
		if f.Line > 0 && f.File == findings[0].File {
			place = strconv.Itoa(f.Line)
		} else if f.Line > 0 {
			place += ":" + strconv.Itoa(f.Line)
		}
		places[kindOf(f)] = append(places[kindOf(f)], place)
	}
	for _, f := range findings {
		kind := kindOf(f)
		printed[kind]++
		if printed[kind] > inFull && !p.all {
			continue
		}
		var folded []string
		if printed[kind] == inFull && !p.all {
			folded = places[kind][inFull:]
		}
		p.printf("%s\n", findingText(f, folded, *p.lang, p.color))
	}
}

// findingText lays a finding out as a compiler would.
func findingText(f lint.Finding, folded []string, lang messages.Lang, color term.Palette) string {
	paint := levelColor(f.Severity, color)
	place := term.Readable(f.File)
	if f.Line > 0 {
		place += ":" + strconv.Itoa(f.Line)
	}
	if f.Column > 0 {
		place += ":" + strconv.Itoa(f.Column)
	}
	var out strings.Builder
	out.WriteString(color.Bold(place+":") + " " + paint(lang.Text("lint.level."+f.Severity.String())+":") + " " +
		term.Safe(f.Message) + " " + color.Dim("["+f.Check+"]") + "\n")

	number := " " + strconv.Itoa(f.Line)
	margin := strings.Repeat(" ", len(number))
	if f.Line > 0 && f.Source != "" {
		before, marked, after := excerpt(f)
		out.WriteString(color.Accent(number+" | ") + before + marked + after + "\n")
		out.WriteString(color.Accent(margin+" | ") + term.Pad("", term.Width(before)) + paint(strings.Repeat("^", max(term.Width(marked), 1))) + "\n")
	}
	note := func(label, text string) {
		if text != "" {
			out.WriteString(color.Accent(margin+" = "+lang.Text("lint.label."+label)+": ") + term.Safe(text) + "\n")
		}
	}
	note("affects", strings.Join(f.Engines, ", "))
	if f.URL != f.File {
		note("example", term.Readable(f.URL))
	}
	remedy := f.Remedy
	if f.Fix != nil && f.Fix.Safe {
		remedy += " (--fix)"
	} else if f.Fix != nil {
		remedy += " (--fix --unsafe)"
	}
	note("remedy", remedy)
	if len(folded) > 0 {
		const listed = 8
		list := strings.Join(folded[:min(len(folded), listed)], ", ")
		if len(folded) > listed {
			list += ", …"
		}
		note("also", lang.Text("lint.folded", "count", len(folded), "places", list))
	}
	return out.String()
}

func levelColor(level lint.Severity, color term.Palette) func(string) string {
	switch level {
	case lint.Error:
		return color.Bad
	case lint.Warning:
		return color.Warn
	}
	return color.Accent
}

// excerpt cuts a finding's line in three around its mark, each short and safe for a terminal.
func excerpt(f lint.Finding) (before, marked, after string) {
	const context, longestMark = 40, 80
	// offset finds a column without decoding, which would replace the very bytes that are wrong.
	offset := func(column int) int {
		for at := range f.Source {
			if column--; column <= 0 {
				return at
			}
		}
		return len(f.Source)
	}
	show := func(from, to int) string {
		return term.Safe(strings.ReplaceAll(f.Source[offset(from):offset(to)], "\t", " "))
	}
	start := max(f.Column, 1)
	end := min(max(f.EndColumn, start), start+longestMark)
	before, marked, after = show(start-context, start), show(start, end), show(end, end+context)
	if start-context > 1 {
		before = "…" + before
	}
	if offset(end+context) < len(f.Source) {
		after += "…"
	}
	return before, marked, after
}

func (p *findingPrinter) printTotals() {
	var totals []string
	for _, level := range []lint.Severity{lint.Error, lint.Warning, lint.Info} {
		if count := p.counts[level]; count > 0 && (level != lint.Info || len(p.hidden) == 0) {
			totals = append(totals, levelColor(level, p.color)(p.lang.Text("lint.count."+level.String(), "count", count)))
		}
	}
	switch {
	case len(totals) > 0:
		p.printf("%s\n", strings.Join(totals, ", "))
	case len(p.hidden) > 0:
		p.printf("%s\n", p.color.Good(p.lang.Text("lint.nothing-serious")))
	default:
		p.printf("%s\n", p.color.Good(p.lang.Text("lint.nothing")))
	}
	if len(p.hidden) > 0 {
		checks := slices.SortedFunc(maps.Keys(p.hidden), func(a, b string) int {
			return cmp.Or(p.hidden[b]-p.hidden[a], strings.Compare(a, b))
		})
		p.printf("%s\n", p.color.Dim(p.lang.Text("lint.hidden", "count", p.counts[lint.Info], "checks", strings.Join(checks, ", "))))
	}
}
