package urllist

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/idna"
	"golang.org/x/net/publicsuffix"

	"github.com/robots/robots/internal/scan"
)

// MaxLength is the most bytes that a URL may have.
const MaxLength = 32 << 10

// Check returns an error, which names address, unless it is a path, an http,
// https or ftp URL, or such a URL without its scheme.
func Check(address string) error {
	switch {
	case len(address) > MaxLength:
		return fmt.Errorf("%.60q... is longer than %d KiB", address, MaxLength>>10)
	case !isURL(address):
		return fmt.Errorf("%.200q is not a URL: want https://example.com/page, or a path that starts with /", address)
	case !utf8.ValidString(address) || strings.Contains(address, "\uFFFD"):
		return fmt.Errorf("%.200q is not in UTF-8: save the list as UTF-8", address)
	}
	return nil
}

func isURL(address string) bool {
	if strings.HasPrefix(address, "/") {
		return true
	}
	for _, scheme := range [...]string{"https://", "http://", "ftp://"} {
		if scan.HasPrefixFold(address, scheme) {
			return hostOf(address[len(scheme):]) != ""
		}
	}
	// Only a real top-level domain tells "example.com" from "page.html".
	name, _, _ := strings.Cut(hostOf(address), ":")
	name, err := idna.Lookup.ToASCII(name)
	dot := strings.LastIndexByte(name, '.')
	_, known := publicsuffix.PublicSuffix("a" + name[max(dot, 0):])
	return err == nil && dot > 0 && known
}

// hostOf returns the host and port that start address, or nothing if they are malformed.
func hostOf(address string) string {
	for i := range len(address) {
		switch c := address[i]; {
		case c == '/' || c == '?' || c == '#':
			return address[:i]
		case c <= ' ' || c == '"' || c == '<' || c == '\\' || c == ':' && i == 0:
			return ""
		}
	}
	return address
}
