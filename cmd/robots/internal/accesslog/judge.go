package accesslog

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"sort"
	"strings"
	"sync"
	"time"

	"github.com/robots/robots"
	"github.com/robots/robots/agents"
	"github.com/robots/robots/internal/alike"
)

// grace is how long, in seconds, a robot may keep a copy of the file (RFC 9309 2.4).
const grace = 24 * 60 * 60

// An outcome is what the file says of one request.
type outcome uint8

const (
	allowed        outcome = iota
	disallowed             // by every version that the robot may have held
	inGrace                // disallowed, but not by a version of the last day
	unjudged               // older than every version
	closedToOthers         // disallowed for "*", which this robot says does not bind it
	readsFile              // a request for /robots.txt
)

// A timeline is the versions of a file, and what each tells each robot.
type timeline struct {
	since []int64 // ascending, from the start of time
	texts []string
	names []func() string // the User-agent values of each, in lower case
	known int             // the first version that was given; an empty one stands in before it

	mu       sync.Mutex
	policies map[policyKey]*robots.Policy
	size     int
}

// Robots that read the same groups in the same dialect share one policy.
type policyKey struct {
	version int
	reading alike.Key // empty for the robots that the file does not mention
}

const maxPolicies = 16 << 20 // bytes

func newTimeline(versions []Version) (*timeline, error) {
	versions = slices.Clone(versions)
	slices.SortFunc(versions, func(a, b Version) int { return a.Since.Compare(b.Since) })
	t := &timeline{policies: map[policyKey]*robots.Policy{}}
	if len(versions) == 0 || !versions[0].Since.IsZero() {
		versions, t.known = slices.Insert(versions, 0, Version{}), 1
	}
	for i, version := range versions {
		if i > 0 && version.Since.Equal(versions[i-1].Since) {
			return nil, errors.New("each version of robots.txt needs a date of its own, as in --file old.txt --file new.txt@2026-03-01")
		}
		t.since, t.texts = append(t.since, version.Since.Unix()), append(t.texts, version.Text)
		t.names = append(t.names, sync.OnceValue(func() string { return namesIn(version.Text) }))
	}
	t.since[0] = math.MinInt64
	return t, nil
}

func namesIn(text string) string {
	var names strings.Builder
	for _, group := range robots.Parse(text).Groups() {
		for _, line := range group.Agents {
			names.WriteString(strings.ToLower(line.Value) + "\n")
		}
	}
	return names.String()
}

// policy spares a pass over the text for each of the endless names that a file does not mention.
func (t *timeline) policy(version int, robot agents.Robot) *robots.Policy {
	if robot.Operator != "" || robot.Fallbacks != nil || robot.Dialect != robots.RFC9309 || strings.Contains(t.names[version](), strings.ToLower(robot.Token)) {
		policy := robot.Policy(t.texts[version])
		return t.shared(policyKey{version, alike.KeyOf(policy)}, func() *robots.Policy { return policy })
	}
	return t.shared(policyKey{version: version}, func() *robots.Policy { return robots.Parse(t.texts[version]).For() })
}

func (t *timeline) shared(key policyKey, read func() *robots.Policy) *robots.Policy {
	t.mu.Lock()
	defer t.mu.Unlock()
	policy := t.policies[key]
	if policy == nil {
		policy = read()
		policy.Compact()
		if t.size += policy.Size(); t.size > maxPolicies {
			t.size = policy.Size()
			clear(t.policies)
		}
		t.policies[key] = policy
	}
	return policy
}

// An era is a span of time in which one robot may hold the same versions.
type era struct {
	from, until int64
	policies    []*robots.Policy // oldest first; the last is in force
	general     *robots.Policy   // what "*" is told, for a robot that says it ignores the file
	delay       int              // the shortest Crawl-delay, in whole seconds
	unknown     bool
}

func (t *timeline) era(robot agents.Robot, now int64) era {
	inForce := func(at int64) int { return sort.Search(len(t.since), func(i int) bool { return t.since[i] > at }) - 1 }
	oldest, newest := inForce(now-grace), inForce(now)
	e := era{from: max(t.since[newest], t.since[oldest]+grace), until: math.MaxInt64, delay: math.MaxInt, unknown: newest < t.known}
	if newest+1 < len(t.since) {
		e.until = t.since[newest+1]
	}
	if oldest < newest {
		e.until = min(e.until, t.since[oldest+1]+grace)
	}
	for version := oldest; version <= newest; version++ {
		policy := t.policy(version, robot)
		e.policies = append(e.policies, policy)
		e.delay = min(e.delay, int(t.delay(version, robot, policy)/time.Second))
	}
	if robot.ObeysRobots == agents.No {
		e.general = t.policy(newest, agents.Named(agents.AnyToken))
	}
	return e
}

func (t *timeline) delay(version int, robot agents.Robot, policy *robots.Policy) time.Duration {
	habit := habits[robot.Token]
	delay, ok := policy.CrawlDelay()
	if !ok && habit.keepsGeneral {
		delay, _ = t.policy(version, agents.Named(agents.AnyToken)).CrawlDelay()
	}
	return min(delay, cmp.Or(habit.longest, 24*time.Hour))
}

// judge also returns the deciding rule of a URL that is closed.
func (e *era) judge(target string) (outcome, robots.Rule) {
	if !strings.HasPrefix(target, "/") {
		if !strings.Contains(target, "://") {
			return allowed, robots.Rule{} // "OPTIONS *", CONNECT, or no HTTP at all
		}
		target = robots.RFC9309.Path(target)
	}
	if rest, ok := strings.CutPrefix(target, "/robots.txt"); ok && (rest == "" || rest[0] == '?') {
		return readsFile, robots.Rule{}
	}
	current := e.policies[len(e.policies)-1]
	switch {
	case e.unknown:
		return unjudged, robots.Rule{}
	case !current.Allowed(target):
		if slices.ContainsFunc(e.policies[:len(e.policies)-1], func(p *robots.Policy) bool { return p.Allowed(target) }) {
			return inGrace, robots.Rule{}
		}
		return disallowed, current.Explain(target).Rule
	case e.general != nil && !e.general.Allowed(target) && current.Explain(target).Reason == robots.NoGroup:
		return closedToOthers, robots.Rule{}
	}
	return allowed, robots.Rule{}
}
