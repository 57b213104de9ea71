package lint

import (
	"encoding/binary"
	"slices"
	"strings"

	"github.com/robots/robots"
	"github.com/robots/robots/agents"
	"github.com/robots/robots/internal/scan"
)

// A group is a group as its author sees it: any field ends its User-agent lines.
type group struct {
	agents []*line
	rules  []*line
	size   int    // of its rules, in bytes
	last   *line  // its last line with a field that belongs to a group
	sealed *line  // the first field after its User-agent lines
	joins  *group // the group whose rules it takes on, for want of its own

	audiences []*audience // all that obey it, each once
}

func (p *pass) readGroups() {
	var g *group
	for _, l := range p.lines {
		if l.field == scan.UserAgent && (g == nil || g.sealed != nil) {
			g = &group{}
			p.groups = append(p.groups, g)
		}
		l.group = g
		if g == nil || l.field <= scan.Junk {
			continue
		}
		if l.field == scan.UserAgent {
			g.agents = append(g.agents, l)
		} else if g.sealed == nil {
			g.sealed = l
		}
		if l.field.IsRule() {
			g.rules = append(g.rules, l)
			g.size += len(l.Text)
		}
		if l.field != scan.Sitemap && l.field != scan.Host && l.field != scan.CleanParam {
			g.last = l
		}
	}
	var next *group
	for _, g := range slices.Backward(p.groups) {
		if len(g.rules) > 0 {
			next = g
		} else {
			g.joins = next
		}
	}
}

// names returns the robots that a User-agent line addresses, in lower case.
func (l *line) names() (names []string) {
	if l.value == "*" || strings.HasPrefix(l.value, "* ") {
		return []string{agents.AnyToken}
	}
	for part := range strings.SplitSeq(l.value, ",") {
		name, _, _ := strings.Cut(part, "/")
		name = strings.ToLower(strings.TrimSpace(name))
		if name != "" && name != agents.AnyToken {
			names = append(names, name)
		}
	}
	return names
}

// An audience is the robots that obey the same groups, with those groups' rules as meant.
type audience struct {
	groups  []*group
	agents  []*line // for each name, the first line that has it
	readers []reader
	rules   []*line

	size      int             // of its rules, in bytes
	closesAll bool            // one of its rules is "Disallow: /" or the like
	stars     int             // within its rules
	values    map[string]bool // of its rules, on first use
	policies  map[robots.Dialect]*robots.Policy
}

// A reader is an engine or a robot, under the name that findings give it.
type reader struct {
	label   string
	dialect robots.Dialect
}

// An engine is one of the search engines on which findings are shown.
type engine struct {
	reader
	robot    agents.Robot
	audience *audience      // nil if no group addresses it
	policy   *robots.Policy // of the text as written
	shutOut  bool           // it may fetch no page at all
}

func (p *pass) readAudiences() {
	type naming struct {
		line   *line
		groups []*group
		key    []byte // tells one list of groups from another
	}
	var names []string
	namings := map[string]*naming{}
	for i, g := range p.groups {
		for _, l := range g.agents {
			for _, name := range l.names() {
				n := namings[name]
				if n == nil {
					n = &naming{line: l}
					names, namings[name] = append(names, name), n
				}
				if len(n.groups) == 0 || n.groups[len(n.groups)-1] != g {
					n.groups, n.key = append(n.groups, g), binary.AppendUvarint(n.key, uint64(i))
				}
			}
		}
	}
	p.byName = make(map[string]*audience, len(names))
	byKey := map[string]*audience{}
	for _, name := range names {
		n := namings[name]
		a := byKey[string(n.key)]
		if a == nil {
			a = &audience{groups: n.groups}
			p.audiences, byKey[string(n.key)] = append(p.audiences, a), a
			for _, g := range a.groups {
				g.audiences = append(g.audiences, a)
			}
		}
		a.agents, p.byName[name] = append(a.agents, n.line), a
	}
	p.findEngines()
	p.readRules()
}

// readRules gives each audience its rules and readers. Thousands of audiences can share one long
// group, so those that the budget does not reach are dropped. The engines' never are.
func (p *pass) readRules() {
	p.audiences = slices.DeleteFunc(p.audiences, func(a *audience) bool {
		for _, g := range a.groups {
			a.size += g.size
		}
		return a.readers == nil && a != p.star() && !p.afford(a.size*byteCost)
	})
	for _, a := range p.audiences {
		for _, g := range a.groups {
			a.rules = append(a.rules, g.soundRules()...)
		}
		a.closesAll = slices.ContainsFunc(a.rules, closesAll)
		for _, l := range a.rules {
			a.stars += innerStars(l.value)
		}
		switch {
		case a.readers != nil:
		case a == p.star():
			a.readers = []reader{{p.lang.Text("lint.reader.others"), robots.RFC9309}}
		default:
			a.readers = []reader{{shorten(a.agents[0].value), currentDialect(a.agents[0].value)}}
		}
	}
	for _, e := range p.engines {
		e.shutOut = e.mayFetchNoPage()
	}
}

// currentDialect leaves what only the old dialects see to the checks of order.
func currentDialect(name string) robots.Dialect {
	if d := agents.Named(name).Dialect; !isOld(d) {
		return d
	}
	return robots.RFC9309
}

func isOld(d robots.Dialect) bool { return d == robots.FirstMatch || d == robots.Draft1996 }

func (g *group) soundRules() []*line {
	return slices.DeleteFunc(slices.Clone(g.rules), func(l *line) bool { return l.void })
}

const google, bing, yandex = 0, 1, 2 // places in pass.engines

var engineTokens = [...]string{google: "googlebot", bing: "bingbot", yandex: "yandexbot"}

func (p *pass) findEngines() {
	for _, token := range engineTokens {
		robot, _ := agents.Lookup(token)
		e := &engine{reader: reader{p.lang.Text("lint.reader." + token), robot.Dialect}, robot: robot, policy: robot.Policy(p.text)}
		for _, name := range slices.Concat([]string{token}, robot.Fallbacks, []string{agents.AnyToken}) {
			if e.audience = p.byName[strings.ToLower(name)]; e.audience != nil {
				e.audience.readers = append(e.audience.readers, e.reader)
				break
			}
		}
		p.engines = append(p.engines, e)
	}
}

// star returns the audience of "*", or nil.
func (p *pass) star() *audience { return p.byName[agents.AnyToken] }

// enginesThat returns the names of the engines that pass a test.
func (p *pass) enginesThat(test func(*engine) bool) (labels []string) {
	for _, e := range p.engines {
		if test(e) {
			labels = append(labels, e.label)
		}
	}
	return labels
}

// reads reports whether the engine obeys the group.
func (e *engine) reads(g *group) bool { return e.audience.reads(g) }

// reads reports whether the audience obeys the group. Either may be nil.
func (a *audience) reads(g *group) bool {
	if a == nil || g == nil {
		return false
	}
	_, found := slices.BinarySearchFunc(a.groups, g, func(a, b *group) int { return a.agents[0].Number - b.agents[0].Number })
	return found
}

// has reports whether one of the audience's rules has this value.
func (a *audience) has(value string) bool {
	if a.values == nil {
		a.values = make(map[string]bool, len(a.rules))
		for _, l := range a.rules {
			a.values[l.value] = true
		}
	}
	return a.values[value]
}

func (a *audience) labels() (labels []string) {
	for _, r := range a.readers {
		labels = append(labels, r.label)
	}
	return labels
}

// in returns the audience's rules as a dialect reads them.
func (a *audience) in(d robots.Dialect) *robots.Policy {
	if a.policies == nil {
		a.policies = map[robots.Dialect]*robots.Policy{}
	}
	if a.policies[d] == nil {
		a.policies[d] = policyOf(d, a.rules, (*line).String)
	}
	return a.policies[d]
}

// policy returns the audience's rules as its first reader takes them.
func (a *audience) policy() *robots.Policy { return a.in(a.readers[0].dialect) }

// policyOf reads rules as one group. [audience.line] undoes its numbering.
func policyOf(d robots.Dialect, rules []*line, spell func(*line) string) *robots.Policy {
	var text strings.Builder
	text.WriteString(anyRobot)
	for _, l := range rules {
		text.WriteString(spell(l))
		text.WriteByte('\n')
	}
	return d.Parse(text.String()).For()
}

// line returns where a rule of one of the audience's policies stands in the file.
func (a *audience) line(rule robots.Rule) *line { return a.rules[rule.Line-2] }
