package robots

import (
	"strings"

	"github.com/robots/robots/internal/scan"
)

// A robot is whom a policy is for.
type robot struct {
	tokens    []string // in order of fallback
	obeysStar bool
}

// A fit says how closely a User-agent value names a robot. The robot obeys the
// groups with the closest fit.
type fit int

const (
	noFit   fit = 0
	starFit fit = 1
	// A fallback token fits less than the one before it, however long the value.
	tokenFit fit = 1 << 20
)

func (d Dialect) fit(value string, r *robot) fit {
	for i, token := range r.tokens {
		if !d.names(value, token, r.obeysStar) {
			continue
		}
		switch d {
		case FirstMatch:
			return starFit
		case Yandex:
			return fit(len(r.tokens)-i)*tokenFit + fit(len(value))
		default:
			return fit(len(r.tokens)-i) * tokenFit
		}
	}
	if r.obeysStar && d.isStar(value) {
		return starFit
	}
	return noFit
}

func (d Dialect) isStar(value string) bool {
	return value == "*" || grammars[d].lenient && len(value) > 1 && value[0] == '*' && scan.IsSpace(value[1])
}

func (d Dialect) names(value, token string, general bool) bool {
	switch d {
	case Google:
		return scan.HasPrefixFold(value, token) && len(googleName(value)) == len(token)
	case Yandex:
		return yandexNames(value, token, general)
	case FirstMatch:
		return value != "" && containsFold(token, value)
	case Draft1996:
		return containsFold(value, token)
	default:
		return standardNames(value, token)
	}
}

// googleName returns the leading letters, "_" and "-" of value.
func googleName(value string) string {
	for i := range len(value) {
		if c := value[i]; !isLetter(c) && c != '_' && c != '-' {
			return value[:i]
		}
	}
	return value
}

// standardNames accepts a version after the name, and a list (RFC 9309, erratum 8895).
func standardNames(value, token string) bool {
	for {
		if scan.HasPrefixFold(value, token) && len(productName(value)) == len(token) {
			return true
		}
		comma := strings.IndexByte(value, ',')
		if comma < 0 {
			return false
		}
		value = strings.TrimSpace(value[comma+1:])
	}
}

// yandexNames reports whether value is a start of the robot's name and version
// that covers its stem: "Yandex" for those that follow general rules, else the name.
func yandexNames(value, token string, general bool) bool {
	stem := token
	if general && scan.HasPrefixFold(token, "Yandex") {
		stem = "Yandex"
	}
	if !scan.HasPrefixFold(value, stem) {
		return false
	}
	if len(value) <= len(token) {
		return scan.HasPrefixFold(token, value)
	}
	return scan.HasPrefixFold(value, token) && strings.HasPrefix(yandexVersion(token), value[len(token):])
}

// yandexVersion follows user_agents.h of Yandex's parser.
func yandexVersion(token string) string {
	switch strings.TrimPrefix(strings.ToLower(token), "yandex") {
	case "blogs":
		return "/0.99"
	case "market", "calendar", "rca", "directdyn", "videoparser", "ontodb", "yadirectfetcher":
		return "/1.0"
	case "pagechecker", "webmaster", "imageresizer":
		return "/2.0"
	}
	return "/3.0"
}

func containsFold(s, part string) bool {
	for ; len(s) >= len(part); s = s[1:] {
		if scan.HasPrefixFold(s, part) {
			return true
		}
	}
	return false
}
