package lint

import (
	"errors"
	"slices"
	"strings"

	"github.com/robots/robots/internal/scan"
)

// Format returns text in the canonical layout: keys in their usual spelling with
// one space after the colon, no indentation, LF line ends, no byte order mark,
// one blank line between groups and none within. Comments and the order of lines stay.
//
// The result is proved safe, as a safe [Fix] is, so a blank line that a verdict
// hangs on stays too. Text that is no robots.txt, or too large, is an error.
func Format(text string) (string, error) {
	for _, r := range runChecks(text, Options{}, []func(*pass){checkRuleCount}) {
		if r.Check == notRobotsTxt.name || r.line == nil {
			return "", errors.New(r.Message)
		}
	}
	laidOut := layOut(text)
	if laidOut != text && !newProver(text, mendBudget).isSafe(laidOut) {
		return "", errors.New("laying this file out could change what an engine reads in it")
	}
	formatted, _ := mend(laidOut, false, layoutReports)
	return formatted, nil
}

func layoutReports(text string) []*report {
	return slices.DeleteFunc(runChecks(text, Options{}, []func(*pass){checkBlankLines, checkMissingBlank}), func(r *report) bool {
		return r.Check != blankLineInGroup.name && r.Check != missingBlankLine.name
	})
}

// layOut tidies each line, and leaves one of each run of blank lines.
func layOut(text string) string {
	p := &pass{text: text}
	p.readLines()
	var out strings.Builder
	gap := false
	for _, l := range p.lines {
		tidied := l.tidied()
		if tidied == "" {
			gap = out.Len() > 0
			continue
		}
		if gap {
			out.WriteByte('\n')
		}
		out.WriteString(tidied + "\n")
		gap = false
	}
	return out.String()
}

func (l *line) tidied() string {
	const space = " \t\v\f"
	if l.field <= scan.Unknown || strings.Contains(l.Text, "\x00") {
		return strings.Trim(l.Text, space)
	}
	_, end := l.valueSpan()
	tidied := strings.TrimRight(l.field.Name()+": "+l.value, " ")
	comment := strings.Trim(l.Text[end:], space)
	// A space would pass off the "#top" of "/page#top" as a comment that was meant.
	if comment != "" && (l.Text[end] != '#' || l.value == "") {
		tidied += " "
	}
	return tidied + comment
}
