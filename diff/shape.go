package diff

import (
	"iter"
	"strings"

	"github.com/robots/robots/internal/glob"
)

// safeFiller makes a valid URL of any shape that has one: it completes no
// escape, and dot segments count only before a query.
const safeFiller = "x?x"

func fill(shape, filler string) string { return strings.ReplaceAll(shape, glob.Gap, filler) }

// instances yields URLs of a shape, the most natural first.
func instances(shape string) iter.Seq[string] {
	return func(yield func(string) bool) {
		if !yield(natural(shape, "page", false)) || !strings.Contains(shape, glob.Gap) {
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
	url, rest, found := strings.Cut(shape, glob.Gap)
	for found {
		var next string
		next, rest, found = strings.Cut(rest, glob.Gap)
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
