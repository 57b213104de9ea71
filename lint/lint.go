// Package lint finds the mistakes in a robots.txt, and mends them.
package lint

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/robots/robots/internal/messages"
)

// Options steer a run. The zero value runs every check, in English.
type Options struct {
	File    string   // the name that findings carry
	Lang    string   // "en" or "ru"
	URLs    []string // real URLs or paths of the site, as evidence
	Disable []string // names of checks to leave out
}

// Lint returns the findings in text, in the order of their lines.
func Lint(text string, options Options) []Finding {
	name, lang := filepath.Base(options.File), messages.Lang(options.Lang)
	misnamed := name != "robots.txt" && slices.Contains([]string{"robot.txt", "robots.txt"}, strings.ToLower(name))
	if !misnamed || text == "" || slices.Contains(options.Disable, "file-name") {
		return nil
	}
	return []Finding{{File: options.File, Check: "file-name", Severity: Warning, Message: lang.Text("lint.file-name.summary")}}
}

// Checks returns every check of a file, described in a language: "en" or "ru".
func Checks(lang string) []Check {
	summary := messages.Lang(lang).Text("lint.file-name.summary")
	return []Check{{Name: "file-name", Severity: Warning, Summary: summary, Explanation: summary}}
}
