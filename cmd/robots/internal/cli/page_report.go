package cli

import (
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/robots/robots/agents"
	"github.com/robots/robots/cmd/robots/internal/answer"
	"github.com/robots/robots/cmd/robots/internal/page"
	"github.com/robots/robots/cmd/robots/internal/term"
	"github.com/robots/robots/internal/messages"
	"github.com/robots/robots/lint"
	"github.com/robots/robots/meta"
)

// A pageReport is all that is said of one page.
type pageReport struct {
	*app
	trail
	lang     messages.Lang
	verdicts []page.Verdict
	findings []lint.Finding
}

type pageRecord struct {
	URL        string   `json:"url"`
	Agent      string   `json:"agent"`
	Dialect    string   `json:"dialect"`
	Crawl      bool     `json:"crawl"`
	Index      bool     `json:"index"`
	Follow     bool     `json:"follow"`
	Snippet    bool     `json:"snippet"`
	Directives []string `json:"directives"`
	Unseen     []string `json:"unseen_directives,omitempty"`
	Ignored    []string `json:"ignored_directives,omitempty"`

	Sources   map[string]pageSource `json:"sources"`
	File      string                `json:"file,omitempty"`
	FinalURL  string                `json:"final_url"`
	Status    int                   `json:"status"`
	Redirects []pageRedirect        `json:"redirects,omitempty"`
	Canonical string                `json:"canonical,omitempty"`
	Findings  []lint.Finding        `json:"findings,omitempty"`
}

type pageSource struct {
	Kind page.Cause `json:"kind"`
	Line int        `json:"line"`
	Text string     `json:"text"`
}

type pageRedirect struct {
	Status int    `json:"status"`
	To     string `json:"to"`
}

type pagePart struct {
	name string
	page.Answer
}

func partsOf(v page.Verdict) []pagePart {
	return []pagePart{{"crawl", v.Crawl}, {"index", v.Index}, {"follow", v.Follow}, {"snippet", v.Snippet}}
}

// redirectsTo returns the redirects that lead to p.
func (t trail) redirectsTo(p *page.Page) (redirects []pageRedirect) {
	for i := range slices.Index(t.pages, p) {
		redirects = append(redirects, pageRedirect{t.pages[i].Status, t.pages[i+1].URL})
	}
	return redirects
}

func (r pageReport) printRecords() {
	for _, v := range r.verdicts {
		record := pageRecord{
			URL: r.asked, Agent: v.Robot.Token, Dialect: v.Robot.Dialect.String(),
			Crawl: v.Crawl.Allowed, Index: v.Index.Allowed, Follow: v.Follow.Allowed, Snippet: v.Snippet.Allowed,
			Directives: []string{}, Ignored: words(v.Rules.Ignored), Sources: map[string]pageSource{},
			File: v.Page.File, FinalURL: v.Page.URL, Status: v.Page.Status, Redirects: r.redirectsTo(v.Page), Canonical: v.Page.Canonical,
		}
		if v.Crawl.Allowed {
			record.Directives = append(record.Directives, words(v.Rules.Directives)...)
		} else {
			record.Unseen = words(v.Rules.Directives)
		}
		for _, part := range partsOf(v) {
			record.Sources[part.name] = pageSource{part.Cause, v.Line(part.Answer), v.Why(part.Answer, r.lang)}
		}
		for _, f := range r.findings {
			if f.Check != page.NoIndexUnseen || slices.Contains(f.Engines, v.Robot.Token) {
				record.Findings = append(record.Findings, f)
			}
		}
		r.printJSON(record)
	}
}

func (r pageReport) printText() {
	r.printf("%s\n%s", r.color.Bold(term.Readable(r.asked)), term.Table("  ", r.facts()))
	var asked []agents.Robot
	for _, v := range r.verdicts {
		asked = append(asked, v.Robot)
	}
	names := answer.Names(asked)
	for i, robot := range asked {
		if robot.Token == agents.AnyToken {
			names[i] = strings.Replace(names[i], answer.Name(robot), r.lang.Text("page.any-robot"), 1)
		}
	}
	for _, alike := range groupBy(len(asked), func(i int) string { return r.grounds(r.verdicts[i]) }) {
		r.printf("\n%s\n%s", r.color.Bold(term.Safe(strings.Join(pick(names, alike.members), ", "))), alike.key)
	}
	if r.findings != nil {
		for i := range r.findings {
			r.findings[i].URL = "" // it is the page in hand
		}
		r.printf("\n")
		printer := findingPrinter{app: r.app, findingFlags: &findingFlags{lang: &r.lang}}
		printer.printFolded(r.findings)
	}
}

// facts returns the rows that hold for every robot.
func (r pageReport) facts() (rows [][]string) {
	add := func(label, text string) {
		if text != "" {
			rows = append(rows, []string{r.color.Dim(r.lang.Text("page.label." + label)), text})
		}
	}
	p := r.last()
	for _, redirect := range r.redirectsTo(p) {
		add("redirect", strconv.Itoa(redirect.Status)+" → "+term.Readable(redirect.To))
	}
	if add("file", term.Safe(p.File)); p.File == "" {
		add("status", strconv.Itoa(p.Status))
	}
	add("title", term.Safe(brief(p.Title)))
	add("canonical", term.Readable(brief(p.Canonical)))
	if p.Refresh.URL != "" {
		add("refresh", p.Refresh.Delay.String()+" → "+term.Readable(brief(p.Refresh.URL)))
	}
	add("noindex", r.spans("noindex", p.NoIndex))
	add("nosnippet", r.spans("nosnippet", p.NoSnippet))
	for _, file := range r.sources() {
		if file.response != nil {
			add("robots", term.Safe(served(file.response)))
		} else {
			add("robots", term.Safe(file.name))
		}
	}
	if r.sources() == nil {
		add("robots", r.lang.Text("page.no-robots"))
	}
	return rows
}

func brief(text string) string { return ansi.Truncate(text, 200, "…") }

func (r pageReport) spans(kind string, spans []meta.Span) string {
	if spans == nil {
		return ""
	}
	var lines []string
	for _, span := range spans {
		switch span.End {
		case span.Start:
			lines = append(lines, strconv.Itoa(span.Start))
		case 0:
			lines = append(lines, r.lang.Text("page.unclosed", "line", span.Start))
		default:
			lines = append(lines, strconv.Itoa(span.Start)+"–"+strconv.Itoa(span.End))
		}
	}
	const most = 6
	if lines = slices.Compact(lines); len(lines) > most {
		lines = append(lines[:most-1], "…", lines[len(lines)-1])
	}
	return r.lang.Text("page.spans."+kind, "lines", strings.Join(lines, ", "))
}

// grounds returns one robot's answers with their sources.
func (r pageReport) grounds(v page.Verdict) string {
	var rows [][]string
	for _, part := range partsOf(v) {
		word, why := r.color.Good(r.lang.Text("page.yes")), v.Why(part.Answer, r.lang)
		if !part.Allowed {
			word = r.color.Bad(r.lang.Text("page.no"))
		}
		switch {
		case part.name == "crawl" && v.Page != r.last():
			why += " (" + v.Page.URL + ")"
		case part.name == "index" && !v.Crawl.Allowed && v.Robot.Serves(agents.Search):
			why = r.lang.Text("page.bare-url")
		case part.name != "crawl" && !v.Crawl.Allowed:
			why = r.lang.Text("page.unread")
		}
		rows = append(rows, []string{r.lang.Text("page.label." + part.name), word, term.Safe(why)})
	}
	if !v.Crawl.Allowed {
		return term.Table("  ", rows)
	}
	for _, d := range v.Rules.Directives {
		cited := slices.ContainsFunc(partsOf(v), func(part pagePart) bool { return part.Directive == d })
		if !cited && d.Name != meta.NoIndex && d.Name != meta.NoFollow {
			rows = append(rows, []string{r.lang.Text("page.label.also"), "", term.Safe(page.Cite(d, r.lang))})
		}
	}
	if v.Rules.Ignored != nil {
		rows = append(rows, []string{r.lang.Text("page.label.ignores"), "", r.color.Dim(strings.Join(words(v.Rules.Ignored), ", "))})
	}
	return term.Table("  ", rows)
}
