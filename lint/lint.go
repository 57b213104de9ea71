// Package lint finds the mistakes in a robots.txt, and mends them.
//
// [Lint] reports findings, [Mend] applies their fixes and [Format] lays a file
// out. A finding about rules carries a URL that shows it. One cause gives one
// finding: once a misspelled line is reported, the other checks read it as meant.
//
// A comment turns checks off, for its own line or, standing alone, for the next:
//
//	Disallow: /cart # robots-lint: ignore prefix-trap
//	# robots-lint: ignore-file host-retired, group-order
package lint

import (
	"cmp"
	"slices"

	"github.com/robots/robots/internal/messages"
)

// Options steer a run. The zero value runs every check, in English.
type Options struct {
	File    string   // the name that findings carry
	Lang    string   // "en" or "ru"
	URLs    []string // real URLs or paths of the site, as evidence
	Disable []string // names of checks to leave out

	// SkipProofs makes [Lint] about three times as fast. Info findings then
	// come without those fixes that need a proof of safety.
	SkipProofs bool
}

// Lint returns the findings in text, in the order of their lines.
//
// Proving a fix safe takes time, so in a long file only the first findings of
// each check may carry theirs. [Mend] tries far more.
func Lint(text string, options Options) []Finding {
	reports := run(text, options)
	for _, r := range reports {
		if options.SkipProofs && r.unproved && r.Severity == Info {
			r.Fix = nil
		}
	}
	proveFixes(text, reports)
	var findings []Finding
	for _, r := range reports {
		findings = append(findings, r.Finding)
	}
	return findings
}

// The checks of each stage, in an order that puts a cause before its effects.
var (
	// A finding of these is all that is said of a file.
	fileChecks = []func(*pass){checkUTF16, checkNotText, checkSize}
	// The first of these to report a line ends the search in it.
	lineChecks = []func(*pass, *line){
		checkLineLength, checkCharacters, checkRunOn, checkColon, checkKey, checkPattern, checkValue,
	}
	groupChecks = []func(*pass){
		checkOutsideGroup, checkAgents, checkJoined, checkBlankLines, checkMissingBlank, checkHosts,
		checkCrawlDelay, checkRawLetters, checkRuleCount, checkRevealing,
		checkDeadRules, checkPrecedence, checkGroupOrder, checkDroppedRules,
		checkBlocksSite, checkBlocksAssets, checkBlocksSitemap, checkCase, checkPrefixes, checkBudget,
	}
)

func run(text string, options Options) []*report { return runChecks(text, options, groupChecks) }

func runChecks(text string, options Options, groupChecks []func(*pass)) []*report {
	p := &pass{text: text, options: options, lang: messages.Lang(options.Lang)}
	p.runStages(groupChecks)
	if p.frozen {
		for _, r := range p.reports {
			r.Fix = nil
		}
	}
	off := p.switchedOff()
	reports := slices.DeleteFunc(p.reports, func(r *report) bool {
		return off[place{r.Check, 0}] || off[place{r.Check, r.Line}]
	})
	slices.SortStableFunc(reports, func(a, b *report) int { return cmp.Or(a.Line-b.Line, a.Column-b.Column) })
	keepSiteOpen(text, reports)
	return reports
}

func (p *pass) runStages(groupChecks []func(*pass)) {
	if p.refuses() {
		return
	}
	p.readLines()
	for _, l := range p.lines {
		for _, check := range lineChecks {
			if !l.faulty {
				check(p, l)
			}
		}
	}
	checkNoFields(p)
	if p.frozen {
		return
	}
	checkFileName(p)
	p.readGroups()
	p.readAudiences()
	for _, check := range groupChecks {
		check(p)
	}
}

// refuses reports a text that cannot be read line by line.
func (p *pass) refuses() bool {
	for _, check := range fileChecks {
		check(p)
		if len(p.reports) > 0 {
			return true
		}
	}
	return false
}
