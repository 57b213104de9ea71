package cli

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/robots/robots/cmd/robots/internal/accesslog"
	"github.com/robots/robots/cmd/robots/internal/report"
	"github.com/robots/robots/cmd/robots/internal/term"
)

// How much of a long report the page shows in each section.
const (
	mostPageRows  = 200
	mostPageCards = 30
)

func (v logsView) page() report.Page {
	var logs []string
	for _, log := range v.Logs {
		logs = append(logs, filepath.Base(log.Name))
	}
	judgedBy := term.List(v.files, 3)
	if len(v.versions) > 1 {
		judgedBy += " (" + term.Count(len(v.versions), "version") + ")"
	}
	headline, tone := v.headline()
	page := report.Page{
		Kind: "Robots in the logs", Title: term.Safe(term.List(logs, 2)),
		Facts:   []report.Fact{{Label: "Period", Value: v.period()}, {Label: "Judged by", Value: term.Safe(judgedBy)}},
		Verdict: report.Verdict{Tone: tone, Headline: headline, Text: strings.Join(v.caveats(), " ")},
		Lead:    v.overview(),
		Footer:  "Made by robots logs. It quotes addresses and lines of the logs, so share it as you would share them.",
	}
	for _, conduct := range accesslog.Conducts {
		if some, said := v.robotsThat(conduct), conducts[conduct]; len(some) > 0 {
			page.Sections = append(page.Sections, report.Section{ID: string(conduct), Title: said.title, Intro: said.meaning, Blocks: v.robotBlocks(some)})
		}
	}
	if snoopers := v.snoopers(); len(snoopers) > 0 {
		page.Sections = append(page.Sections, report.Section{ID: "snoopers", Title: "Snoopers", Intro: snoopersTitle + ".", Blocks: snooperBlocks(snoopers)})
	}
	return page
}

func (v logsView) overview() (blocks []report.Block) {
	for _, warning := range v.Warnings {
		blocks = append(blocks, report.Note{Tone: report.Warning, Title: "Note:", Text: term.Safe(warning)})
	}
	total := v.Total()
	all, offenders := v.census()
	blocks = append(blocks, report.Tiles{
		{Value: term.Number(v.Requests), Label: "requests", Hint: term.Number(v.Browsers) + " by browsers"},
		{Value: term.Number(total.Requests), Label: "by robots", Hint: term.Count(all, "robot")},
		{Value: term.Number(total.Disallowed), Label: "disallowed", Tone: badIf(total.Disallowed > 0)},
		{Value: term.Number(offenders), Label: "offenders", Tone: badIf(offenders > 0)},
	})
	if total.Requests == 0 {
		return blocks
	}
	chart := v.chart(total.Activity)
	chart.Title, chart.Peak = "Requests of robots", "up to "+term.Number(peakOf(total.Activity))+" in each "+v.barSpan()
	return append(blocks, chart, report.Legend{{Tone: report.Bad, Label: "disallowed"}, {Tone: report.Info, Label: "the rest"}})
}

func badIf(bad bool) report.Tone {
	if bad {
		return report.Bad
	}
	return ""
}

func (v logsView) chart(bars []accesslog.Activity) (chart report.Chart) {
	for i, bar := range bars {
		chart.Points = append(chart.Points, report.Point{Label: v.Chart.Time(i).Format("2006-01-02 15:04"), Shares: []report.Share{
			{Tone: report.Bad, Value: float64(bar.Disallowed), Label: term.Number(bar.Disallowed) + " disallowed"},
			{Tone: report.Info, Value: float64(bar.Requests - bar.Disallowed), Label: term.Number(bar.Requests) + " in all"},
		}})
	}
	return chart
}

func (v logsView) robotBlocks(some []accesslog.Robot) []report.Block {
	table := report.Table{Columns: []report.Column{
		{Title: "Claims to be"}, {Title: "Requests", Numeric: true}, {Title: "Disallowed", Numeric: true},
		{Title: "robots.txt"}, {Title: "Crawl-delay"}, {Title: "Activity"},
	}}
	var cards []report.Block
	for _, r := range some[:min(len(some), mostPageRows)] {
		name := report.Cell{Text: term.Safe(r.Agent), Hint: strings.Join(slices.DeleteFunc(append([]string{r.Operator}, words(r.Purposes)...), isEmpty), ", ")}
		if v.Checked {
			table.Columns[0].Title, name.Text = "Robot", term.Safe(whoIs(r))
		}
		pace, paceTone := paceWords(r)
		table.Rows = append(table.Rows, []report.Cell{
			name, {Text: term.Number(r.Requests)}, {Text: term.Number(r.Disallowed), Tone: badIf(r.Disallowed > 0 && r.Conduct.Offends())},
			{Text: readingWords(r)}, {Text: pace, Tone: paceTone}, {Block: v.chart(r.Activity)},
		})
		if len(cards) < mostPageCards && (r.Conduct.Offends() || len(remarks(r))+len(r.Rules) > 0) {
			cards = append(cards, robotCard(r))
		}
	}
	return slices.Concat([]report.Block{table}, leftOffPage(len(some)), cards)
}

func isEmpty(text string) bool { return text == "" }

func leftOffPage(count int) []report.Block {
	if count <= mostPageRows {
		return nil
	}
	return []report.Block{report.Note{Tone: report.Muted, Text: "And " + term.Number(count-mostPageRows) + " more, which --format json lists."}}
}

func robotCard(r accesslog.Robot) report.Card {
	card := report.Card{Tone: conducts[r.Conduct].tone, Badge: string(r.Identity), Title: term.Safe(r.Agent), Aside: "from " + term.Safe(addressWords(r))}
	for _, remark := range remarks(r) {
		card.Blocks = append(card.Blocks, report.Paragraph(remark+"."))
	}
	if len(r.Rules) > 0 {
		rules := report.Table{Columns: []report.Column{{Title: "Rule broken", Code: true}, {Title: "Line", Numeric: true}, {Title: "Requests", Numeric: true}}}
		for _, rule := range r.Rules {
			rules.Rows = append(rules.Rows, []report.Cell{{Text: term.Readable(rule.Rule)}, {Text: strconv.Itoa(rule.Line)}, {Text: term.Number(rule.Requests)}})
		}
		card.Blocks = append(card.Blocks, rules, logLines(r.Samples))
	}
	return card
}

func logLines(lines []string) report.Code {
	var safe []string
	for _, line := range lines {
		safe = append(safe, term.Safe(line))
	}
	return report.Code(strings.Join(safe, "\n"))
}

func snooperBlocks(snoopers []namedSnooper) (blocks []report.Block) {
	for _, s := range snoopers[:min(len(snoopers), mostPageRows)] {
		blocks = append(blocks, report.Card{
			Tone: report.Bad, Title: term.Safe(s.Address), Aside: term.Safe(s.who) + ", " + term.Count(s.Disallowed, "disallowed request"),
			Blocks: []report.Block{logLines(s.Evidence[:])},
		})
	}
	return append(blocks, leftOffPage(len(snoopers))...)
}
