package audit

import (
	_ "embed"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/net/idna"

	"github.com/robots/robots/agents"
	"github.com/robots/robots/cmd/robots/internal/report"
	"github.com/robots/robots/lint"
)

var (
	//go:embed report.css
	reportStyle string
	// Built from ../web/ui/src/audit.ts.
	//go:embed report.js
	reportScript string
)

var (
	stateTones    = [stateCount]report.Tone{report.Good, report.Warning, report.Bad, report.Info, "", report.Muted}
	severityTones = [...]report.Tone{lint.Info: report.Info, lint.Warning: report.Warning, lint.Error: report.Bad}
)

// Report lays the result out as a web page. Checks give the findings their titles.
func (r *Result) Report(checks []lint.Check) report.Page {
	problems := r.problems(checks)
	lead := []report.Block{r.tiles()}
	if r.Cut != "" {
		lead = slices.Insert(lead, 0, report.Block(report.Note{Tone: report.Warning, Title: r.word("cut"), Text: sentence(r.Cut)}))
	}
	section := func(id string, blocks ...report.Block) report.Section {
		return report.Section{ID: id, Title: r.word(id), Intro: r.word(id + ".intro"), Blocks: blocks}
	}
	var sections []report.Section
	if len(problems) > 0 {
		sections = append(sections, section("findings", r.cards(problems)...))
	}
	return report.Page{
		Lang: r.Lang.String(), Kind: r.word("kind"), Title: r.title(), Facts: r.facts(),
		Verdict: r.verdict(), Lead: lead,
		Sections: append(sections,
			section("robots", r.robotsTable(), r.legend()),
			section("tree", report.Mount{ID: "site-tree", NoScript: r.word("noscript")}),
			section("urls", report.Mount{ID: "url-table", NoScript: r.word("noscript")}),
		),
		Footer: r.footer(), Style: reportStyle, Script: reportScript, Data: r.data(problems),
	}
}

func (r *Result) word(key string, args ...any) string {
	return r.Lang.Text("audit.report."+key, args...)
}

func (r *Result) number(n int) string { return report.Number(r.Lang.String(), n) }

// counted is word for a message about a number: {n} shows it, and {count|…} agrees with it.
func (r *Result) counted(key string, n int, args ...any) string {
	return r.word(key, append(args, "n", r.number(n), "count", n)...)
}

// Label returns a state's name in the result's language.
func (r *Result) Label(s State) string { return r.Lang.Text("audit.state." + s.String()) }

// RobotName returns the name of the robot of that index.
func (r *Result) RobotName(i int) string {
	robot := r.Robots[i]
	name := robot.Token
	if name == agents.AnyToken {
		name = r.word("any-robot")
	}
	if slices.ContainsFunc(r.Robots, func(o agents.Robot) bool { return o.Token == robot.Token && o.Dialect != robot.Dialect }) {
		name += " (" + robot.Dialect.String() + ")"
	}
	return name
}

func (r *Result) title() string {
	_, host, ok := strings.Cut(r.Origin, "://")
	if !ok {
		return baseName(r.Subject)
	}
	if letters, err := idna.Display.ToUnicode(host); err == nil {
		return letters
	}
	return host
}

// facts leave out the folders of the user's computer, since the report is sent on.
func (r *Result) facts() []report.Fact {
	source := report.Fact{Label: r.word("site"), Value: r.Subject}
	if r.IsFolder {
		source = report.Fact{Label: r.word("folder"), Value: baseName(r.Subject)}
	}
	facts := []report.Fact{source, {Label: r.word("date"), Value: r.Started.Format("2006-01-02 15:04 MST")}}
	if r.Draft != nil {
		facts = append(facts, report.Fact{Label: r.word("draft"), Value: baseName(r.Draft.Name)})
	}
	return facts
}

// baseName returns the last part of a local path, and a URL whole.
func baseName(source string) string {
	if whole, err := filepath.Abs(source); err == nil && !strings.Contains(source, "://") {
		return filepath.Base(whole)
	}
	return source
}

func (r *Result) footer() string {
	scope := "scope.site"
	if r.IsFolder {
		scope = "scope.folder"
	}
	parts := []string{r.counted(scope, r.Read)}
	if r.Outbound > 0 {
		parts = append(parts, r.counted("scope.outbound", r.Outbound))
	}
	if parts = append(parts, r.word("scope.scripts")); !r.FullURLs {
		parts = append(parts, r.word("scope.masked"))
	}
	return strings.Join(parts, " ")
}

// mainRobot returns the index of the first search robot, or else of the first.
func (r *Result) mainRobot() int { return enginesAmong(r.Robots)[0] }

func (r *Result) count(fits func(*lint.Finding) bool) (n int) {
	for i := range r.Findings {
		if fits(&r.Findings[i]) {
			n++
		}
	}
	return n
}

func (r *Result) verdict() report.Verdict {
	var (
		private  = r.count(func(f *lint.Finding) bool { return f.Severity == lint.Error && f.Check == privatePage })
		errors   = r.count(func(f *lint.Finding) bool { return f.Severity == lint.Error })
		warnings = r.count(func(f *lint.Finding) bool { return f.Severity == lint.Warning })
		gaps     = r.count(func(f *lint.Finding) bool { return f.Severity == lint.Warning && f.Check == incomplete })
		main     = r.mainRobot()
		counts   = r.Count(main)
	)
	v := report.Verdict{Tone: report.Bad}
	v.Text = r.counted("verdict.share", len(r.Pages)-counts[Unread], "robot", r.RobotName(main), "open", r.number(counts[Indexable]))
	if counts[Unread] > 0 {
		v.Text += " " + r.counted("verdict.unread", counts[Unread])
	}
	switch {
	case private > 0:
		v.Headline = r.word("verdict.private")
		v.Text = r.counted("verdict.private.text", private) + " " + v.Text
	case counts[Indexable]+counts[Unread] == 0:
		v.Headline = r.word("verdict.closed", "robot", r.RobotName(main))
	case errors > 0:
		v.Headline = r.counted("verdict.errors", errors)
	case r.Cut != "" && warnings == gaps:
		v.Tone, v.Headline = report.Warning, r.word("verdict.partial")
	case warnings > 0:
		v.Tone, v.Headline = report.Warning, r.counted("verdict.warnings", warnings)
	default:
		v.Tone, v.Headline = report.Good, r.word("verdict.sound")
	}
	return v
}

func (r *Result) tiles() report.Tiles {
	level := func(severity lint.Severity) report.Tile {
		n := r.count(func(f *lint.Finding) bool { return f.Severity == severity })
		tile := report.Tile{Tone: severityTones[severity], Value: r.number(n), Label: r.counted("tile."+severity.String(), n)}
		if n == 0 {
			tile.Tone = report.Muted
		}
		tile.Hint = r.word("tile." + severity.String() + ".hint")
		return tile
	}
	main, listed := r.mainRobot(), 0
	for _, p := range r.Pages {
		if p.InSitemap {
			listed++
		}
	}
	return report.Tiles{
		level(lint.Error), level(lint.Warning),
		{Value: r.number(len(r.Pages)), Label: r.counted("tile.found", len(r.Pages)), Hint: r.counted("tile.found.hint", listed)},
		{Tone: report.Good, Value: r.number(r.Count(main)[Indexable]), Label: r.word("tile.open"), Hint: r.word("tile.open.hint", "robot", r.RobotName(main))},
	}
}

// shownStates returns the three main states, and any other that occurs.
func (r *Result) shownStates() (states []State) {
	var occurs [stateCount]bool
	for _, p := range r.Pages {
		for _, view := range p.Views {
			occurs[view.State] = true
		}
	}
	for state := range stateCount {
		if state <= Blocked || occurs[state] {
			states = append(states, state)
		}
	}
	return states
}

// Tally returns how many URLs are in each state that matters, for each robot.
func (r *Result) Tally() (states []State, counts [][]int) {
	states = r.shownStates()
	for i := range r.Robots {
		all, row := r.Count(i), make([]int, len(states))
		for j, state := range states {
			row[j] = all[state]
		}
		counts = append(counts, row)
	}
	return states, counts
}

func (r *Result) robotsTable() report.Table {
	states, counts := r.Tally()
	table := report.Table{Columns: []report.Column{{Title: r.word("ui.robot")}, {}}}
	for _, state := range states {
		table.Columns = append(table.Columns, report.Column{Title: r.Label(state), Numeric: true})
	}
	for i, robot := range r.Robots {
		row := []report.Cell{{Text: r.RobotName(i), Hint: robot.Operator}, {}}
		var bar report.Bar
		for j, state := range states {
			n := r.number(counts[i][j])
			row = append(row, report.Cell{Text: n})
			bar = append(bar, report.Share{Tone: stateTones[state], Value: float64(counts[i][j]), Label: r.Label(state) + ": " + n})
		}
		row[1].Block = bar
		table.Rows = append(table.Rows, row)
	}
	return table
}

func (r *Result) legend() (legend report.Legend) {
	for _, state := range r.shownStates() {
		legend = append(legend, report.Key{Tone: stateTones[state], Label: r.Label(state) + ": " + r.word("state."+state.String())})
	}
	return legend
}
