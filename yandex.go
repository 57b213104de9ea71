package robots

import (
	"net/netip"
	"slices"
	"strconv"
	"strings"

	"github.com/robots/robots/internal/pattern"
	"github.com/robots/robots/internal/scan"
)

// Host returns the first valid Host line, in lower case: the main mirror, as
// Yandex read it until 2018. It may have a scheme and a port.
func (f *File) Host() string {
	for _, line := range f.linesOf(scan.Host) {
		if validHost(line.Value) {
			return strings.ToLower(line.Value)
		}
	}
	return ""
}

// validHost follows Yandex's help: one RFC 952 name that is no IP address, and
// perhaps a port. Its parser also accepts a scheme.
func validHost(value string) bool {
	if scheme, rest, ok := strings.Cut(strings.ToLower(value), "://"); ok && (scheme == "http" || scheme == "https") {
		value = strings.TrimSuffix(rest, "/")
	}
	name, port, hasPort := strings.Cut(value, ":")
	if number, err := strconv.ParseUint(port, 10, 16); hasPort && (err != nil || number == 0) {
		return false
	}
	for label := range strings.SplitSeq(name, ".") {
		if label == "" || label != strings.Trim(label, "-") || !alphanumericOr(label, "-") {
			return false
		}
	}
	_, err := netip.ParseAddr(name)
	return err != nil
}

// A CleanParam names query parameters that do not change a page.
type CleanParam struct {
	Names []string
	Path  string // a prefix in which "*" is any run of bytes; empty for the whole site
}

// String returns the value of the Clean-param line.
func (c CleanParam) String() string {
	return strings.TrimSpace(strings.Join(c.Names, "&") + " " + c.Path)
}

// CleanParams are the Clean-param lines of a file.
type CleanParams []CleanParam

// CleanParams returns the valid Clean-param lines, which belong to no group.
func (f *File) CleanParams() CleanParams {
	return parseAll(f.linesOf(scan.CleanParam), parseCleanParam)
}

func parseCleanParam(value string) (CleanParam, bool) {
	const maxLength = 500
	names, path := cutWord(value)
	c := CleanParam{strings.FieldsFunc(names, func(r rune) bool { return r == '&' }), path}
	return c, len(c.Names) > 0 && len(value) <= maxLength && !strings.Contains(names, "&&") &&
		alphanumericOr(names, "+-=_&%[]{}():.") && alphanumericOr(path, ".-/*_,;:%")
}

// Clean returns url without the parameters named for its path. All else stays as written.
func (params CleanParams) Clean(url string) string {
	address, fragment, hasFragment := strings.Cut(url, "#")
	page, query, hasQuery := strings.Cut(address, "?")
	if !hasQuery {
		return url
	}
	path, pairs := Yandex.Path(page), strings.Split(query, "&")
	for _, param := range params {
		if pattern.Match(Yandex.spellRule(param.Path), path) {
			pairs = slices.DeleteFunc(pairs, func(pair string) bool {
				name, _, _ := strings.Cut(pair, "=")
				return slices.Contains(param.Names, name)
			})
		}
	}
	if len(pairs) > 0 {
		page += "?" + strings.Join(pairs, "&")
	}
	if hasFragment {
		page += "#" + fragment
	}
	return page
}

func alphanumericOr(s, more string) bool {
	allowed := or(isAlphanumeric, more)
	for i := range len(s) {
		if !allowed(s[i]) {
			return false
		}
	}
	return true
}
