package audit

import (
	"cmp"
	_ "embed"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/net/idna"

	"github.com/robots/robots/agents"
	"github.com/robots/robots/cmd/robots/internal/report"
	"github.com/robots/robots/cmd/robots/internal/term"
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
	lead := []report.Block{r.tiles(problems)}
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
		Verdict: r.verdict(problems), Lead: lead,
		Sections: append(sections,
			section("robots", r.robotsTable(), r.legend()),
			section("tree", report.Mount{ID: "site-tree", NoScript: r.word("noscript")}),
			section("urls", report.Mount{ID: "url-table", NoScript: r.word("noscript")}),
		),
		Footer: r.footer(), Style: reportStyle, Script: reportScript, Data: r.data(),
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
		return r.Subject
	}
	if letters, err := idna.Display.ToUnicode(host); err == nil {
		return letters
	}
	return host
}

func (r *Result) facts() []report.Fact {
	source := "site"
	if r.IsFolder {
		source = "folder"
	}
	facts := []report.Fact{
		{Label: r.word(source), Value: r.Subject},
		{Label: r.word("date"), Value: r.Started.Format("2006-01-02 15:04 MST")},
	}
	if r.Draft != nil {
		facts = append(facts, report.Fact{Label: r.word("draft"), Value: Mask(r.Draft.Name)})
	}
	return facts
}

func (r *Result) footer() string {
	scope := "scope.site"
	if r.IsFolder {
		scope = "scope.folder"
	}
	parts := []string{r.counted(scope, r.Read, "time", r.Took.Round(100*time.Millisecond))}
	if r.Outbound > 0 {
		parts = append(parts, r.counted("scope.outbound", r.Outbound))
	}
	return strings.Join(append(parts, r.word("scope.rest")), " ")
}

// mainRobot returns the index of the first search robot, or else of the first.
func (r *Result) mainRobot() int {
	return max(0, slices.IndexFunc(r.Robots, func(robot agents.Robot) bool { return robot.Serves(agents.Search) }))
}

func countLevel(problems []problem, level lint.Severity) (n int) {
	for _, p := range problems {
		if p.findings[0].Severity == level {
			n++
		}
	}
	return n
}

func (r *Result) verdict(problems []problem) report.Verdict {
	errors, warnings := countLevel(problems, lint.Error), countLevel(problems, lint.Warning)
	main := r.mainRobot()
	counts := r.Count(main)
	v := report.Verdict{Tone: report.Bad, Text: r.counted("verdict.share", len(r.Pages), "robot", r.RobotName(main), "open", r.number(counts[Indexable]))}
	switch {
	case errors > 0 && problems[0].check.Name == privatePage:
		v.Headline = r.word("verdict.private")
		v.Text = r.counted("verdict.private.text", len(problems[0].findings)) + " " + v.Text
	case counts[Indexable]+counts[Unread] == 0:
		v.Headline = r.word("verdict.closed", "robot", r.RobotName(main))
	case errors > 0:
		v.Headline = r.counted("verdict.errors", errors)
	case r.Cut != "" && warnings <= 1:
		v.Tone, v.Headline = report.Warning, r.word("verdict.partial")
	case warnings > 0:
		v.Tone, v.Headline = report.Warning, r.counted("verdict.warnings", warnings)
	default:
		v.Tone, v.Headline = report.Good, r.word("verdict.sound")
	}
	return v
}

func (r *Result) tiles(problems []problem) report.Tiles {
	level := func(severity lint.Severity) report.Tile {
		n := countLevel(problems, severity)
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

// data is what report.js draws the tree and the table from.
func (r *Result) data() any {
	type state struct {
		Label string      `json:"label"`
		Tone  report.Tone `json:"tone"`
	}
	var d struct {
		Robots []string          `json:"robots"`
		States []state           `json:"states"`
		Notes  []string          `json:"notes"`
		Rows   [][6]any          `json:"rows"`
		Text   map[string]string `json:"text"`
	}
	for i := range r.Robots {
		d.Robots = append(d.Robots, r.RobotName(i))
	}
	for s := range stateCount {
		d.States = append(d.States, state{r.Label(s), stateTones[s]})
	}
	d.Text = map[string]string{}
	for key, text := range r.Lang.Part("audit") {
		if name, ok := strings.CutPrefix(key, "report.ui."); ok {
			d.Text[name] = text
		}
	}

	places := map[string]int{}
	d.Rows = make([][6]any, 0, len(r.Pages))
	for _, p := range r.Pages {
		var states string
		var notes []int
		for _, view := range p.Views {
			note := cmp.Or(view.Why, r.canonicalNote(p))
			if _, known := places[note]; !known {
				places[note], d.Notes = len(d.Notes), append(d.Notes, term.Readable(note))
			}
			states, notes = states+strconv.Itoa(int(view.State)), append(notes, places[note])
		}
		if slices.Min(notes) == slices.Max(notes) {
			notes = notes[:1] // one for all robots
		}
		d.Rows = append(d.Rows, [6]any{term.Readable(p.Path), p.Title, p.Status, states, notes, p.InSitemap})
	}
	return d
}

func (r *Result) canonicalNote(p *Page) string {
	if p.Canonical == "" {
		return ""
	}
	return r.word("canonical", "url", p.Canonical)
}
