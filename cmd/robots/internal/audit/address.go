package audit

import (
	"net/netip"
	"strings"

	"github.com/robots/robots"
	"github.com/robots/robots/fetch"
)

// An address is a URL in the one spelling in which it is requested and counted.
type address struct {
	origin string // as [fetch.Origin] spells it
	path   string // with the query, escaped
}

func (a address) String() string { return a.origin + a.path }

// resolve returns where a link on the page at a leads, if that is a web address.
// It is as lenient as a browser: net/url rejects links that sites use, such as "/100%".
func (a address) resolve(link string) (address, bool) {
	link, _, _ = strings.Cut(strings.TrimSpace(link), "#")
	if strings.ContainsAny(link, "\t\r\n\\") {
		path, query := cutQuery(strings.NewReplacer("\t", "", "\r", "", "\n", "").Replace(link))
		link = strings.ReplaceAll(path, `\`, "/") + query
	}
	if strings.HasPrefix(link, "//") {
		link = a.origin[:strings.IndexByte(a.origin, '/')] + link
	}
	own, _ := cutQuery(a.path)
	switch {
	case link == "":
		return a, true
	case link[0] == '/':
	case link[0] == '?':
		link = own + link
	case strings.HasPrefix(link, a.origin) && strings.HasPrefix(link[len(a.origin):], "/"):
		link = link[len(a.origin):]
	case hasScheme(link):
		return parseAddress(link)
	default:
		link = own[:strings.LastIndexByte(own, '/')+1] + link
	}
	return address{a.origin, requestPath(link)}, true
}

// climbs reports whether a relative link has more ".." than the page has folders above it.
func (a address) climbs(link string) bool {
	path, _ := cutQuery(a.path)
	for above := strings.Count(path, "/") - 1; strings.HasPrefix(link, "../"); link = link[len("../"):] {
		if above--; above < 0 {
			return true
		}
	}
	return false
}

func parseAddress(url string) (address, bool) {
	origin, err := fetch.Origin(url)
	return address{origin, requestPath(url)}, err == nil
}

// requestPath escapes what a request must, and unlike RFC 9309 decodes nothing.
func requestPath(url string) string { return robots.Google.Path(url) }

func hasScheme(link string) bool {
	for i := range len(link) {
		switch c := link[i]; {
		case isLetter(c), i > 0 && (isDigit(c) || c == '+' || c == '-' || c == '.'):
		default:
			return i > 0 && c == ':'
		}
	}
	return false
}

func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }
func isDigit(c byte) bool  { return '0' <= c && c <= '9' }

// cutQuery splits a URL before its "?".
func cutQuery(url string) (path, query string) {
	if i := strings.IndexByte(url, '?'); i >= 0 {
		return url[:i], url[i:]
	}
	return url, ""
}

// mirrorsOf returns the origins that differ from origin by "www." or by scheme.
// A port tells one scheme, and a number or a local name has no "www.".
func mirrorsOf(origin string) (mirrors []string) {
	scheme, host, _ := strings.Cut(origin, "://")
	name, _, hasPort := strings.Cut(host, ":")
	schemes, hosts := []string{scheme}, []string{host}
	if _, err := netip.ParseAddr(name); err == nil || !strings.Contains(name, ".") {
		return nil
	}
	if bare, ok := strings.CutPrefix(host, "www."); ok {
		hosts = append(hosts, bare)
	} else {
		hosts = append(hosts, "www."+host)
	}
	if !hasPort {
		schemes = []string{"https", "http"}
	}
	for _, scheme := range schemes {
		for _, host := range hosts {
			if mirror := scheme + "://" + host; mirror != origin {
				mirrors = append(mirrors, mirror)
			}
		}
	}
	return mirrors
}
