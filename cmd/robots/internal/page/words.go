package page

import (
	"github.com/robots/robots"
	"github.com/robots/robots/internal/messages"
	"github.com/robots/robots/meta"
)

// Why puts the source of one of the verdict's answers into words.
func (v Verdict) Why(a Answer, lang messages.Lang) string {
	switch p := v.Page; {
	case a.Cause == ByHeader || a.Cause == ByTag:
		return Cite(a.Directive, lang)
	case a.Cause == ByRobots && v.Robots.Reason == robots.Matched:
		return lang.Text("page.why.rule", "line", v.Robots.Rule.Line, "rule", v.Robots.Rule)
	case a.Cause == ByRefresh && p.Refresh.Line == 0:
		return lang.Text("page.why.refresh-header", "url", p.Refresh.URL)
	case a.Cause == ByRefresh:
		return lang.Text("page.why.refresh", "line", p.Refresh.Line, "url", p.Refresh.URL)
	default:
		return lang.Text("page.why."+string(a.Cause), "status", p.Status, "url", p.Location)
	}
}

// Line returns the line of robots.txt or of the page that decides an answer, or zero.
func (v Verdict) Line(a Answer) int {
	switch a.Cause {
	case ByRobots:
		return v.Robots.Rule.Line
	case ByRefresh:
		return v.Page.Refresh.Line
	}
	return a.Directive.Line
}

// Cite returns a directive and where it stands.
func Cite(d meta.Directive, lang messages.Lang) string {
	return lang.Text("page.cite", "directive", d, "source", place(d.Source, lang))
}

func place(s meta.Source, lang messages.Lang) string {
	key := "page.place.tag"
	if s.InHeader() && s.Agent == meta.Everyone {
		key = "page.place.header"
	} else if s.InHeader() {
		key = "page.place.header-for"
	}
	return lang.Text(key, "name", s.Agent, "line", s.Line)
}
