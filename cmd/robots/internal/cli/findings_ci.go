package cli

import (
	"fmt"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"github.com/robots/robots/cmd/robots/internal/term"
	"github.com/robots/robots/internal/messages"
	"github.com/robots/robots/lint"
)

// details returns all that a finding says, for a tool that shows the line itself.
func details(f lint.Finding, lang messages.Lang) string {
	lines := []string{term.Safe(f.Message)}
	for _, note := range [][2]string{{"affects", strings.Join(f.Engines, ", ")}, {"example", f.URL}, {"remedy", f.Remedy}} {
		if note[1] != "" {
			lines = append(lines, lang.Text("lint.label."+note[0])+": "+term.Safe(note[1]))
		}
	}
	return strings.Join(lines, "\n")
}

// annotation returns a workflow command of GitHub Actions, escaped as actions/toolkit does.
func annotation(f lint.Finding, lang messages.Lang) string {
	level := strings.Replace(f.Severity.String(), "info", "notice", 1)
	place := "file=" + strings.NewReplacer("%", "%25", ":", "%3A", ",", "%2C").Replace(term.Safe(filepath.ToSlash(f.File)))
	if f.Line > 0 {
		place += fmt.Sprintf(",line=%d,col=%d,endColumn=%d", f.Line, max(f.Column, 1), max(f.Column, f.EndColumn-1, 1))
	}
	return fmt.Sprintf("::%s %s,title=%s::%s", level, place, f.Check, strings.NewReplacer("%", "%25", "\n", "%0A").Replace(details(f, lang)))
}

// sarifLog returns a SARIF 2.1.0 document.
func sarifLog(findings []lint.Finding, lang messages.Lang) any {
	type object = map[string]any
	level := func(s lint.Severity) string { return strings.Replace(s.String(), "info", "note", 1) }
	rules, results := []object{}, []object{}
	for _, check := range allChecks(lang) {
		if slices.ContainsFunc(findings, func(f lint.Finding) bool { return f.Check == check.Name }) {
			rules = append(rules, object{
				"id":                   check.Name,
				"shortDescription":     object{"text": check.Summary},
				"help":                 object{"text": check.Explanation, "markdown": check.Explanation},
				"defaultConfiguration": object{"level": level(check.Severity)},
			})
		}
	}
	for _, f := range findings {
		// GitHub shows no result without a line.
		region := object{"startLine": max(f.Line, 1)}
		if f.Column > 0 {
			region["startColumn"], region["endColumn"] = f.Column, max(f.Column, f.EndColumn)
		}
		results = append(results, object{
			"ruleId":    f.Check,
			"level":     level(f.Severity),
			"message":   object{"text": details(f, lang)},
			"locations": []object{{"physicalLocation": object{"artifactLocation": object{"uri": fileURI(f.File)}, "region": region}}},
		})
	}
	return object{
		"$schema": "https://json.schemastore.org/sarif-2.1.0.json",
		"version": "2.1.0",
		"runs": []object{{
			"tool":       object{"driver": object{"name": "robots", "version": version(), "rules": rules}},
			"columnKind": "unicodeCodePoints",
			"results":    results,
		}},
	}
}

func fileURI(name string) string {
	if address, err := url.Parse(name); err == nil && address.Host != "" {
		return address.String()
	}
	address := url.URL{Path: filepath.ToSlash(name)}
	if filepath.IsAbs(name) {
		address.Scheme, address.Path = "file", "/"+strings.TrimPrefix(address.Path, "/")
	}
	return address.String()
}
