package glob

import (
	"strings"

	"github.com/robots/robots/internal/pattern"
)

// A Unifier lists the most general shapes that two patterns both match: every
// way to interleave and overlap their literal segments.
type Unifier struct {
	Budget   *int // steps left; the walk stops below zero
	Visit    func(shape string) (stop bool)
	Hopeless func(start string) bool // if set, prunes the shapes that start so
}

// Run visits the shapes of a and b.
func (u *Unifier) Run(a, b string) {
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

func (u *Unifier) walk(a, b string, shape []byte) (stop bool) {
	for *u.Budget--; *u.Budget >= 0; *u.Budget-- {
		if !strings.HasPrefix(a, "*") {
			a, b = b, a
		}
		switch starred := strings.HasPrefix(a, "*"); {
		case a == "*" && b == "*":
			return u.Visit(string(shape) + Gap)
		case a == "" && b == "" || a == "*" && b == "":
			return u.Visit(string(shape))
		case a == "" || b == "":
			return false
		case starred && b[0] == '*':
			shape = append(shape, Gap...)
			if u.Hopeless != nil && u.Hopeless(string(shape)) {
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
