package fetch

import (
	"strings"
	"time"
	"unsafe"

	"github.com/robots/robots"
	"github.com/robots/robots/agents"
)

// A site is an entry as one robot reads it. It never changes.
type site struct {
	origin  string
	expires moment
	public  bool // this process has had the file from a public address
	entry   *Entry
	access  Access
	policy  *robots.Policy // nil unless access is ByRules
	named   bool           // the file addresses the robot by name
	delay   time.Duration
	rates   []robots.Rate
}

func newSite(origin string, e *Entry, robot *agents.Robot) *site {
	s := &site{origin: origin, entry: e, access: Postponed}
	if e.Status != 0 {
		s.access = accessFor(e.Status, robot.Dialect)
	}
	if s.access == ByRules {
		s.policy = robot.Policy(e.Body)
		s.policy.Compact()
		s.delay, _ = s.policy.CrawlDelay()
		s.rates = s.policy.RequestRates()
		groups := s.policy.Groups()
		s.named = len(groups) > 0 && !strings.HasPrefix(groups[0].Value, "*")
	}
	return s
}

// pathOf spares the policy a second search for the end of the host.
func (s *site) pathOf(url string) string {
	if path, ok := strings.CutPrefix(url, s.origin); ok && strings.HasPrefix(path, "/") {
		return path
	}
	return url
}

func (s *site) decide(path string, d *Decision) {
	d.Action, d.Status, d.Fault = Allow, s.entry.Status, s.entry.Fault
	switch {
	case s.access == ByRules:
		if d.Verdict = s.policy.Explain(path); !d.Verdict.Allowed {
			d.Action = Deny
		}
	case s.access.Allows(path):
	case s.access == Closed:
		d.Action = Deny
	default:
		d.Action, d.RetryAt = RetryLater, s.entry.Expires
	}
}

// interval returns the slowest pace that the file asks for just now.
func (s *site) interval() time.Duration {
	interval := s.delay
	for _, rate := range s.rates {
		if rate.During.Contains(time.Now()) {
			interval = max(interval, rate.Interval())
		}
	}
	return interval
}

// cacheOverhead covers the cache's node, bucket and frequency counters for one site.
const cacheOverhead = 160

// weigh returns about how many bytes a cached site keeps alive.
func weigh(key string, s *site) uint32 {
	e := s.entry
	size := int(unsafe.Sizeof(*s)+unsafe.Sizeof(*e)) + len(key) + cap(s.rates)*int(unsafe.Sizeof(robots.Rate{})) +
		len(e.Body) + len(e.Source) + len(e.ETag) + len(e.LastModified) + len(e.Fault)
	if s.policy != nil {
		size += s.policy.Size()
	}
	return uint32(cacheOverhead + size + size/8) // the allocator rounds up by an eighth at most
}
