package lint

import (
	"iter"
	"slices"
	"strings"

	"github.com/robots/robots"
	"github.com/robots/robots/diff"
	"github.com/robots/robots/internal/glob"
)

// mayMeet is false only if no path matches both patterns, however their dialects spell escapes.
func mayMeet(a, b string) bool {
	a, _, _ = strings.Cut(a, "%")
	b, _, _ = strings.Cut(b, "%")
	return glob.MayOverlap(a, b)
}

// matchesAll reports whether a pattern is "/", "/*" or the like.
func matchesAll(p string) bool { return glob.Covers(p, "/") }

// sample returns a URL that a rule's value matches, or nothing if there is none.
func sample(value string) string {
	for _, rule := range robots.Parse(anyRobot + "Disallow: " + value).For().Rules() {
		if rule.Line > 0 {
			url, _ := diff.Overlap(rule.Pattern, "/")
			return url
		}
	}
	return ""
}

// blockedURL returns a URL that a policy disallows, or nothing if there is none.
func blockedURL(policy *robots.Policy) string {
	for url := range blockedURLs(policy) {
		return url
	}
	return ""
}

// blockedURLs yields a URL for each Disallow that decides one, in file order.
func blockedURLs(policy *robots.Policy) iter.Seq[string] {
	return func(yield func(string) bool) {
		rules := slices.DeleteFunc(policy.Rules(), func(rule robots.Rule) bool { return rule.Allow })
		slices.SortFunc(rules, func(a, b robots.Rule) int { return a.Line - b.Line })
		for _, rule := range rules {
			if url, ok := diff.Example(policy, rule); ok && !yield(url) {
				return
			}
		}
	}
}

func isASCII(s string) bool { return !strings.ContainsFunc(s, func(r rune) bool { return r >= 0x80 }) }
