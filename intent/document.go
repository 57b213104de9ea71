package intent

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"

	"github.com/robots/robots"
	"github.com/robots/robots/internal/ascii"
	"github.com/robots/robots/internal/glob"
)

// layers sorts rules into as few runs of one verdict as keep their meaning: Allow
// in the even ones, and each in the order of its lines. The last decides all URLs.
func layers(rules []rule) (runs [][]rule) {
	depths := make([]int, len(rules))
	for i, r := range rules {
		if !r.allow {
			depths[i] = 1
		}
		for j, above := range rules[:i] {
			if depths[j] >= depths[i] && r.opposes(above) {
				depths[i] = depths[j] + 1
			}
		}
		for len(runs) <= depths[i] {
			runs = append(runs, nil)
		}
		runs[depths[i]] = append(runs[depths[i]], r)
	}
	for _, run := range runs {
		slices.SortStableFunc(run, func(a, b rule) int { return cmp.Compare(a.line, b.line) })
	}
	if len(rules) == 0 || !glob.Covers(rules[len(rules)-1].pattern, "/") {
		runs = append(runs, []rule{{allow: true, pattern: "/"}})
	}
	return slices.DeleteFunc(runs, func(run []rule) bool { return run == nil })
}

func document(shared []robots.Line, audiences []*audience) *yaml.Node {
	root, entries := &yaml.Node{Kind: yaml.MappingNode}, &yaml.Node{Kind: yaml.SequenceNode}
	put(root, "sitemaps", valuesOf(shared, "Sitemap"))
	put(root, "clean-param", valuesOf(shared, "Clean-param"))
	for place, a := range audiences {
		var names []*yaml.Node
		for _, token := range a.tokens {
			names = append(names, scalar(token, nameDoubt(token) != ""))
		}
		for i, run := range layers(a.rules) {
			entry := &yaml.Node{Kind: yaml.MappingNode}
			put(entry, "robots", names)
			put(entry, strings.Fields(run[0].described())[0], patternsOf(run))
			if i == 0 {
				putSetting(entry, "Crawl-delay", audiences[place:])
				putSetting(entry, "Content-Signal", audiences[place:])
			}
			entries.Content = append(entries.Content, entry)
		}
	}
	root.Content = append(root.Content, scalar("rules", false), entries)
	root.HeadComment = "The first entry that fits a robot and a URL decides."
	return root
}

// putSetting adds a setting of the first audience, or keeps those of the others from it.
func putSetting(entry *yaml.Node, key string, audiences []*audience) {
	values := valuesOf(audiences[0].settings, key)
	if values == nil && slices.ContainsFunc(audiences, func(a *audience) bool { return valuesOf(a.settings, key) != nil }) {
		values = append(values, scalar(noSetting, false))
	}
	put(entry, strings.ToLower(key), values)
}

func scalar(value string, literal bool) *yaml.Node {
	n := &yaml.Node{Kind: yaml.ScalarNode, Value: value}
	if literal {
		n.Tag = literalTag
	}
	return n
}

func patternsOf(rules []rule) (values []*yaml.Node) {
	for _, r := range rules {
		value := ascii.Unescape(r.pattern)
		if !utf8.ValidString(value) || strings.ContainsFunc(value, isInvisible) {
			value = r.pattern
		}
		values = append(values, scalar(value, patternDoubt(value) != ""))
	}
	return values
}

func valuesOf(lines []robots.Line, key string) (values []*yaml.Node) {
	for _, line := range lines {
		if line.Key == key {
			values = append(values, scalar(line.Value, false))
		}
	}
	return values
}

// put adds a key with its values, on one line if they are short.
func put(mapping *yaml.Node, key string, values []*yaml.Node) {
	list, width := &yaml.Node{Kind: yaml.SequenceNode, Content: values}, 0
	for _, value := range values {
		width += len(value.Value) + len(", ")
	}
	switch {
	case len(values) == 0:
		return
	case len(values) == 1 && (key == "crawl-delay" || key == "content-signal"):
		list = values[0]
	case width <= 60:
		list.Style = yaml.FlowStyle
	}
	mapping.Content = append(mapping.Content, scalar(key, false), list)
}
