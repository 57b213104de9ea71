package scan

import "encoding/binary"

// A Field is the kind of a line.
type Field uint8

// The kinds of line. Those from UserAgent on have a [Field.Name].
const (
	Blank   Field = iota
	Comment       // nothing but a comment
	Junk          // text that is no key and value
	Unknown       // a key that we do not know
	UserAgent
	Allow
	Disallow
	Sitemap
	CrawlDelay
	RequestRate
	VisitTime
	Host
	CleanParam
	ContentSignal
	ContentUsage
	License
)

var names = [...]string{
	UserAgent:     "User-agent",
	Allow:         "Allow",
	Disallow:      "Disallow",
	Sitemap:       "Sitemap",
	CrawlDelay:    "Crawl-delay",
	RequestRate:   "Request-rate",
	VisitTime:     "Visit-time",
	Host:          "Host",
	CleanParam:    "Clean-param",
	ContentSignal: "Content-Signal",
	ContentUsage:  "Content-Usage",
	License:       "License",
}

// Name returns the usual spelling of the field's key.
func (f Field) Name() string { return names[f] }

// IsRule reports whether f is Allow or Disallow.
func (f Field) IsRule() bool { return f == Allow || f == Disallow }

// forgiven lists the starts of keys that Google's parser accepts (robots.cc).
var forgiven = [...]struct {
	start string
	field Field
}{
	{"user-agent", UserAgent}, {"useragent", UserAgent}, {"user agent", UserAgent},
	{"allow", Allow},
	{"disallow", Disallow}, {"dissallow", Disallow}, {"dissalow", Disallow},
	{"disalow", Disallow}, {"diasllow", Disallow}, {"disallaw", Disallow},
	{"sitemap", Sitemap}, {"site-map", Sitemap},
}

func fieldOf(key string, lenient bool) Field {
	for field := UserAgent; field <= License; field++ {
		if len(key) == len(names[field]) && HasPrefixFold(key, names[field]) {
			return field
		}
	}
	if lenient {
		for i := range forgiven {
			if HasPrefixFold(key, forgiven[i].start) {
				return forgiven[i].field
			}
		}
	}
	return Unknown
}

// HasPrefixFold reports whether s starts with prefix, ignoring the case of ASCII
// letters. Engines fold no others.
func HasPrefixFold(s, prefix string) bool {
	if len(s) < len(prefix) {
		return false
	}
	for i := range len(prefix) {
		if a, b := s[i], prefix[i]; a != b && (a^b != 0x20 || (a|0x20)-'a' > 'z'-'a') {
			return false
		}
	}
	return true
}

// Nearly every line opens with one of four well-spelled keys. These functions
// spot them eight bytes at a time; Split gives the same answer, slowly.

// IsDisallow reports whether line opens with "Disallow:" in any case.
func IsDisallow(line string) bool {
	return len(line) > 8 && word(line)|0x2020202020202020 == 0x776f6c6c61736964 && line[8] == ':'
}

// IsAllow reports whether line opens with "Allow: " in any case.
func IsAllow(line string) bool {
	return len(line) > 7 && word(line)<<8|0x202020202000 == 0x203a776f6c6c6100
}

// IsUserAgent reports whether line opens with "User-agent:" in any case.
func IsUserAgent(line string) bool {
	return len(line) > 10 && word(line)|0x2020200020202020 == 0x6567612d72657375 &&
		word(line[3:])|0x0020202020200020 == 0x3a746e6567612d72
}

// IsSitemap reports whether line opens with "Sitemap:" in any case.
func IsSitemap(line string) bool {
	return len(line) > 7 && word(line)|0x0020202020202020 == 0x3a70616d65746973
}

func word(s string) uint64 { return binary.LittleEndian.Uint64([]byte(s[:8])) }
