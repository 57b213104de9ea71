package cli

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/robots/robots/cmd/robots/internal/term"
	"github.com/robots/robots/internal/messages"
	"github.com/robots/robots/lint"
)

const checksPageHead = `# Checks

<!-- Generated from the checks by: UPDATE=1 go test ./cmd/robots/internal/cli -run TestChecksPage -->

` + "`robots explain CHECK` prints the same text, and `--lang ru` gives it in Russian." + ` The level is the
usual one for the check. [lint.md](lint.md) describes levels, fixes and how to turn a check off.
`

func checksPage() string {
	var page strings.Builder
	page.WriteString(checksPageHead)
	for _, part := range []struct {
		title, commands string
		checks          []lint.Check
	}{
		{"In the file", "`robots lint` runs these.", lint.Checks("en")},
		{"On the site", "[`robots audit`](audit.md) runs these, and those above on the site's real URLs. " +
			"[`robots page`](page.md) runs the ones about a page's tags.", siteChecks(messages.English)},
	} {
		fmt.Fprintf(&page, "\n## %s\n\n%s\n\n| Check | Level | Finds |\n|---|---|---|\n", part.title, part.commands)
		for _, c := range part.checks {
			fmt.Fprintf(&page, "| [`%s`](#%[1]s) | %v | %s |\n", c.Name, c.Severity, c.Summary)
		}
		for _, c := range part.checks {
			fmt.Fprintf(&page, "\n### %s\n\n%s\n\n%s\n", c.Name, c.Summary, strings.TrimSpace(c.Explanation))
			if c.Example != "" {
				var plain term.Palette
				fmt.Fprintf(&page, "\n```\n%s```\n\n```\n%s```\n", c.Example, exampleOutput(c, messages.English, plain))
			}
		}
	}
	return page.String()
}

func TestLintPageShowsRealOutput(t *testing.T) {
	t.Chdir("../../../..")
	page, err := os.ReadFile("docs/lint.md")
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	Run([]string{"lint", "examples/languages/robots.txt"}, nil, &out, &out)
	if want := "robots.txt\n" + out.String() + "```"; !strings.Contains(strings.ReplaceAll(string(page), "\r\n", "\n"), want) {
		t.Errorf("docs/lint.md should show:\n%s", &out)
	}
}

func TestChecksPage(t *testing.T) {
	const path = "../../../../docs/checks.md"
	want := checksPage()
	if os.Getenv("UPDATE") != "" {
		if err := os.WriteFile(path, []byte(want), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	got, err := os.ReadFile(path)
	if err != nil || strings.ReplaceAll(string(got), "\r\n", "\n") != want {
		t.Errorf("docs/checks.md is stale (%v): run this test with UPDATE=1", err)
	}
}
