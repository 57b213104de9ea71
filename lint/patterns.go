package lint

import (
	"iter"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/robots/robots"
	"github.com/robots/robots/diff"
	"github.com/robots/robots/internal/pattern"
)

// covers reports whether wide matches every path that narrow does.
func covers(wide, narrow string) bool { return pattern.Match(wide, generalPath(narrow, "\x00")) }

// mayMeet is false only if no path matches both patterns, however their dialects spell escapes.
func mayMeet(a, b string) bool {
	a, _, _ = strings.Cut(a, "%")
	b, _, _ = strings.Cut(b, "%")
	if !strings.HasSuffix(a, "$") || strings.Contains(a, "*") {
		a, b = b, a
	}
	if path, exact := strings.CutSuffix(a, "$"); exact && !strings.Contains(a, "*") {
		return pattern.Match(b, path)
	}
	// A star can make up for anything but the two ends.
	startA, _, _ := strings.Cut(a, "*")
	startB, _, _ := strings.Cut(b, "*")
	if !strings.HasPrefix(startA, startB) && !strings.HasPrefix(startB, startA) {
		return false
	}
	endA, endB := a[strings.LastIndexByte(a, '*')+1:], b[strings.LastIndexByte(b, '*')+1:]
	return !strings.HasSuffix(a, "$") || !strings.HasSuffix(b, "$") || strings.HasSuffix(endA, endB) || strings.HasSuffix(endB, endA)
}

// generalPath puts filler wherever a pattern matches anything.
func generalPath(p, filler string) string {
	body, anchored := pattern.Body(p)
	if !anchored {
		body += "*"
	}
	if body[0] == '*' {
		body = "/" + body
	}
	return strings.ReplaceAll(body, "*", filler)
}

// matchesAll reports whether a pattern is "/", "/*" or the like.
func matchesAll(p string) bool { return covers(p, "/") }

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

// escapeLetters writes spaces and non-ASCII bytes as a robot requests them.
func escapeLetters(value string) string {
	var out strings.Builder
	for i := range len(value) {
		if c := value[i]; c <= ' ' || c >= 0x80 {
			out.WriteString(url.PathEscape(value[i : i+1]))
		} else {
			out.WriteByte(c)
		}
	}
	return out.String()
}

var escapedLetters = regexp.MustCompile(`(%[89A-Fa-f][0-9A-Fa-f])+`)

// unescapeLetters decodes the non-ASCII bytes of a path or pattern.
func unescapeLetters(value string) string {
	if !strings.Contains(value, "%") {
		return value
	}
	return escapedLetters.ReplaceAllStringFunc(value, func(run string) string {
		letters, _ := url.PathUnescape(run) // the expression admits only valid escapes
		return letters
	})
}

func isASCII(s string) bool { return !strings.ContainsFunc(s, func(r rune) bool { return r >= 0x80 }) }
