package lint

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/robots/robots"
	"github.com/robots/robots/internal/scan"
	"github.com/robots/robots/internal/suggest"
)

var fieldNames = func() (names []string) {
	for field := scan.UserAgent; field <= scan.License; field++ {
		names = append(names, field.Name())
	}
	return names
}()

// fieldMeant returns the field that a key stands for, or Unknown.
func fieldMeant(key string) scan.Field {
	if field := scan.Split(key+":", true).Field; field > scan.Unknown {
		return field
	}
	// A short key is one letter from too many words: "Post" is no Host.
	if name, ok := suggest.Closest(key, fieldNames); ok && name != scan.Host.Name() {
		return scan.Split(name+":", false).Field
	}
	return scan.Unknown
}

var fieldStart = regexp.MustCompile(`(?i)(?:\\[rn]|<br ?/?>|\s)*(user-agent|(?:dis)?allow|sitemap|crawl-delay|clean-param) ?:`)

// runOnStarts returns each field that text seems to hold: where the gap before it starts, and where its key does.
func runOnStarts(text string) (starts [][2]int) {
	if strings.Count(text, ":") < 2 {
		return nil
	}
	for _, found := range fieldStart.FindAllStringSubmatchIndex(text, -1) {
		// A wiki's /Special:Sitemap:Index is a path.
		rest := text[found[1]:]
		standsApart := found[0] < found[2] || found[2] == 0
		if standsApart || rest == "" || strings.IndexByte(" /*", rest[0]) >= 0 || strings.HasPrefix(rest, "http") {
			starts = append(starts, [2]int{found[0], found[2]})
		}
	}
	return starts
}

func checkRunOn(p *pass, l *line) {
	variant := "line"
	text, at := l.content()
	if l.field == scan.Comment {
		variant, text, at = "comment", l.Text, 0
	} else if l.field == scan.Sitemap && strings.Count(text, ":") == 2 {
		return // the usual line, spared the search
	}
	starts := runOnStarts(text)
	if len(starts) < 2 {
		return
	}
	// Where other lines work, a comment with fields in it is an example.
	if variant == "comment" && (!scan.HasPrefixFold(text[starts[0][1]:], "user-agent") || p.hasContent) {
		return
	}
	if starts[0][0] == 0 {
		starts = starts[1:]
	}
	var edits []Edit
	var withinLine Fix
	for _, start := range starts {
		edits = append(edits, Edit{Span{l.Offset + at + start[0], l.Offset + at + start[1]}, p.lineBreak(l)})
		withinLine.Edits = append(withinLine.Edits, Edit{Span{start[0], start[1]}, "\n"})
	}
	r := p.fault(runOnLine, variant, l, "count", len(starts)).mark(at+starts[0][1], at+len(text)).fixUnsafely(edits...)
	r.shownBy(blockedURL(robots.Parse(anyRobot + withinLine.Apply(text)).For()))
	l.void = true
	if l.field > scan.Unknown {
		l.value = scan.Split(text[:starts[0][0]], false).Value
	}
}

var keyWithoutColon = regexp.MustCompile(`(?i)^(user[- ]?agent|[a-z-]+)(\s*[;=]\s*|\s+|$|\b)`)

func checkColon(p *pass, l *line) {
	if l.field != scan.Junk && l.field != scan.Unknown {
		return
	}
	content, at := l.content()
	found := keyWithoutColon.FindStringSubmatch(content)
	if found == nil {
		return
	}
	field, value := fieldMeant(found[1]), content[len(found[0]):]
	if field == scan.Unknown || !fitsWithoutColon(field, value, l.field == scan.Unknown) {
		return
	}
	lenient := scan.Split(l.Text, true)
	l.field, l.value = field, value
	p.faultInKey(missingColon, l, lenient.Field == field && lenient.Value == value, found[1]).
		mark(at, at+len(found[1])).fixUnsafely(Edit{Span{l.Offset + at, l.Offset + at + len(content)}, l.String()})
}

// fitsWithoutColon tells a field's value from the rest of a sentence that starts with "Allow".
func fitsWithoutColon(field scan.Field, value string, holdsColon bool) bool {
	switch {
	case value == "" || value[0] == '/' || value[0] == '*':
		return true
	case value[0] == ':' || holdsColon && !strings.HasPrefix(value, "http"):
		return false
	case field == scan.UserAgent:
		return true
	}
	return !strings.ContainsAny(value, " \t") && (!field.IsRule() || strings.Contains(value, "/"))
}

// faultInKey reports a line that some engines or all skip.
func (p *pass) faultInKey(c *check, l *line, forgiven bool, key string) *report {
	var r *report
	if forgiven {
		r = p.fault(c, "forgiven", l, "key", key, "field", l.field.Name()).affects(p.lang.Text("lint.reader.yandexbot"))
	} else {
		r = p.fault(c, "skipped", l, "key", key, "field", l.field.Name())
	}
	if l.field > scan.Sitemap {
		r.level(Warning)
	}
	return r.shownBy(l.sample())
}

// otherFields are extensions that some robot reads or once read, though no search engine does.
var otherFields = []string{
	"acap-", "revisit-after", "robot-version", "comment", "domain", "cache-delay", "llm", "ai-", "schemamap", "agentmap", "tdm-", "indexpage",
}

var bareSitemap = regexp.MustCompile(`(?i)^(?:\w+ sitemap: *)?(https?://\S*site-?map\S*\.(?:xml|gz))$`)

func checkKey(p *pass, l *line) {
	if l.field != scan.Junk && l.field != scan.Unknown {
		return
	}
	content, _ := l.content()
	if found := bareSitemap.FindStringSubmatch(content); found != nil {
		l.field, l.value = scan.Sitemap, found[1]
		p.fault(unknownField, "sitemap", l).markContent().replaceMarked(l.String())
		return
	}
	key := l.written.Key
	startsKey := func(start string) bool { return scan.HasPrefixFold(key, start) }
	switch meant := fieldMeant(key); {
	case meant != scan.Unknown && !strings.Contains(key, "/"):
		l.field = meant
		p.faultInKey(misspelledField, l, scan.Split(l.Text, true).Field == meant, key).markKey().replaceMarked(meant.Name())
	case slices.ContainsFunc([]string{"noindex", "nofollow", "noarchive", "nosnippet"}, startsKey):
		p.fault(unknownField, "meta", l, "key", key, "value", strings.ToLower(key)).markKey().shownBy(sample(l.value))
	case slices.ContainsFunc(otherFields, startsKey):
		p.fault(ignoredField, "other", l, "key", key).markKey()
	case key != "" && isToken(key) && !strings.HasPrefix(l.value, "//") && !p.followsJunk(l):
		p.fault(unknownField, "key", l, "key", key).markKey()
	case p.followsJunk(l):
		l.field, l.faulty = scan.Junk, true // a pasted block is one mistake
	default:
		l.field = scan.Junk
		p.fault(unknownField, "junk", l).markContent()
	}
}

func (p *pass) followsJunk(l *line) bool {
	for _, above := range slices.Backward(p.lines[:l.Number-1]) {
		if above.hasContent() {
			return above.field == scan.Junk
		}
	}
	return false
}

// isToken reports whether name fits the grammar of RFC 9309 2.2.1.
func isToken(name string) bool { return leadingToken(name) == name }

// leadingToken returns the letters, "-" and "_" that name starts with.
func leadingToken(name string) string {
	for at, r := range name {
		if r > unicode.MaxASCII || !unicode.IsLetter(r) && r != '-' && r != '_' {
			return name[:at]
		}
	}
	return name
}

func checkValue(p *pass, l *line) {
	if l.field >= scan.Sitemap && l.field != scan.Host && !l.valid() {
		p.fault(badValue, strings.ToLower(l.field.Name()), l)
	}
}

func (l *line) valid() bool { return robots.Line{Key: l.field.Name(), Value: l.value}.Valid() }

// checkCrawlDelay reports the first line that the two engines which ignore it are asked to obey.
func checkCrawlDelay(p *pass) {
	for _, l := range p.lines {
		if l.field != scan.CrawlDelay || l.faulty {
			continue
		}
		if deaf := p.enginesThat(func(e *engine) bool { return e != p.engines[bing] && e.reads(l.group) }); deaf != nil {
			p.report(ignoredField, "crawl-delay", l).markKey().affects(deaf...)
			return
		}
	}
}

func checkHosts(p *pass) {
	var first *line
	for _, l := range p.lines {
		if l.field != scan.Host || l.faulty {
			continue
		}
		switch {
		case !l.valid():
			p.report(hostInvalid, "malformed", l)
		case first != nil && !strings.EqualFold(first.value, l.value):
			p.report(hostInvalid, "conflict", l, "line", first.Number, "host", first.value)
		case first != nil:
			p.report(hostInvalid, "repeat", l, "line", first.Number).fixIfSafe(l.drop())
		default:
			first = l
			p.report(hostRetired, "retired", l).markKey().affects(p.engines[yandex].label)
			if g := l.group; g != nil && len(g.rules) > 0 && g.rules[len(g.rules)-1].Number > l.Number {
				p.report(hostPosition, "above", l).markKey().fixIfSafe(l.remove(), p.insertBelow(g.last, l.Text))
			}
		}
	}
}
