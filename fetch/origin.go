package fetch

import (
	"errors"
	"fmt"
	"net/netip"
	"net/url"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/idna"
)

const robotsPath = "/robots.txt"

// RobotsURL returns the address of the robots.txt that governs a URL.
func RobotsURL(rawURL string) (string, error) {
	origin, err := Origin(rawURL)
	if err != nil {
		return "", err
	}
	return origin + robotsPath, nil
}

// Origin returns the scheme, host and port of an http or https URL in their
// one spelling: lower case, punycode, no default port, no user or password.
// URLs share a robots.txt exactly when they share an origin.
func Origin(rawURL string) (string, error) {
	site, err := parseSite(rawURL)
	if err != nil {
		return "", err
	}
	return originOf(site), nil
}

func originOf(site *url.URL) string { return site.Scheme + "://" + site.Host }

// paceKey names what is paced as one: a host over http and https alike.
func paceKey(origin string) string {
	return strings.TrimSuffix(strings.TrimPrefix(origin[len("http://"):], "/"), ".")
}

// beforePath returns the scheme and authority of a URL, as written.
func beforePath(rawURL string) string {
	start := 0
	if strings.HasPrefix(rawURL, "https://") {
		start = len("https://")
	}
	for i := start; i < len(rawURL); i++ {
		switch c := rawURL[i]; {
		case c > '?':
		case c == '/' || c == '?' || c == '#':
			return rawURL[:i]
		case c == ':' && start == 0 && strings.HasPrefix(rawURL[i:], "://"):
			start, i = i, i+2
		}
	}
	return rawURL
}

// parseSite leaves the path unread, since net/url rejects some that sites use, such as "/100%".
func parseSite(rawURL string) (*url.URL, error) {
	site, err := url.Parse(beforePath(rawURL))
	if err != nil {
		err = errors.New("its host or port is malformed") // net/url would quote the password
	} else {
		err = respell(site)
	}
	if err != nil {
		return nil, fmt.Errorf("%.200q is not a site's URL: %w", maskUnparsed(rawURL), err)
	}
	return site, nil
}

var defaultPorts = map[string]uint64{"http": 80, "https": 443}

// respell gives the host and port of u their one spelling.
func respell(u *url.URL) error {
	defaultPort, ok := defaultPorts[u.Scheme]
	if !ok {
		return errors.New("it must start with http:// or https://")
	}
	host, err := spellHost(u.Hostname())
	if err != nil {
		return err
	}
	if u.Port() != "" {
		port, err := strconv.ParseUint(u.Port(), 10, 16)
		if err != nil || port == 0 {
			return errors.New("its port is out of range")
		}
		if port != defaultPort {
			host += ":" + strconv.FormatUint(port, 10)
		}
	}
	u.Host = host
	return nil
}

const maxHostLength = 254 // RFC 1035 2.3.4, with a final dot

func spellHost(host string) (string, error) {
	if strings.Contains(host, ":") {
		addr, err := netip.ParseAddr(host)
		if err != nil || addr.Zone() != "" {
			return "", errors.New("its host is malformed")
		}
		return "[" + addr.String() + "]", nil
	}
	var err error
	if strings.ContainsFunc(host, func(r rune) bool { return r >= utf8.RuneSelf }) {
		host, err = idna.Lookup.ToASCII(host) // as net/http does before it dials
	}
	host = strings.ToLower(host)
	if host == "" {
		return "", errors.New("it has no host")
	}
	if err != nil || len(host) > maxHostLength || strings.ContainsFunc(host, isForeignToHost) {
		return "", errors.New("its host is malformed")
	}
	return host, nil
}

func isForeignToHost(r rune) bool {
	return (r < 'a' || r > 'z') && (r < '0' || r > '9') && r != '.' && r != '-' && r != '_'
}

// WithoutUser returns a URL as written, less its user and password.
func WithoutUser(rawURL string) string {
	site := beforePath(rawURL)
	at := strings.LastIndexByte(site, '@')
	if at < 0 {
		return rawURL
	}
	return schemeOf(site[:at]) + rawURL[at+1:]
}

// maskUnparsed drops all that may be a password in a URL that has no clear parts.
func maskUnparsed(rawURL string) string {
	at := strings.LastIndexByte(rawURL, '@')
	if at < 0 {
		return rawURL
	}
	return schemeOf(rawURL[:at]) + "…" + rawURL[at:]
}

// schemeOf returns text up to the end of its "://", if it has one.
func schemeOf(text string) string {
	if scheme, _, ok := strings.Cut(text, "://"); ok {
		return scheme + "://"
	}
	return ""
}
