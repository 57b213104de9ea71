package robots

import (
	"strings"

	"github.com/robots/robots/internal/pattern"
	"github.com/robots/robots/internal/scan"
)

// Preferences say, for each use of content, whether the site permits it. Of a
// use that is absent the site says nothing.
type Preferences map[string]bool

// ContentSignal returns what Cloudflare's Content-Signal lines tell the robot
// about url. The uses are "search", "ai-input" and "ai-train".
func (p *Policy) ContentSignal(url string) Preferences {
	return p.preferences(url, parseAll(p.lines(1<<scan.ContentSignal), parseSignal))
}

// ContentUsage returns what Content-Usage lines (draft-ietf-aipref-attach-05)
// tell the robot about url. The uses are "search" and "train-ai". A disallowed
// URL has no preferences.
func (p *Policy) ContentUsage(url string) Preferences {
	if !p.Allowed(url) {
		return nil
	}
	return p.preferences(url, parseAll(p.lines(1<<scan.ContentUsage), parseUsage))
}

// Licenses returns the addresses of the RSL documents that bind the robot:
// those in its groups, or else those above the first group.
func (p *Policy) Licenses() []string {
	var global, own []string
	groups := p.Groups()
	for _, line := range p.lines(1 << scan.License) {
		switch {
		case !line.Valid():
		case len(groups) > 0 && line.Number > groups[0].Number:
			own = append(own, line.Value)
		default:
			global = append(global, line.Value)
		}
	}
	if own != nil {
		return own
	}
	return global
}

type statement struct {
	path string
	uses Preferences
}

// preferences lets the longest matching path win, and "no" win between equals.
func (p *Policy) preferences(url string, statements []statement) Preferences {
	var merged Preferences
	path, longest := p.Dialect().Path(url), -1
	for _, s := range statements {
		spelled := p.Dialect().spellRule(s.path)
		if len(spelled) < longest || !pattern.Match(spelled, path) {
			continue
		}
		if len(spelled) > longest {
			merged, longest = Preferences{}, len(spelled)
		}
		for use, permitted := range s.uses {
			earlier, stated := merged[use]
			merged[use] = permitted && (earlier || !stated)
		}
	}
	return merged
}

func cutPath(value string) (s statement, list string) {
	s.uses = Preferences{}
	if strings.HasPrefix(value, "/") {
		s.path, value = cutWord(value)
	}
	return s, value
}

func parseSignal(value string) (statement, bool) {
	s, list := cutPath(value)
	for item := range strings.SplitSeq(strings.ToLower(list), ",") {
		use, answer, _ := strings.Cut(item, "=")
		use, answer = strings.TrimSpace(use), strings.TrimSpace(answer)
		if (use == "search" || use == "ai-input" || use == "ai-train") && (answer == "yes" || answer == "no") {
			s.uses[use] = answer == "yes"
		}
	}
	return s, len(s.uses) > 0
}

// parseUsage reads an RFC 9651 dictionary as far as the vocabulary needs. A
// malformed key voids the line, and a repeated one keeps its last value.
func parseUsage(value string) (statement, bool) {
	s, list := cutPath(value)
	if list == "" {
		return s, s.path != ""
	}
	for _, member := range splitOutsideQuotes(list) {
		member, _, _ = strings.Cut(strings.Trim(member, " \t"), ";")
		use, answer, _ := strings.Cut(member, "=")
		if use == "" || !isLetter(use[0]) && use[0] != '*' || use != strings.ToLower(use) || !alphanumericOr(use, "_-.*") {
			return s, false
		}
		delete(s.uses, use)
		if (use == "search" || use == "train-ai") && (answer == "y" || answer == "n") {
			s.uses[use] = answer == "y"
		}
	}
	return s, true
}

func splitOutsideQuotes(list string) (members []string) {
	start, quoted := 0, false
	for i := 0; i < len(list); i++ {
		switch {
		case list[i] == '\\' && quoted:
			i++
		case list[i] == '"':
			quoted = !quoted
		case list[i] == ',' && !quoted:
			members, start = append(members, list[start:i]), i+1
		}
	}
	return append(members, list[start:])
}
