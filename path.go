package robots

import (
	"bytes"
	"math/bits"
	"strings"
)

// Path returns what d compares rules with: the path and query of url as a
// robot would request them. The fragment is dropped, dot segments are resolved,
// spaces and non-ASCII bytes are escaped, and the query keeps its order.
//
// A url that starts with "/" is a path. Any other starts with a host, with or
// without a scheme.
func (d Dialect) Path(url string) string {
	paths := d.grammar().paths
	path := afterHost(url)
	if paths.isPlain(path) {
		return path
	}
	return string(paths.appendPath(nil, path))
}

var hostEnds = byteSieve(or(nothing, "/?#;"))

// afterHost returns url from the end of its host on.
func afterHost(url string) string {
	if strings.HasPrefix(url, "/") {
		return url
	}
	found := hostEnds.Mask(url)
	if slashes := bits.TrailingZeros64(found); slashes > 0 && slashes < len(url) && strings.HasPrefix(url[slashes-1:], "://") {
		found &^= 3 << slashes
	}
	if end := bits.TrailingZeros64(found); found != 0 && url[end] != ';' {
		return url[end:]
	}
	return afterUnusualHost(url)
}

func afterUnusualHost(url string) string {
	if scheme, rest, ok := strings.Cut(url, "://"); ok && !strings.ContainsAny(scheme, "/?#;") {
		url = rest
	}
	end := strings.IndexAny(url, "/?#")
	if end < 0 {
		end = len(url)
	}
	// Google also starts the path at ";", which may as well be part of a password.
	host := strings.LastIndexByte(url[:end], '@') + 1
	if semicolon := strings.IndexByte(url[host:end], ';'); semicolon >= 0 {
		end = host + semicolon
	}
	return url[end:]
}

// isPlain is true only if appendPath would leave path as it is.
func (s *spelling) isPlain(path string) bool {
	return strings.HasPrefix(path, "/") && !s.suspects.Any(path)
}

func (s *spelling) appendPath(out []byte, path string) []byte {
	path, _, _ = strings.Cut(path, "#")
	if !strings.HasPrefix(path, "/") {
		out = append(out, '/')
	}
	query := strings.IndexByte(path, '?')
	if query < 0 {
		query = len(path)
	}
	return s.append(resolveDots(s.append(out, path[:query])), path[query:])
}

// resolveDots removes "." and ".." segments in place (RFC 3986 5.2.4). Like
// browsers, it takes %2E for a dot.
func resolveDots(path []byte) []byte {
	out := path[:0]
	for rest := path; len(rest) > 0; {
		size := 1 + bytes.IndexByte(rest[1:], '/')
		if size == 0 {
			size = len(rest)
		}
		segment := rest[:size]
		rest = rest[size:]
		switch string(segment) {
		case "/..", "/.%2E", "/%2E.", "/%2E%2E":
			out = out[:max(bytes.LastIndexByte(out, '/'), 0)]
			fallthrough
		case "/.", "/%2E":
			if len(rest) == 0 {
				out = append(out, '/')
			}
		default:
			out = append(out, segment...)
		}
	}
	return out
}
