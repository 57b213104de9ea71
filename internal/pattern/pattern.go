// Package pattern matches paths against the patterns of robots.txt rules.
//
// A pattern matches from the start of a path. "*" stands for any run of bytes,
// a final "$" for the end of the path, and every other byte for itself.
package pattern

import "strings"

// Match reports whether pattern matches path. It takes the literal start, the
// anchored end, then each segment between at its leftmost place, so it never
// backtracks.
func Match(pattern, path string) bool {
	pattern, anchored := strings.CutSuffix(pattern, "$")
	star := strings.IndexByte(pattern, '*')
	if star < 0 {
		return strings.HasPrefix(path, pattern) && (!anchored || len(path) == len(pattern))
	}
	path, ok := strings.CutPrefix(path, pattern[:star])
	if ok && anchored {
		last := strings.LastIndexByte(pattern, '*')
		path, ok = strings.CutSuffix(path, pattern[last+1:])
		pattern = pattern[:last+1]
	}
	for rest := pattern[star+1:]; ok && rest != ""; {
		segment := rest
		if star = strings.IndexByte(rest, '*'); star >= 0 {
			segment, rest = rest[:star], rest[star+1:]
		} else {
			rest = ""
		}
		_, path, ok = strings.Cut(path, segment)
	}
	return ok
}

// Body returns pattern without its anchor, or without the final stars that
// make no difference, and whether it must reach the end of a path.
func Body(pattern string) (body string, anchored bool) {
	body, anchored = strings.CutSuffix(pattern, "$")
	for strings.HasSuffix(body, "*") {
		body, anchored = body[:len(body)-1], false
	}
	return body, anchored
}
