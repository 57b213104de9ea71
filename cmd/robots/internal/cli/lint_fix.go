package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/robots/robots/cmd/robots/internal/term"
	"github.com/robots/robots/diff"
	"github.com/robots/robots/internal/messages"
	"github.com/robots/robots/lint"
)

// mend makes or previews the fixes of one source, and returns its new text.
func (a *app) mend(s source, options lint.Options, f lintFlags) (string, error) {
	if s.response != nil && !f.diff {
		return "", fmt.Errorf("cannot write to %s: --diff shows the fixes", s.name)
	}
	mended, fixed := lint.Mend(s.text, options, f.unsafe)
	if mended == s.text {
		return mended, nil
	}
	key := "lint.mended"
	if f.diff {
		key = "lint.would-mend"
		a.printDiff(s.name, s.text, mended)
		a.answerNo()
	} else if s.name != "-" {
		if err := rewrite(s.name, s.text, mended); err != nil {
			return "", err
		}
	}
	var checks []string
	for _, finding := range fixed {
		checks = append(checks, finding.Check)
	}
	slices.Sort(checks)
	lines := []string{f.lang.Text(key, "count", len(fixed), "file", term.Safe(s.name), "checks", strings.Join(slices.Compact(checks), ", "))}
	if f.unsafe {
		lines = append(lines, changedVerdicts(s.text, mended, *f.lang)...)
	}
	a.notef("%s", strings.Join(lines, "\n"))
	return mended, nil
}

// changedVerdicts returns a line for each kind of URL whose verdict changed.
func changedVerdicts(before, after string, lang messages.Lang) (lines []string) {
	const most = 20
	type change struct {
		url     string
		allowed bool
	}
	var changes []change
	names := map[change][]string{}
	for _, part := range diff.Files(before, after, diff.Robots(before, after)).Parts {
		for _, c := range part.Changes {
			key := change{c.URL, c.New.Allowed}
			if names[key] == nil {
				changes = append(changes, key)
			}
			for _, robot := range part.Robots {
				names[key] = append(names[key], robot.Token)
			}
		}
	}
	for _, c := range changes[:min(len(changes), most)] {
		key := "lint.now-blocked"
		if c.allowed {
			key = "lint.now-open"
		}
		lines = append(lines, lang.Text(key, "url", term.Readable(c.url), "robots", term.List(names[c], 5)))
	}
	if len(changes) > most {
		lines = append(lines, lang.Text("lint.more-changes", "count", len(changes)-most))
	}
	return lines
}
