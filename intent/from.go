package intent

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"

	"github.com/robots/robots"
	"github.com/robots/robots/agents"
	"github.com/robots/robots/diff"
	"github.com/robots/robots/internal/alike"
	"github.com/robots/robots/internal/scan"
)

// From returns an intent file that says what the robots.txt in text does, to
// each robot in its own dialect. The notes say what the intent leaves out.
func From(text string) (intent string, notes []string, err error) {
	if err := checkReadable(text); err != nil {
		return "", nil, fmt.Errorf("no intent can be read from it: %w", err)
	}
	in := &Intent{shared: sharedLines(text)}
	list := in.Robots(text + "\nUser-agent: Yandex\n")
	general := newAudience(list[len(list)-1].Policy(text))

	// Those that others fall back on go first, so that the others need naming only where they differ.
	slices.SortStableFunc(list, func(a, b agents.Robot) int { return min(len(a.Fallbacks), 1) - min(len(b.Fallbacks), 1) })
	var heads, members []*audience // the entries of a family's members must stand above those of its head
	byToken, byReading := map[string]*audience{}, map[alike.Key]*audience{}
	for _, r := range list {
		policy, inherited, tier := r.Policy(text), general, &heads
		if r.IgnoresStar {
			inherited = &audience{}
		}
		for _, token := range family(r) {
			if head := byToken[strings.ToLower(token)]; head != nil {
				inherited, tier = head, &members
			}
		}
		key := alike.KeyOf(policy)
		if byReading[key] == nil {
			byReading[key] = newAudience(policy)
		}
		own := byReading[key]
		if inherited.describes(own) {
			continue
		} else if !isWritable(r.Token) {
			notes = append(notes, fmt.Sprintf("left out the robot %+.40q, whose name is not text", r.Token))
			continue
		}
		at := slices.IndexFunc(*tier, func(a *audience) bool { return a.spelling == own.spelling })
		if at < 0 {
			fresh := *own
			at, *tier = len(*tier), append(*tier, &fresh)
		}
		if len(*tier) > maxEntries/2 {
			return "", nil, fmt.Errorf("it has over %d groups that differ, more than an intent can hold", maxEntries/2)
		}
		(*tier)[at].tokens = append((*tier)[at].tokens, r.Token)
		byToken[strings.ToLower(r.Token)] = (*tier)[at]
	}
	out, err := yaml.Dump(document(in.shared, slices.Concat(members, heads, []*audience{general})), yaml.WithCompactSeqIndent(false), yaml.WithLineWidth(-1))
	if err != nil {
		return "", nil, err
	}
	if _, err := Parse(string(out)); err != nil {
		return "", nil, fmt.Errorf("its intent cannot be stated: %w", err)
	}
	return string(out), append(notes, leftOut(text)...), nil
}

// checkReadable refuses a text of which an intent would lose rules, or pass junk off as an open site.
func checkReadable(text string) error {
	switch flaw := robots.Parse(text).Flaw(); flaw {
	case 0:
		return nil
	case robots.Truncated:
		return errors.New("it is larger than 500 KiB")
	default:
		for line := range scan.Lines(strings.TrimPrefix(text, scan.BOM)) {
			if field := scan.Split(line.Text, true).Field; field == scan.Junk || field == scan.Unknown || field.IsRule() {
				return errors.New(flaw.String())
			}
		}
		return nil
	}
}

// An audience is robots that a file tells the same.
type audience struct {
	wish
	tokens   []string
	policy   *robots.Policy
	spelling string // tells audiences apart
	alike    map[*audience]bool
}

func newAudience(policy *robots.Policy) *audience {
	a := &audience{policy: policy}
	for _, r := range policy.Rules() {
		value := r.Value
		if r.Value == "" || strings.HasSuffix(r.Pattern, "/$") { // the rules that Yandex and Google imply
			value = r.Pattern
		}
		if _, decides := diff.Example(policy, r); decides && r.Line > 0 {
			a.rules = append(a.rules, newRule(r.Allow, value, r.Line))
		}
	}
	a.rules = needed(a.rules)
	hasDelay := false
	for _, line := range policy.Extensions() {
		if isDelay := line.Key == "Crawl-delay"; isWhollyValid(line) && (isDelay && !hasDelay || line.Key == "Content-Signal") {
			a.settings, hasDelay = append(a.settings, robots.Line{Key: line.Key, Value: line.Value}), hasDelay || isDelay
		}
	}
	a.spelling = fmt.Sprint(a.rules, a.settings)
	return a
}

// describes reports whether a's entries would say what the file tells other.
func (a *audience) describes(other *audience) bool {
	same, known := a.alike[other]
	if !known {
		same = slices.Equal(a.settings, other.settings) &&
			diff.Policies(newOrdered(other.policy.Dialect(), a.rules), other.policy).Outcome == diff.Equal
		if a.alike == nil {
			a.alike = map[*audience]bool{}
		}
		a.alike[other] = same
	}
	return same
}

func isWritable(token string) bool {
	return token != agents.AnyToken && utf8.ValidString(token) && !strings.ContainsFunc(token, isInvisible) && robots.Token(token) == token
}

// leftOut names the kinds of line in a robots.txt that an intent does not carry.
func leftOut(text string) (notes []string) {
	file := robots.Parse(text)
	lines := file.Unknown()
	for _, group := range file.Groups() {
		lines = append(lines, slices.DeleteFunc(group.Others, func(l robots.Line) bool {
			return (l.Key == "Crawl-delay" || l.Key == "Content-Signal") && isWhollyValid(l)
		})...)
	}
	seen := map[string]bool{}
	for _, line := range lines {
		if key := strings.ToLower(line.Key); !seen[key] && len(seen) < 10 {
			seen[key] = true
			notes = append(notes, fmt.Sprintf("left out %.40q of line %d, and any like it: an intent cannot say that", line.Key+": "+line.Value, line.Number))
		}
	}
	if host := file.Host(); host != "" {
		notes = append(notes, "left out Host, which Yandex no longer reads")
	}
	for _, address := range file.Sitemaps() {
		if !spelled(robots.Line{Key: "Sitemap", Value: address}).Valid() {
			notes = append(notes, fmt.Sprintf("left out the sitemap %.80q, which is no full URL", address))
		}
	}
	return notes
}
