// Package glob relates the patterns of rules to each other: whether one covers
// another, and where two meet. Package pattern matches them against paths.
package glob

import (
	"regexp"
	"strings"

	"github.com/robots/robots/internal/pattern"
)

// Gap stands for any run of bytes in a shape, which is otherwise a path. No
// pattern holds this byte, so only a star can match it.
const Gap = "\x00"

// Shape returns the most general path of a pattern.
func Shape(p string) string {
	body := whole(p)
	for strings.HasPrefix(body, "**") {
		body = body[1:]
	}
	if body[0] == '*' && !strings.HasPrefix(body, "*/") {
		body = "/" + body
	}
	return strings.ReplaceAll(body, "*", Gap)
}

// Pattern returns the shortest pattern for the paths of a shape.
func Pattern(shape string) string {
	for strings.Contains(shape, Gap+Gap) {
		shape = strings.ReplaceAll(shape, Gap+Gap, Gap)
	}
	body, open := strings.CutSuffix(shape, Gap)
	switch body = strings.ReplaceAll(body, Gap, "*"); {
	case !open:
		return body + "$"
	case strings.HasSuffix(body, "$"):
		return body + "*"
	}
	return body
}

// Covers reports whether wide matches every path that narrow does.
func Covers(wide, narrow string) bool { return CoversShape(wide, Shape(narrow)) }

// CoversShape reports whether wide matches every path of a shape.
func CoversShape(wide, shape string) bool {
	if rest, ok := strings.CutPrefix(shape, Gap); ok { // "*/a" is "/a" and "/*/a"
		return pattern.Match(wide, rest) && pattern.Match(wide, "/"+shape)
	}
	return pattern.Match(wide, shape)
}

// MayOverlap is false only if no path matches both patterns.
func MayOverlap(a, b string) bool {
	for i := 0; i < len(a) && i < len(b) && a[i] != '*' && b[i] != '*'; i++ {
		if a[i] != b[i] && a[i] != '$' && b[i] != '$' {
			return false
		}
	}
	a0, aEnds := strings.CutSuffix(a, "$")
	b0, bEnds := strings.CutSuffix(b, "$")
	switch {
	case aEnds && !strings.Contains(a, "*"):
		return pattern.Match(b, a0)
	case bEnds && !strings.Contains(b, "*"):
		return pattern.Match(a, b0)
	case !aEnds || !bEnds:
		return true
	}
	for i, j := len(a0)-1, len(b0)-1; a[i] != '*' && b[j] != '*'; i, j = i-1, j-1 {
		if a[i] != b[j] {
			return false
		}
	}
	return true
}

// RegexSyntax finds what only a regular expression would hold. Rules match it letter for letter.
var RegexSyntax = regexp.MustCompile(`^/?\^|\\[.?dw/]|\(\?|\([^()]*\|[^()]*\)|\(\.[*+]\)|\[\^?(\w-\w)+[\w-]*\]`)
