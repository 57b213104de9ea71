package audit

import (
	"cmp"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/robots/robots/cmd/robots/internal/report"
	"github.com/robots/robots/cmd/robots/internal/term"
	"github.com/robots/robots/lint"
)

// A card shows so many findings, and folds so many more.
const (
	shownFindings  = 5
	foldedFindings = 200
)

// A problem is the findings of one check at one level.
type problem struct {
	check    lint.Check
	findings []lint.Finding
}

func (p problem) severity() lint.Severity { return p.findings[0].Severity }
func (p problem) id() string              { return p.check.Name + "-" + p.severity().String() }

func (p problem) title() string {
	return strings.ReplaceAll(strings.TrimSuffix(p.check.Summary, "."), "`", "")
}

func (r *Result) problems(checks []lint.Check) (problems []problem) {
	for rest := r.Findings; len(rest) > 0; {
		first := rest[0]
		end := slices.IndexFunc(rest, func(f lint.Finding) bool { return f.Check != first.Check || f.Severity != first.Severity })
		if end < 0 {
			end = len(rest)
		}
		p := problem{lint.Check{Name: first.Check, Summary: first.Check}, rest[:end]}
		if i := slices.IndexFunc(checks, func(c lint.Check) bool { return c.Name == first.Check }); i >= 0 {
			p.check = checks[i]
		}
		problems, rest = append(problems, p), rest[end:]
	}
	return problems
}

// cards folds away what is only info.
func (r *Result) cards(problems []problem) (blocks []report.Block) {
	var minor []report.Block
	for _, p := range problems {
		if p.severity() == lint.Info {
			minor = append(minor, r.card(p))
		} else {
			blocks = append(blocks, r.card(p))
		}
	}
	if minor != nil {
		blocks = append(blocks, report.Fold{Summary: r.counted("minor", len(minor)), Blocks: minor})
	}
	return blocks
}

func (r *Result) card(p problem) report.Card {
	card := report.Card{
		ID: p.id(), Title: p.title(), Tone: severityTones[p.severity()], Aside: p.check.Name,
		Badge: sentenceCase(r.Lang.Text("lint.level." + p.severity().String())),
	}
	if len(p.findings) > 1 {
		card.Badge += " × " + r.number(len(p.findings))
	}
	shown := p.findings[:min(len(p.findings), shownFindings)]
	card.Blocks = append(card.Blocks, r.cases(shown))
	if rest := p.findings[len(shown):]; len(rest) > 0 {
		fold := report.Fold{Summary: r.counted("more", len(rest)), Blocks: []report.Block{r.cases(rest[:min(len(rest), foldedFindings)])}}
		if len(rest) > foldedFindings {
			fold.Blocks = append(fold.Blocks, report.Paragraph(r.counted("omitted", len(rest)-foldedFindings)))
		}
		card.Blocks = append(card.Blocks, fold)
	}
	var remedies []string
	for _, f := range shown {
		if remedy := sentence(f.Remedy); remedy != "" && !slices.Contains(remedies, remedy) {
			remedies = append(remedies, remedy)
		}
	}
	if remedies != nil {
		card.Blocks = append(card.Blocks, report.Note{Tone: report.Good, Title: r.word("remedy"), Text: strings.Join(remedies, "\n")})
	}
	if p.check.Explanation != "" {
		why := report.Fold{Summary: r.word("background")}
		for paragraph := range strings.SplitSeq(p.check.Explanation, "\n\n") {
			why.Blocks = append(why.Blocks, report.Paragraph(paragraph))
		}
		card.Blocks = append(card.Blocks, why)
	}
	return card
}

func (r *Result) cases(findings []lint.Finding) (cases report.Cases) {
	for _, f := range findings {
		c := report.Case{Place: term.Readable(cmp.Or(r.withoutOrigin(f.URL), baseName(f.File))), Text: sentence(f.Message)}
		var hints []string
		if f.Source != "" { // a line of robots.txt
			c.Place = term.Safe(shorten(strings.TrimSpace(f.Source), 2*maxTitle))
			hints = append(hints, r.word("line", "file", filepath.Base(f.File), "line", strconv.Itoa(f.Line)))
			if f.URL != "" {
				hints = append(hints, r.word("example", "url", term.Readable(r.withoutOrigin(f.URL))))
			}
		}
		if len(f.Engines) > 0 && !r.areAllEngines(f.Engines) {
			hints = append(hints, r.word("affects", "robots", strings.Join(f.Engines, ", ")))
		}
		c.Hint = strings.Join(hints, " · ")
		cases = append(cases, c)
	}
	return cases
}

// areAllEngines reports whether tokens are just the search robots of the audit, which goes without saying.
func (r *Result) areAllEngines(tokens []string) bool {
	return slices.EqualFunc(tokens, enginesAmong(r.Robots), func(token string, i int) bool { return token == r.Robots[i].Token })
}

func (r *Result) withoutOrigin(url string) string {
	if path, ok := strings.CutPrefix(url, r.Origin); ok && strings.HasPrefix(path, "/") {
		return path
	}
	return url
}

// sentence makes one of a message, which is written as a compiler's.
func sentence(message string) string {
	if message == "" {
		return ""
	}
	return sentenceCase(term.Safe(strings.TrimSuffix(message, "."))) + "."
}

// sentenceCase leaves a name such as robots.txt or noindex as it is spelt.
func sentenceCase(text string) string {
	word, _, _ := strings.Cut(text, " ")
	if strings.ContainsAny(word, "./_") || slices.Contains([]string{"noindex", "nofollow", "index", "follow", "none", "all", "bingbot"}, strings.TrimSuffix(word, ",")) {
		return text
	}
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}
