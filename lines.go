package robots

import (
	"cmp"
	"iter"
	"net/url"

	"github.com/robots/robots/internal/scan"
)

// A Line is a key and value of a file.
type Line struct {
	Number int    // from 1
	Key    string // a known key in its usual spelling, such as "User-agent"; any other as written
	Value  string // without comment or surrounding space
}

// Valid reports whether the value has the form that its key calls for. It
// checks Sitemap, License, Host, Clean-param, Crawl-delay, Request-rate,
// Visit-time, Content-Signal and Content-Usage, and is true of any other line.
func (l Line) Valid() (ok bool) {
	switch scan.Split(l.Key+":", false).Field {
	case scan.Sitemap, scan.License:
		u, err := url.Parse(l.Value)
		return err == nil && (u.Scheme == "http" || u.Scheme == "https") && u.Hostname() != ""
	case scan.Host:
		return validHost(l.Value)
	case scan.CleanParam:
		_, ok = parseCleanParam(l.Value)
	case scan.CrawlDelay:
		_, ok = parseDelay(l.Value)
	case scan.RequestRate:
		_, ok = parseRate(l.Value)
	case scan.VisitTime:
		_, ok = parseWindow(l.Value)
	case scan.ContentSignal:
		_, ok = parseSignal(l.Value)
	case scan.ContentUsage:
		_, ok = parseUsage(l.Value)
	default:
		return true
	}
	return ok
}

// A Group is a run of User-agent lines and what follows them.
type Group struct {
	Agents []Line
	Rules  []Line // Allow and Disallow, in file order, whether they can match or not
	Others []Line // Crawl-delay, Request-rate, Visit-time, Content-Signal, Content-Usage, License
}

// Groups returns the groups of the file, in order.
func (f *File) Groups() []Group {
	var groups []Group
	g := f.dialect.grammar()
	naming, inside := false, false
	for field, line := range f.lines() {
		if field == scan.UserAgent && !naming {
			groups = append(groups, Group{})
			naming, inside = true, true
		}
		naming, inside = naming && !g.endsNames.has(field), inside && !g.endsGroup.has(field)
		if !inside {
			continue
		}
		switch group := &groups[len(groups)-1]; {
		case field == scan.UserAgent:
			group.Agents = append(group.Agents, line)
		case field.IsRule():
			group.Rules = append(group.Rules, line)
		case groupExtensions.has(field):
			group.Others = append(group.Others, line)
		}
	}
	return groups
}

// Sitemaps returns the values of the Sitemap lines, which belong to no group.
func (f *File) Sitemaps() []string {
	var sitemaps []string
	for _, line := range f.linesOf(scan.Sitemap) {
		if line.Value != "" {
			sitemaps = append(sitemaps, line.Value)
		}
	}
	return sitemaps
}

// Unknown returns the lines whose key this package does not know, such as Noindex.
func (f *File) Unknown() []Line { return f.linesOf(scan.Unknown) }

func (f *File) linesOf(wanted scan.Field) (lines []Line) {
	for field, line := range f.lines() {
		if field == wanted {
			lines = append(lines, line)
		}
	}
	return lines
}

func (f *File) lines() iter.Seq2[scan.Field, Line] {
	return func(yield func(scan.Field, Line) bool) {
		g := f.dialect.grammar()
		for line := range scan.Lines(f.readable()) {
			record := scan.Split(line.Text[:min(len(line.Text), g.maxLine)], g.lenient)
			if !yield(record.Field, Line{line.Number, cmp.Or(record.Field.Name(), record.Key), record.Value}) {
				return
			}
		}
	}
}

func (t *table) line(e *entry) Line { return Line{int(e.line()), e.field().Name(), t.value(e)} }

func (p *Policy) lines(fields fieldSet) (lines []Line) {
	t := p.table.Load()
	for i := range t.entries {
		if fields.has(t.entries[i].field()) {
			lines = append(lines, t.line(&t.entries[i]))
		}
	}
	return lines
}

// parseAll returns the values of the lines that parse.
func parseAll[T any](lines []Line, parse func(string) (T, bool)) (values []T) {
	for _, line := range lines {
		if value, ok := parse(line.Value); ok {
			values = append(values, value)
		}
	}
	return values
}
