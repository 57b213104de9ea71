package meta

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/robots/robots/internal/suggest"
)

// MaxContent is how many bytes of one tag's content or one header are read (draft-illyes-repext).
const MaxContent = 8 << 10

const maxFaults = 16

// Header returns the tags in the X-Robots-Tag lines of an [net/http.Header].
// A prefix such as "googlebot:" holds until the next one or the end of its line.
func Header(header map[string][]string) []Tag {
	var tags []Tag
	for _, line := range header["X-Robots-Tag"] {
		tags = append(tags, parse(Source{Agent: Everyone}, line)...)
	}
	return tags
}

// A word is a run of content between commas, semicolons and spaces.
type word struct {
	text       string
	start      int
	afterComma bool
}

func (w word) end() int { return w.start + len(w.text) }

// name returns the word up to any colon, in lower case.
func (w word) name() Name {
	name, _, _ := strings.Cut(w.text, ":")
	return Name(strings.ToLower(strings.TrimSpace(name)))
}

// split cuts content into words. The colon after a name ends its word, even
// with space before it; a colon inside a time does not.
func split(content string) []word {
	var words []word
	comma, open := true, false
	for i, c := range content {
		if c == ',' || c == ';' || unicode.IsSpace(c) {
			comma, open = comma || c == ',', false
			continue
		}
		if !open && (c != ':' || comma) {
			words = append(words, word{start: i, afterComma: comma})
		}
		w := &words[len(words)-1]
		_, size := utf8.DecodeRuneInString(content[i:])
		w.text = content[w.start : i+size]
		comma, open = false, c != ':' || isClock(w.text)
	}
	return words
}

// isClock tells "15:" and "2010-06-25T15:" from "googlebot:" and "360Spider:".
func isClock(text string) bool {
	return len(text) > 1 && isDigit(text[0]) && isDigit(text[len(text)-2])
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// A parser reads the content of a tag or header.
type parser struct {
	content string
	words   []word
	tags    []Tag // the last is being filled
}

// parse returns one tag, or for a header one for each robot that it addresses.
func parse(source Source, content string) []Tag {
	p := parser{content: content, tags: []Tag{{Source: source}}}
	if len(content) > MaxContent {
		p.content = content[:max(0, strings.LastIndexByte(content[:MaxContent], ','))]
		p.fault(TooLong, "", "")
	}
	start := 0
	for p.words = split(p.content); len(p.words) > 0; {
		if w := p.words[0]; source.InHeader() && isPrefix(w) {
			p.tag().Content = strings.Trim(p.content[start:w.start], ", \t")
			start = w.start
			p.address(string(w.name()))
			p.words = p.words[1:]
		} else {
			p.directive()
		}
	}
	p.tag().Content = strings.TrimSpace(p.content[start:])
	return p.tags
}

func (p *parser) tag() *Tag { return &p.tags[len(p.tags)-1] }

// isPrefix reports whether w names a robot, and not a directive however misspelt.
func isPrefix(w word) bool {
	return strings.HasSuffix(w.text, ":") && !slices.Contains(names, w.name()) && !nearest(w.name()).takesValue()
}

func (p *parser) address(agent string) {
	if agent == "*" {
		agent = Everyone
	}
	if t := p.tag(); t.Content != "" || t.Faults != nil {
		p.tags = append(p.tags, Tag{})
	}
	p.tag().Agent = agent
}

// directive reads the next word and its value.
func (p *parser) directive() {
	first := p.words[0]
	name := first.name()
	known := slices.Contains(names, name)
	meant := name
	if !known {
		meant = nearest(name)
	}

	value, length, valid := "", 1, true
	switch {
	case meant == UnavailableAfter:
		value, length, valid = p.date()
	case meant.takesValue():
		value, length, valid = p.limit(meant)
	case name == "no" && p.continues(): // "no index" must not be read as "index"
		length, meant = 2, nearest("no"+p.words[1].name())
	}
	text := p.content[first.start:p.words[length-1].end()]
	p.words = p.words[length:]

	t := p.tag()
	switch directive := (Directive{name, value, t.Source}); {
	case !known:
		p.fault(UnknownValue, text, string(meant))
	case !valid || name.takesValue() && !strings.HasSuffix(first.text, ":"):
		p.fault(BadValue, text, string(name))
	case !slices.Contains(t.Directives, directive):
		if !first.afterComma && len(t.Directives) > 0 {
			p.fault(MissingComma, text, "")
		}
		t.Directives = append(t.Directives, directive)
	}
}

// continues reports whether a second word follows with no comma before it.
func (p *parser) continues() bool { return len(p.words) > 1 && !p.words[1].afterComma }

// limit reads a max- directive, and returns its value and its length in words.
func (p *parser) limit(name Name) (value string, length int, valid bool) {
	if !p.continues() {
		return "", 1, false
	}
	value = strings.ToLower(p.words[1].text)
	if name == MaxImagePreview {
		valid = slices.Contains(imageSizes, value)
	} else if n, err := strconv.Atoi(value); err == nil && n >= -1 {
		value, valid = strconv.Itoa(n), true
	}
	// In "max-snippet: noindex" the second word is a directive, but "max-snippet:none" is no "none".
	if next := p.words[1].name(); !valid && next != None && next != All && slices.Contains(names, next) {
		return "", 1, false
	}
	return value, 2, valid
}

// imageSizes are the values of max-image-preview, the strictest first.
var imageSizes = []string{"none", "standard", "large"}

func (p *parser) fault(kind FaultKind, text, meant string) {
	if t := p.tag(); len(t.Faults) < maxFaults {
		t.Faults = append(t.Faults, Fault{kind, text, meant})
	}
}

// nearest returns the directive that a misspelt name stands for, or "".
func nearest(name Name) Name {
	if name == "dofollow" {
		return Follow
	}
	word, _, _ := strings.Cut(string(name), "=")
	known := make([]string, len(names))
	for i, name := range names {
		known[i] = string(name)
	}
	closest, _ := suggest.Closest(word, known)
	if closest == "no"+word { // "imageindex" is near its own opposite
		return ""
	}
	return Name(closest)
}
