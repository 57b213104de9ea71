package intent

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v4"

	"github.com/robots/robots"
	"github.com/robots/robots/internal/ascii"
	"github.com/robots/robots/internal/suggest"
)

// MaxSize is how many bytes an intent file may hold.
const MaxSize = 2 << 20

// Yandex ignores a robots.txt with maxPatterns rules for one robot.
const (
	maxEntries  = 2000
	maxPatterns = 10_000
)

const (
	version    = "1"
	mostRules  = 50_000
	literalTag = "!literal" // marks a name or pattern that only looks like a mistake
)

// Parse reads an intent file. Its error joins a [*Problem] for each fault. One
// fault is an entry that never applies because earlier ones say the opposite.
func Parse(text string) (*Intent, error) {
	if len(text) > MaxSize {
		return nil, problemf(0, "an intent file may hold at most %d MiB", MaxSize>>20)
	}
	root, err := loadYAML(text)
	if err != nil {
		return nil, err
	}
	var p parser
	p.readFile(root)
	if p.values > 2*maxPatterns || p.patterns > maxPatterns {
		return nil, problemf(0, "an intent file may hold at most %d patterns, and as many other values", maxPatterns)
	}
	if p.faults != nil {
		return nil, errors.Join(p.faults...)
	}
	distinct, ok := p.distinctWishes(mostRules)
	if !ok {
		return nil, problemf(0, "with the general patterns repeated for each robot that has its own, there are over %d: more than a robots.txt can hold", mostRules)
	}
	return p.reviewed(distinct)
}

func loadYAML(text string) (*yaml.Node, error) {
	if robots.Parse(text).Flaw() == 0 && !strings.Contains(strings.ToLower(text), "rules") {
		return nil, problemf(0, "this is a robots.txt, not an intent file")
	}
	var first, second yaml.Node
	decoder := yaml.NewDecoder(strings.NewReader(text))
	err := decoder.Decode(&first)
	if errors.Is(err, io.EOF) {
		return nil, problemf(0, "the intent is empty: it needs a list under rules")
	} else if err == nil {
		err = decoder.Decode(&second)
	}
	var fault *yaml.LoadError
	switch {
	case errors.As(err, &fault):
		hint := ""
		if strings.Contains(fault.Message, "anchor") || strings.Contains(fault.Message, "alphabetic") {
			hint = `; put quotes around a value that starts with *`
		}
		return nil, problemf(fault.Mark.Line, "not valid YAML: %s%s", fault.Message, hint)
	case err != nil && !errors.Is(err, io.EOF):
		return nil, problemf(0, "not valid YAML: %v", err)
	case err == nil && second.Content[0].Tag != "!!null":
		return nil, problemf(second.Line, "a second YAML document starts here; an intent is one")
	}
	return first.Content[0], nil
}

type parser struct {
	Intent
	faults           []error
	values, patterns int // aliases can repeat them far past the size of the text
}

func (p *parser) failf(n *yaml.Node, format string, args ...any) {
	const most = 20
	if len(p.faults) < most {
		p.faults = append(p.faults, problemf(n.Line, format, args...))
	}
}

var (
	fileKeys  = []string{"rules", "sitemaps", "clean-param", "version"}
	entryKeys = []string{"robots", "allow", "disallow", "crawl-delay", "content-signal"}
	otherKeys = map[string]string{
		"user-agent": "robots", "user-agents": "robots", "agent": "robots", "agents": "robots", "bots": "robots",
		"deny": "disallow", "block": "disallow", "close": "disallow", "open": "allow",
	}
)

func (p *parser) readFile(root *yaml.Node) {
	hasRules := false
	for key, value := range p.fields(root, fileKeys) {
		switch key {
		case "version":
			if value.Value != version {
				p.failf(value, "this program reads intent files of version %s, not %.20q", version, value.Value)
			}
		case "sitemaps":
			p.shared = append(p.shared, p.settings("Sitemap", value, "https://example.com/sitemap.xml")...)
		case "clean-param":
			p.shared = append(p.shared, p.settings("Clean-param", value, "sid&ref /catalog/")...)
		case "rules":
			hasRules = true
			p.readEntries(value)
		}
	}
	if !hasRules && p.faults == nil {
		p.failf(root, "the intent needs a list under rules")
	}
}

func (p *parser) readEntries(n *yaml.Node) {
	switch {
	case n.Kind != yaml.SequenceNode || len(n.Content) == 0:
		p.failf(n, `rules takes a list of entries, each starting with "- ", such as "- allow: [/]"`)
	case len(n.Content) > maxEntries:
		p.failf(n, "an intent file may hold at most %d entries", maxEntries)
	default:
		for _, item := range n.Content {
			p.readEntry(cmp.Or(item.Alias, item))
		}
	}
}

func (p *parser) readEntry(n *yaml.Node) {
	e, faults := &entry{line: n.Line, general: true}, len(p.faults)
	for key, value := range p.fields(n, entryKeys) {
		switch key {
		case "robots":
			e.general = false
			for _, name := range p.scalars(key, value) {
				p.readName(e, name)
			}
		case "allow", "disallow":
			for _, pattern := range p.scalars(key, value) {
				p.readPattern(e, key == "allow", pattern)
			}
		case "crawl-delay":
			if e.settings = append(e.settings, p.settings("Crawl-delay", value, "2")...); len(value.Content) > 1 {
				p.failf(value, "crawl-delay takes one number of seconds")
			}
		case "content-signal":
			e.settings = append(e.settings, p.settings("Content-Signal", asAssignments(value), "search=yes, ai-train=no")...)
		}
	}
	if e.rules == nil && e.settings == nil && len(p.faults) == faults {
		p.failf(n, `this entry asks for nothing: give it allow or disallow, with no "-" before them`)
	}
	if len(e.rules) > 0 && e.rules[0].allow != e.rules[len(e.rules)-1].allow && p.patterns <= maxPatterns {
		e.rules = exceptionsFirst(e.rules)
		for i, r := range e.rules[1:] {
			if twin := e.rules[i]; twin.pattern == r.pattern && twin.allow != r.allow {
				p.failf(n, "this entry both allows and disallows %s", r.written)
			}
		}
	}
	p.entries = append(p.entries, e)
}

// fields yields the keys of a mapping, in any letter case, with their values.
func (p *parser) fields(n *yaml.Node, known []string) iter.Seq2[string, *yaml.Node] {
	return func(yield func(string, *yaml.Node) bool) {
		if n.Kind != yaml.MappingNode {
			p.failf(n, `want "key: value" here, with the keys %s`, strings.Join(known, ", "))
			return
		}
		seen := map[string]int{}
		for pair := range slices.Chunk(n.Content, 2) {
			key := strings.ReplaceAll(strings.ToLower(pair[0].Value), "_", "-")
			switch {
			case !slices.Contains(known, key):
				p.failf(pair[0], "unknown key %.40q: %s", pair[0].Value, keyHint(key, known))
			case seen[key] > 0:
				p.failf(pair[0], "%s repeats line %d: join the two, or start a new entry", key, seen[key])
			case !yield(key, cmp.Or(pair[1].Alias, pair[1])):
				return
			}
			seen[key] = pair[0].Line
		}
	}
}

func keyHint(key string, known []string) string {
	meant, ok := suggest.Closest(cmp.Or(otherKeys[key], key), slices.Concat(fileKeys, entryKeys))
	switch {
	case !ok:
		return "want one of " + strings.Join(known, ", ")
	case slices.Contains(known, meant):
		return fmt.Sprintf("did you mean %s?", meant)
	case slices.Contains(fileKeys, meant):
		return meant + " belongs at the top of the file"
	}
	return meant + " belongs in an entry under rules"
}

// scalars returns the items of a list, or the one value that stands for it.
func (p *parser) scalars(key string, n *yaml.Node) (items []*yaml.Node) {
	all := []*yaml.Node{n}
	if n.Kind == yaml.SequenceNode && len(n.Content) > 0 {
		all = n.Content
	}
	if p.values += len(all); p.values > 2*maxPatterns {
		return nil
	}
	for _, item := range all {
		switch item = cmp.Or(item.Alias, item); {
		case item.Kind != yaml.ScalarNode || strings.TrimSpace(item.Value) == "":
			p.failf(item, "%s takes a value, or a list of values", key)
		case len(item.Value) > longestValue:
			p.failf(item, "a value may hold at most %d bytes", longestValue)
		case strings.ContainsFunc(item.Value, func(r rune) bool { return r == '#' || isInvisible(r) }):
			p.failf(item, "%+.80q holds # or an invisible character, which a robots.txt cannot: delete it, or write it as %%XX", item.Value)
		default:
			items = append(items, item)
		}
	}
	return items
}

// longestValue, escaped, still fits a line that Google reads whole.
const longestValue = 5000

// isInvisible lets pass the zero-width joiners, which Persian and Indic words need.
func isInvisible(r rune) bool { return !unicode.IsPrint(r) && r != '\u200C' && r != '\u200D' }

// asAssignments turns {search: yes, ai-train: no} into "search=yes, ai-train=no".
func asAssignments(n *yaml.Node) *yaml.Node {
	if n.Kind != yaml.MappingNode {
		return n
	}
	var items []string
	for pair := range slices.Chunk(n.Content, 2) {
		items = append(items, pair[0].Value+"="+strings.NewReplacer("true", "yes", "false", "no").Replace(pair[1].Value))
	}
	return &yaml.Node{Kind: yaml.ScalarNode, Line: n.Line, Value: strings.Join(items, ", ")}
}

func (p *parser) settings(key string, n *yaml.Node, example string) (lines []robots.Line) {
	for _, item := range p.scalars(strings.ToLower(key), n) {
		line := spelled(robots.Line{Number: item.Line, Key: key, Value: strings.TrimSpace(item.Value)})
		if !isWhollyValid(line) && (line.Value != noSetting || key == "Sitemap") || key == "Clean-param" && line.Value == noSetting {
			p.failf(item, "%.80q is no value for %s: write it as in %q", item.Value, key, example)
		}
		lines = append(lines, line)
	}
	return lines
}

// spelled writes a sitemap's address as Yandex needs it, and a delay with a decimal point.
func spelled(line robots.Line) robots.Line {
	if line.Key == "Sitemap" && !strings.Contains(line.Value, " ") {
		line.Value = ascii.URL(line.Value)
	} else if line.Key == "Crawl-delay" {
		line.Value = strings.Replace(line.Value, ",", ".", 1)
	}
	return line
}

// isWhollyValid is stricter than a robot, which skips the items of a Content-Signal that it does not know.
func isWhollyValid(line robots.Line) bool {
	items := []string{line.Value}
	if line.Key == "Content-Signal" {
		items = strings.Split(line.Value, ",")
	}
	return !slices.ContainsFunc(items, func(item string) bool { return !robots.Line{Key: line.Key, Value: item}.Valid() })
}
