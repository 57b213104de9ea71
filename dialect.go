package robots

import (
	"fmt"
	"strings"

	"github.com/robots/robots/internal/scan"
)

// A Dialect is one way to read a robots.txt. The zero value is none, and
// reading with it panics. A *Dialect works as a flag and in JSON.
type Dialect uint8

const (
	// RFC9309 is the standard. Where that is silent, it does what the site's
	// owner evidently meant: it forgives the typos that Google does, reads
	// UTF-16 with a byte order mark, and matches names such as MJ12bot whole.
	RFC9309 Dialect = iota + 1

	// Google follows github.com/google/robotstxt as of April 2026, quirks included.
	Google

	// Yandex follows the parser that Yandex published in YDB
	// (library/cpp/robots_txt), but with a correct wildcard match.
	Yandex

	// FirstMatch reads as search robots did before about 2012: the first group
	// that fits, then the first rule that matches. Wildcards work.
	FirstMatch

	// Draft1996 is the standard of 1994 with the Allow of the 1996 draft: a blank
	// line ends a record, the first matching rule decides, and nothing is a wildcard.
	Draft1996
)

// Dialects returns every dialect.
func Dialects() []Dialect { return []Dialect{RFC9309, Google, Yandex, FirstMatch, Draft1996} }

// A grammar holds all in which dialects differ, but for how names are matched.
type grammar struct {
	name         string
	lenient      bool // forgives misspelled keys and a missing colon
	maxLine      int  // bytes of a line that count
	endsNames    fieldSet
	endsGroup    fieldSet
	inFileOrder  bool // the first group and the first rule win, not the closest and the longest
	emptyOpens   bool // an empty Disallow reads as "Allow: /"
	robotsIsOpen bool // /robots.txt is always allowed
	rules, paths *spelling
}

type fieldSet uint32

func (s fieldSet) has(f scan.Field) bool { return s>>(f&31)&1 != 0 }

const ruleFields fieldSet = 1<<scan.Allow | 1<<scan.Disallow

var grammars = [...]grammar{
	RFC9309: {
		name: "rfc9309", lenient: true, maxLine: 2 * MaxSize, endsNames: ruleFields, robotsIsOpen: true,
		rules: &standardRules, paths: &standardPaths,
	},
	Google: {
		name: "google", lenient: true, maxLine: 16663, endsNames: ruleFields,
		rules: &googleRules, paths: &requestPaths,
	},
	Yandex: {
		name: "yandex", maxLine: MaxSize, endsNames: ^fieldSet(1<<scan.Junk | 1<<scan.UserAgent), emptyOpens: true,
		rules: &yandexRules, paths: &requestPaths,
	},
	FirstMatch: {
		name: "first-match", maxLine: MaxSize, endsNames: ruleFields, inFileOrder: true, emptyOpens: true,
		rules: &requestPaths, paths: &requestPaths,
	},
	Draft1996: {
		name: "draft1996", maxLine: MaxSize, endsNames: ruleFields | 1<<scan.Blank, endsGroup: 1 << scan.Blank,
		inFileOrder: true, emptyOpens: true, robotsIsOpen: true,
		rules: &decodedPaths, paths: &decodedPaths,
	},
}

func (d Dialect) valid() bool { return d != 0 && int(d) < len(grammars) }

func (d Dialect) grammar() *grammar {
	if !d.valid() {
		panic("robots: not a dialect")
	}
	return &grammars[d]
}

// weight returns the priority of a spelled pattern. The heaviest match decides.
func (d Dialect) weight(pattern string) int {
	switch {
	case grammars[d].inFileOrder:
		return 0
	case d != Yandex:
		return len(pattern)
	case pattern == "*": // Yandex stores it as "/*"
		return 1
	}
	return len(strings.TrimSuffix(pattern, "$")) - strings.Count(pattern, "*")
}

// String returns the dialect's name: rfc9309, google, yandex, first-match or draft1996.
func (d Dialect) String() string {
	if !d.valid() {
		return ""
	}
	return grammars[d].name
}

// Set chooses a dialect by its name, in any letter case.
func (d *Dialect) Set(name string) error {
	var known []string
	for _, dialect := range Dialects() {
		if strings.EqualFold(name, dialect.String()) {
			*d = dialect
			return nil
		}
		known = append(known, dialect.String())
	}
	return fmt.Errorf("unknown dialect %q: want one of %s", name, strings.Join(known, ", "))
}

// MarshalText returns the dialect's name.
func (d Dialect) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText is [Dialect.Set].
func (d *Dialect) UnmarshalText(name []byte) error { return d.Set(string(name)) }
