package page

import (
	"cmp"
	"slices"
	"strings"

	"github.com/robots/robots/agents"
	"github.com/robots/robots/internal/messages"
	"github.com/robots/robots/lint"
	"github.com/robots/robots/meta"
)

// The names of the checks.
const (
	NoIndexUnseen = "noindex-unseen"
	MetaConflict  = "meta-conflict"
	MetaMisplaced = "meta-misplaced"
	MetaUnknown   = "meta-unknown"
)

// Checks describes the checks of one page.
func Checks(lang messages.Lang) (checks []lint.Check) {
	for _, name := range []string{NoIndexUnseen, MetaConflict, MetaMisplaced, MetaUnknown} {
		checks = append(checks, lint.Check{
			Name: name, Severity: lint.Warning,
			Summary:     lang.Text("page." + name + ".summary"),
			Explanation: lang.Text("page." + name + ".explanation"),
		})
	}
	return checks
}

// Findings returns the mistakes in the headers and tags of p, in the order of
// their lines. Verdicts are those on p of the robots asked about.
func Findings(p *Page, verdicts []Verdict, lang messages.Lang) []lint.Finding {
	if len(p.Tags) == 0 {
		return nil
	}
	f := finder{page: p, lang: lang}
	f.unseen(verdicts)
	f.conflicts()
	for _, tag := range p.Tags {
		f.misplaced(tag)
		for _, fault := range tag.Faults {
			f.fault(tag, fault)
		}
	}
	slices.SortStableFunc(f.findings, func(a, b lint.Finding) int { return a.Line - b.Line })
	return f.findings
}

type finder struct {
	page     *Page
	lang     messages.Lang
	findings []lint.Finding
}

// add words a finding by the messages CHECK.VARIANT and CHECK.VARIANT.remedy.
func (f *finder) add(check, variant string, severity lint.Severity, line int, engines []string, args ...any) {
	key := "page." + check + "." + variant
	f.findings = append(f.findings, lint.Finding{
		File: cmp.Or(f.page.File, f.page.URL), Line: line, URL: f.page.URL,
		Check: check, Severity: severity, Engines: engines,
		Message: f.lang.Text(key, args...), Remedy: f.lang.Text(key+".remedy", args...),
	})
}

func (f *finder) unseen(verdicts []Verdict) {
	var first Verdict
	var blind []string
	for _, v := range verdicts {
		// Keeping out a robot that lists no pages, such as GPTBot, hides nothing that matters.
		lists := v.Robot.Serves(agents.Search) || v.Robot.Operator == "" && v.Robot.Token != agents.AnyToken
		if _, says := v.Rules.Get(meta.NoIndex); says && lists && !v.Crawl.Allowed && v.Crawl.Cause == ByRobots {
			if blind = append(blind, v.Robot.Token); len(blind) == 1 {
				first = v
			}
		}
	}
	if blind != nil {
		noindex := first.Rules.Index.By
		f.add(NoIndexUnseen, "blocked", lint.Warning, noindex.Line, blind,
			"directive", Cite(noindex, f.lang), "rule", first.Robots.Rule, "line", first.Robots.Rule.Line)
	}
}

// conflicts gives one finding for each pair of directives, however many engines meet it.
func (f *finder) conflicts() {
	type dispute struct {
		meta.Conflict           // as the first engine settles it
		agree, against []string // the robots on each side
	}
	var disputes []dispute
	for _, token := range []string{"Googlebot", "bingbot", "YandexBot"} {
		robot := agents.Named(token)
		for _, c := range meta.For(robot, f.page.Tags).Conflicts {
			if c.Winner.Agent != meta.Everyone && c.Loser.Agent == meta.Everyone {
				continue // an exception for one robot, which works as meant
			}
			i := slices.IndexFunc(disputes, func(d dispute) bool {
				return d.Conflict == c || d.Winner == c.Loser && d.Loser == c.Winner
			})
			switch {
			case i < 0:
				disputes = append(disputes, dispute{c, []string{token}, nil})
			case disputes[i].Conflict == c:
				disputes[i].agree = append(disputes[i].agree, token)
			default:
				disputes[i].against = append(disputes[i].against, token)
			}
		}
	}
	for _, d := range disputes {
		variant, severity := "settled", lint.Warning
		if d.against != nil {
			variant = "split"
		}
		if d.Loser.Name == meta.NoArchive {
			severity = lint.Info
		}
		first := Cite(d.Winner, f.lang)
		if d.Winner.Source == d.Loser.Source {
			first = d.Winner.String()
		}
		f.add(MetaConflict, variant, severity, max(d.Winner.Line, d.Loser.Line), slices.Concat(d.agree, d.against),
			"first", first, "second", Cite(d.Loser, f.lang), "winner", d.Winner, "loser", d.Loser,
			"robots", strings.Join(d.agree, ", "), "others", strings.Join(d.against, ", "))
	}
}

func (f *finder) misplaced(tag meta.Tag) {
	if !tag.OutsideHead || len(tag.Directives) == 0 {
		return
	}
	severity := lint.Info
	if slices.ContainsFunc(tag.Directives, func(d meta.Directive) bool { return !d.Name.Permits() }) {
		severity = lint.Warning
	}
	body, variant := f.page.Body, "element"
	switch body.Element {
	case "body":
		variant = "body"
	case "":
		variant = "text"
	}
	f.add(MetaMisplaced, variant, severity, tag.Line, nil, "name", tag.Agent, "element", body.Element, "line", body.Line)
}

func (f *finder) fault(tag meta.Tag, fault meta.Fault) {
	variant, severity := "unknown", lint.Warning
	switch meant := meta.Name(fault.Meant); {
	case fault.Kind == meta.UnknownValue && meant.Permits():
		variant, severity = "misspelt", lint.Info
	case fault.Kind == meta.UnknownValue && meant != "":
		variant, severity = "misspelt", lint.Error
	case fault.Kind == meta.BadValue:
		variant = fault.Meant
	case fault.Kind == meta.MissingComma:
		variant = "comma"
	case fault.Kind == meta.BadName:
		variant = "name"
	case fault.Kind == meta.TooLong:
		variant = "long"
	}
	f.add(MetaUnknown, variant, severity, tag.Line, nil,
		"text", fault.Text, "meant", fault.Meant, "source", place(tag.Source, f.lang))
}
