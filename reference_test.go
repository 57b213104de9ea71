package robots_test

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/robots/robots"
)

// This file is the slow, obvious twin of the package: regular expressions, one
// step at a time, sharing no code with it.

type refLine struct {
	number     int
	key, value string // the key is "blank", "junk", "other" or a known one in lower case
}

var (
	lineBreak = regexp.MustCompile("\r\n|\r|\n")
	twoWords  = regexp.MustCompile(`^([^ \t]+)[ \t]+([^ \t]+)$`)
	forgiven  = map[string]*regexp.Regexp{
		"user-agent": regexp.MustCompile(`^user[- ]?agent`),
		"allow":      regexp.MustCompile(`^allow`),
		"disallow":   regexp.MustCompile(`^(disallow|dissallow|dissalow|disalow|diasllow|disallaw)`),
	}
)

func trim(s string) string { return strings.Trim(s, " \t\v\f") }

func lower(s string) string {
	out := []byte(s)
	for i, c := range out {
		if 'A' <= c && c <= 'Z' {
			out[i] += 'a' - 'A'
		}
	}
	return string(out)
}

func refLines(d robots.Dialect, text string) (lines []refLine) {
	lenient := d == robots.RFC9309 || d == robots.Google
	for _, mark := range []string{"\xEF\xBB\xBF", "\xEF\xBB", "\xEF"} {
		if strings.HasPrefix(text, mark) && (lenient || len(mark) == 3) {
			text = text[len(mark):]
			break
		}
	}
	for i, raw := range lineBreak.Split(text, -1) {
		raw, _, _ = strings.Cut(raw, "\x00")
		content, _, commented := strings.Cut(raw, "#")
		key, value, found := strings.Cut(trim(content), ":")
		if words := twoWords.FindStringIndex(trim(content)); !found && lenient && words != nil {
			end := strings.IndexAny(key, " \t")
			key, value, found = key[:end], key[end:], true
		}
		line := refLine{i + 1, "other", trim(value)}
		for known, start := range forgiven {
			if key := lower(trim(key)); key == known || lenient && start.MatchString(key) {
				line.key = known
			}
		}
		switch {
		case trim(content) == "" && !commented:
			line.key = "blank"
		case trim(content) != "" && !found:
			line.key = "junk"
		}
		lines = append(lines, line)
	}
	return lines
}

type refGroup struct {
	names []string
	rules []refLine
}

func refGroups(d robots.Dialect, text string) (groups []*refGroup) {
	var group *refGroup
	naming := false
	for _, line := range refLines(d, text) {
		switch {
		case line.key == "user-agent":
			if !naming {
				group = &refGroup{}
				groups = append(groups, group)
			}
			group.names, naming = append(group.names, line.value), true
		case line.key == "allow" || line.key == "disallow":
			if naming = false; group != nil {
				group.rules = append(group.rules, line)
			}
		case d == robots.Draft1996 && line.key == "blank":
			group, naming = nil, false
		case d == robots.Yandex && line.key != "junk":
			naming = false
		}
	}
	return groups
}

var (
	googleToken   = regexp.MustCompile(`^[a-z_-]*`)
	standardToken = regexp.MustCompile(`^[^/*(;]*`)
)

// refCloseness is zero if value does not address the robot, and one for "*".
func refCloseness(d robots.Dialect, value, token string) int {
	value, token = lower(value), lower(token)
	named := false
	switch d {
	case robots.RFC9309:
		for name := range strings.SplitSeq(value, ",") {
			named = named || trim(standardToken.FindString(name)) == token
		}
	case robots.Google:
		named = googleToken.FindString(value) == token
	case robots.Yandex:
		stem := token
		if strings.HasPrefix(token, "yandex") {
			stem = "yandex"
		}
		if strings.HasPrefix(value, stem) && strings.HasPrefix(token+"/3.0", value) {
			return 1 + len(value)
		}
	case robots.FirstMatch:
		if value != "" && strings.Contains(token, value) {
			return 1
		}
	case robots.Draft1996:
		named = strings.Contains(value, token)
	}
	switch {
	case named:
		return 2
	case value == "*", (d == robots.RFC9309 || d == robots.Google) && len(value) > 1 && value[0] == '*' && trim(value[1:2]) == "":
		return 1
	}
	return 0
}

func firstWins(d robots.Dialect) bool { return d == robots.FirstMatch || d == robots.Draft1996 }

func refRules(d robots.Dialect, text, token string) (rules []refLine) {
	best := 0
	for _, group := range refGroups(d, text) {
		closeness := 0
		for _, name := range group.names {
			closeness = max(closeness, refCloseness(d, name, token))
		}
		if closeness > best {
			best, rules = closeness, slices.Clone(group.rules)
		} else if closeness == best && best > 0 && !firstWins(d) {
			rules = append(rules, group.rules...)
		}
	}
	return rules
}

// refSpell escapes and decodes the bytes of which the two functions say so.
func refSpell(s string, escape, decode func(byte) bool) string {
	var out strings.Builder
	for i := 0; i < len(s); i++ {
		c, escaped := s[i], escape(s[i])
		if value, err := strconv.ParseUint(s[i+1:min(i+3, len(s))], 16, 8); c == '%' && i+2 < len(s) && err == nil {
			afterStray := strings.Contains(out.String()[max(out.Len()-2, 0):], "%")
			c, escaped, i = byte(value), !decode(byte(value)) || afterStray, i+2
		}
		if escaped {
			fmt.Fprintf(&out, "%%%02X", c)
		} else {
			out.WriteByte(c)
		}
	}
	return out.String()
}

func invisibleOr(more string) func(byte) bool {
	return func(c byte) bool { return c <= ' ' || c >= 0x7F || strings.IndexByte(more, c) >= 0 }
}

func never(byte) bool { return false }

func isUnreserved(c byte) bool {
	return strings.IndexByte("abcdefghijklmnopqrstuvwxyz0123456789-._~", lower(string([]byte{c}))[0]) >= 0
}

func decodedIn1996(c byte) bool { return !invisibleOr("*$%/#")(c) }

// refPath takes a path, not a whole URL.
func refPath(d robots.Dialect, path string) string {
	spell := func(s string) string {
		switch d {
		case robots.RFC9309:
			return refSpell(s, invisibleOr("*$"), isUnreserved)
		case robots.Draft1996:
			return refSpell(s, invisibleOr("*$%"), decodedIn1996)
		}
		return refSpell(s, invisibleOr(""), never)
	}
	path, _, _ = strings.Cut(path, "#")
	path, query, hasQuery := strings.Cut(path, "?")
	var kept []string
	segments := strings.Split(spell(path), "/")[1:]
	for i, segment := range segments {
		dots := strings.ReplaceAll(segment, "%2E", ".")
		if dots == ".." && len(kept) > 0 {
			kept = kept[:len(kept)-1]
		}
		if dots != "." && dots != ".." {
			kept = append(kept, segment)
		} else if i == len(segments)-1 {
			kept = append(kept, "")
		}
	}
	if path = "/" + strings.Join(kept, "/"); hasQuery {
		path += "?" + spell(query)
	}
	return path
}

// refMatch reports whether a rule's value matches a spelled path, and its weight.
func refMatch(d robots.Dialect, value, path string) (weight int, matches bool) {
	if d == robots.Draft1996 {
		return 0, strings.HasPrefix(value, "/") && strings.HasPrefix(path, refSpell(value, invisibleOr("*$%"), decodedIn1996))
	}
	if !strings.HasPrefix(value, "/") && !strings.HasPrefix(value, "*") {
		return 0, false
	}
	body, anchored := strings.CutSuffix(value, "$")
	switch d {
	case robots.RFC9309:
		body = refSpell(body, invisibleOr("$"), isUnreserved)
	case robots.Google:
		body = refSpell(body, func(c byte) bool { return c >= 0x80 }, never)
	case robots.Yandex:
		body = refSpell(body, never, never)
	default:
		body = refSpell(body, invisibleOr(""), never)
	}
	switch {
	case d == robots.Yandex && value == "*":
		weight = 1
	case d == robots.Yandex:
		weight = len(strings.ReplaceAll(body, "*", ""))
	case d != robots.FirstMatch && anchored:
		weight = len(body) + 1
	case d != robots.FirstMatch:
		weight = len(body)
	}
	return weight, glob(body, path, anchored)
}

// glob keeps, byte by byte, every place in path that the pattern can have reached.
func glob(pattern, path string, anchored bool) bool {
	reached := make([]bool, len(path)+1)
	reached[0] = true
	for _, c := range []byte(pattern) {
		next := make([]bool, len(path)+1)
		for i := range next {
			if c == '*' {
				next[i] = reached[i] || i > 0 && next[i-1]
			} else {
				next[i] = i > 0 && reached[i-1] && path[i-1] == c
			}
		}
		reached = next
	}
	return reached[len(path)] || !anchored && slices.Contains(reached, true)
}

// refVerdict returns the verdict of rules on a path, and the deciding line or zero.
func refVerdict(d robots.Dialect, rules []refLine, path string) (allowed bool, line int) {
	if path = refPath(d, path); path == "/robots.txt" && (d == robots.RFC9309 || d == robots.Draft1996) {
		return true, 0
	}
	allowed, best := true, -1
	for _, rule := range rules {
		allow, value := rule.key == "allow", rule.value
		if value == "" && !allow && d != robots.RFC9309 && d != robots.Google {
			allow, value = true, "/"
		}
		weight, matches := refMatch(d, value, path)
		if slash := strings.LastIndex(value, "/"); !matches && allow && d == robots.Google && slash >= 0 && strings.HasPrefix(value[slash:], "/index.htm") {
			weight, matches = refMatch(d, value[:slash+1]+"$", path)
		}
		if matches && (weight > best || weight == best && allow && !allowed && !firstWins(d)) {
			allowed, line, best = allow, rule.number, weight
		}
	}
	return allowed, line
}
