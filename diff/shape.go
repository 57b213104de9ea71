package diff

import (
	"iter"
	"strings"

	"github.com/robots/robots/internal/pattern"
)

// A shape is a URL with gaps, each of which stands for any run of bytes. No
// pattern holds the byte that marks a gap, so only a star can match it.
const gap = "\x00"

// mayOverlap is false only if no path matches both patterns.
func mayOverlap(a, b string) bool {
	for i := 0; i < len(a) && i < len(b) && a[i] != '*' && b[i] != '*'; i++ {
		if a[i] != b[i] && a[i] != '$' && b[i] != '$' {
			return false
		}
	}
	if !strings.HasSuffix(a, "$") || !strings.HasSuffix(b, "$") {
		return true
	}
	for i, j := len(a)-1, len(b)-1; i >= 0 && j >= 0 && a[i] != '*' && b[j] != '*'; i, j = i-1, j-1 {
		if a[i] != b[j] {
			return false
		}
	}
	return true
}

// A unifier lists the most general shapes that two patterns both match: every
// way to interleave and overlap their literal segments.
type unifier struct {
	budget   *int
	visit    func(shape string) (stop bool)
	hopeless func(start string) bool // if set, prunes the shapes that start so
}

func (u *unifier) run(a, b string) {
	a, b = whole(a), whole(b)
	if a[0] != '*' || b[0] != '*' {
		u.walk(a, b, nil)
		return
	}
	// The slash that starts every path falls in the star, or just after it.
	if !strings.HasPrefix(a, "*/") || !u.walk(a[1:], b, nil) {
		u.walk("/"+a, b, nil)
	}
}

// whole rewrites a pattern to cover a whole path: no anchor, and a final star if it had none.
func whole(p string) string {
	body, anchored := pattern.Body(p)
	if anchored {
		return body
	}
	return body + "*"
}

func (u *unifier) walk(a, b string, shape []byte) (stop bool) {
	for *u.budget--; *u.budget >= 0; *u.budget-- {
		if !strings.HasPrefix(a, "*") {
			a, b = b, a
		}
		switch starred := strings.HasPrefix(a, "*"); {
		case a == "*" && b == "*":
			return u.visit(string(shape) + gap)
		case a == "" && b == "" || a == "*" && b == "":
			return u.visit(string(shape))
		case a == "" || b == "":
			return false
		case starred && b[0] == '*':
			shape = append(shape, gap...)
			if u.hopeless != nil && u.hopeless(string(shape)) {
				return false
			}
			if u.walk(a[1:], b, shape) {
				return true
			}
			b = b[1:]
		case starred:
			if len(a) > 1 && a[1] == b[0] && u.walk(a[1:], b, shape) {
				return true
			}
			shape, b = append(shape, b[0]), b[1:]
		case a[0] != b[0]:
			return false
		default:
			shape, a, b = append(shape, a[0]), a[1:], b[1:]
		}
	}
	return true
}

// safeFiller makes a valid URL of any shape that has one: it completes no
// escape, and dot segments count only before a query.
const safeFiller = "x?x"

func fill(shape, filler string) string { return strings.ReplaceAll(shape, gap, filler) }

// instances yields URLs of a shape, the most natural first.
func instances(shape string) iter.Seq[string] {
	return func(yield func(string) bool) {
		if !yield(natural(shape, "page", false)) || !strings.Contains(shape, gap) {
			return
		}
		for _, word := range [...]string{"page", "x", "1"} {
			if !yield(natural(shape, word, true)) {
				return
			}
		}
		// One of these is almost surely in no rule, and so as good as the gap itself.
		for _, filler := range [...]string{"z", "q", "7", "_", "~", "!", "Z", "^", "|", "`"} {
			if !yield(fill(shape, filler)) || !yield(fill(shape, filler+"?"+filler)) {
				return
			}
		}
	}
}

// natural fills each gap with what a real URL might have there. Unless told to
// fill them all, it leaves out what a URL does not need.
func natural(shape, word string, all bool) string {
	url, rest, found := strings.Cut(shape, gap)
	for found {
		var next string
		next, rest, found = strings.Cut(rest, gap)
		url += filler(url, next, word, all) + next
	}
	return url
}

func filler(before, after, word string, all bool) string {
	last, inQuery := before[len(before)-1], strings.Contains(before, "?")
	name, _, isParameter := strings.Cut(after, "=")
	switch {
	case strings.HasPrefix(after, "&") && !inQuery:
		return filler(before, "?", word, all) + "?a=1"
	case last == '=':
		return "1"
	case (last == '?' || last == '&') && (strings.HasPrefix(after, "&") || after == "" && all):
		return "a=1"
	case isParameter && name != "" && !inQuery && !all && !strings.ContainsAny(name, "/?;&"):
		return filler(before, "?", word, all) + "?"
	case last == '/' && (all || after != "" && strings.IndexByte("/.?-_;", after[0]) >= 0):
		return word
	case all:
		return "-" + word
	}
	return ""
}
