package robots

import (
	"math/bits"
	"slices"
	"strings"
	"sync"

	"github.com/robots/robots/internal/pattern"
	"github.com/robots/robots/internal/scan"
	"github.com/robots/robots/internal/sieve"
)

// yandexMaxRules is max_rules_count of Yandex's parser.
const yandexMaxRules = 10_000

func (f *File) policy(names []string, obeysStar bool) *Policy {
	r := robot{make([]string, 0, 4), obeysStar}
	for _, name := range names {
		if token := Token(name); token != "" {
			r.tokens = append(r.tokens, token)
		}
	}
	t := f.table(&r)
	if f.dialect == Yandex && f.overflowsYandex(t) {
		t = &table{dialect: Yandex, otherwise: TooManyRules}
	}
	p := &Policy{}
	p.table.Store(t)
	return p
}

// overflowsYandex counts what Yandex stores for a robot: its rules and, where
// they are others, those of "*".
func (f *File) overflowsYandex(t *table) bool {
	if len(t.entries)+len(t.text)/len("Allow:/\n") < yandexMaxRules || len(t.entries)+strings.Count(t.text, ":") < yandexMaxRules {
		return false
	}
	own, general := t.ranked(), f.table(&robot{obeysStar: true})
	star := general.ranked()
	if slices.EqualFunc(own, star, func(a, b choice) bool { return t.rule(a.number()).Pattern == general.rule(b.number()).Pattern }) {
		star = nil
	}
	return len(own)+len(star) >= yandexMaxRules
}

// A selector picks the lines of one robot out of a text, in one pass.
type selector struct {
	table
	grammar *grammar
	batch   sieve.Ends
	best    fit  // of the groups kept so far
	global  int  // entries that come before every group
	grouped bool // a User-agent line has been met
	naming  bool // the next User-agent line joins the current group
	keeping bool // the current group is the robot's
}

var selectors = sync.Pool{New: func() any { return new(selector) }}

func (f *File) table(r *robot) *table {
	s := selectors.Get().(*selector)
	s.table = table{dialect: f.dialect, text: f.readable(), entries: s.entries[:0]}
	s.grammar, s.best, s.global, s.grouped, s.naming, s.keeping = f.dialect.grammar(), noFit, 0, false, false, false
	s.readLines(r)

	t := s.table
	t.entries = append([]entry(nil), s.entries...)
	switch {
	case !s.grouped:
		t.otherwise = f.whyNoGroups(t.text)
	case len(f.text) > MaxSize:
		t.otherwise = Truncated
	case s.best == noFit:
		t.otherwise = NoGroup
	default:
		t.otherwise = NoMatch
	}
	s.text, s.respelled = "", nil
	selectors.Put(s)
	return &t
}

func (s *selector) readLines(r *robot) {
	text, maxLine := s.text, s.grammar.maxLine
	number, next := uint32(0), 0
	for from := 0; from < len(text); {
		var ends []uint32
		ends, from = s.batch.Fill(text, from)
		for _, end := range ends {
			start := next
			line := scan.Content(text, start, int(end))
			line = line[:min(len(line), maxLine)]
			number, next = number+1, int(end)+1

			switch {
			case scan.IsDisallow(line):
				if s.naming = false; s.keeping {
					s.addRule(scan.Disallow, number, start+len("Disallow:"), line[len("Disallow:"):])
				}
			case line == "":
				s.pass(scan.Blank)
			case line[0] == '#':
				s.pass(scan.Comment)
			case scan.IsUserAgent(line):
				value, at := scan.Value(line, len("User-agent:"))
				s.addAgent(r, number, start+at, value)
			case scan.IsAllow(line):
				if s.naming = false; s.keeping {
					s.addRule(scan.Allow, number, start+len("Allow:"), line[len("Allow:"):])
				}
			case scan.IsSitemap(line):
				s.pass(scan.Sitemap)
			default:
				s.addRecord(r, number, start, line)
			}
		}
	}
}

func (s *selector) pass(field scan.Field) {
	s.naming = s.naming && !s.grammar.endsNames.has(field)
	s.keeping = s.keeping && !s.grammar.endsGroup.has(field)
}

const groupExtensions fieldSet = 1<<scan.CrawlDelay | 1<<scan.RequestRate | 1<<scan.VisitTime |
	1<<scan.ContentSignal | 1<<scan.ContentUsage | 1<<scan.License

func (s *selector) addRecord(r *robot, number uint32, start int, line string) {
	record := scan.Split(line, s.grammar.lenient)
	field, at := record.Field, start+record.ValueAt
	s.pass(field)
	switch {
	case field == scan.UserAgent:
		s.addAgent(r, number, at, record.Value)
	case field.IsRule() && s.keeping:
		s.addRule(field, number, at, record.Value)
	case groupExtensions.has(field) && s.keeping:
		s.add(field, number, at, record.Value, pattern.Never)
	case field == scan.License && !s.grouped:
		s.add(field, number, at, record.Value, pattern.Never)
		s.global++
	}
}

func (s *selector) addAgent(r *robot, number uint32, at int, value string) {
	s.keeping = s.keeping && s.naming
	s.grouped, s.naming = true, true
	switch closeness := s.dialect.fit(value, r); {
	case closeness > s.best:
		s.best, s.entries, s.respelled, s.closes = closeness, s.entries[:s.global], nil, false
	case closeness < s.best || closeness == noFit || s.keeping || s.grammar.inFileOrder:
		return
	}
	s.keeping = true
	s.add(scan.UserAgent, number, at, value, pattern.Never)
}

// notLiteral finds the bytes of a rule that may not stand for themselves.
var notLiteral = byteSieve(or(unprintable, "#%*$"))

// addRule takes the text after a rule's colon. Most rules are their own
// pattern, and one look at them shows it.
func (s *selector) addRule(field scan.Field, number uint32, at int, value string) {
	if strings.HasPrefix(value, " ") {
		at, value = at+1, value[1:]
	}
	s.closes = s.closes || field == scan.Disallow && value != ""
	if value == "" || value[0] != '/' && value[0] != '*' || len(value) > sieve.Width && notLiteral.Any(value[sieve.Width-1:]) {
		s.addUnusualRule(field, number, at, value)
		return
	}
	switch found := notLiteral.Mask(value); {
	case found == 0:
		s.add(field, number, at, value, pattern.LiteralHint(value))
	case s.dialect != Draft1996 && onlyWildcards(value, found):
		s.add(field, number, at, value, pattern.NewHint(value, bits.TrailingZeros64(found)))
	default:
		s.addUnusualRule(field, number, at, value)
		return
	}
	if field == scan.Allow && s.dialect == Google {
		s.addIndexFolder(number, at, value)
	}
}

// onlyWildcards reports whether the found bytes are lone stars and a final "$".
func onlyWildcards(value string, found uint64) bool {
	if last := len(value) - 1; value[last] == '$' {
		found &^= 1 << last
	}
	for rest := found; rest != 0; rest &= rest - 1 {
		if value[bits.TrailingZeros64(rest)] != '*' {
			return false
		}
	}
	return found&(found>>1) == 0
}

func (s *selector) addUnusualRule(field scan.Field, number uint32, at int, value string) {
	value, indent := scan.Value(value, 0)
	switch {
	case value == "" && field == scan.Disallow && s.grammar.emptyOpens:
		s.add(scan.Allow, number, at, "", pattern.Never)
		s.respell("/")
	case strings.HasPrefix(value, "/") || strings.HasPrefix(value, "*") && s.dialect != Draft1996:
		s.add(field, number, at+indent, value, pattern.Never)
		s.respell(s.dialect.spellRule(value))
		if field == scan.Allow && s.dialect == Google {
			s.addIndexFolder(number, at+indent, value)
		}
	}
}

// spellRule returns a rule's value in the spelling of the paths it is compared with.
func (d Dialect) spellRule(value string) string {
	body, anchored := value, false
	if d != Draft1996 {
		body, anchored = strings.CutSuffix(value, "$")
	}
	rules := grammars[d].rules
	if at, _, _, _ := rules.nextChange(body); at == len(body) {
		return value
	}
	spelled := rules.append(make([]byte, 0, 256), body)
	if anchored {
		spelled = append(spelled, '$')
	}
	return string(spelled)
}

// addIndexFolder lets Google's "Allow: /a/index.html", just added, allow "/a/" too.
func (s *selector) addIndexFolder(number uint32, at int, value string) {
	if slash := strings.LastIndexByte(value, '/'); slash >= 0 && strings.HasPrefix(value[slash:], "/index.htm") {
		s.add(scan.Allow, number, at, value, pattern.Never)
		s.respell(Google.spellRule(value[:slash+1] + "$"))
	}
}

func (s *selector) add(field scan.Field, number uint32, at int, value string, hint pattern.Hint) {
	s.entries = append(s.entries, entry{hint, newPlace(field, number, at, len(value))})
}

// respell gives the rule just added its pattern.
func (s *selector) respell(spelled string) {
	last := &s.entries[len(s.entries)-1]
	simple, star := spelled, strings.IndexByte(spelled, '*')
	if star < 0 {
		star = len(spelled)
	}
	for strings.Contains(simple[star:], "**") {
		simple = strings.ReplaceAll(simple, "**", "*")
	}
	last.hint = pattern.NewHint(simple, star)
	if simple != s.value(last) {
		s.respelled = append(s.respelled, respelling{s.value(last), simple, s.dialect.weight(spelled)})
		last.place = newPlace(last.field(), last.line(), len(s.respelled)-1, 0) | respelledBit
	}
}
