package accesslog

import (
	"math"
	"slices"
	"strings"
)

// Bounds on the text of a line that is kept or studied, in bytes.
const (
	maxSample = 1000
	maxHeader = 2000
	maxName   = 255 // of an address or host
)

// maxHosts is how many virtual hosts a report names.
const maxHosts = 6

// A scanner parses and judges chunks on one core, and sorts the requests of robots into runs.
type scanner struct {
	parser
	timeline *timeline
	limits   limits
	wanted   []string // hosts

	claims claims
	host   struct {
		logged, name string
		wanted       bool
	}

	batch  batch
	writer runWriter
	runs   []run

	logs                 []LogSummary
	hosts                []string // the first in alphabetical order
	browsers, otherHosts int64
	first, last          int64
}

func newScanner(t *timeline, s *store, l limits, wanted []string, logs int) *scanner {
	return &scanner{
		timeline: t, limits: l, wanted: wanted, claims: newClaims(l.batch),
		batch: batch{groups: map[string]*[]entry{}}, writer: runWriter{store: s},
		logs: make([]LogSummary, logs), first: math.MaxInt64, last: math.MinInt64,
	}
}

func (s *scanner) scan(c chunk) error {
	log := &s.logs[c.log]
	if c.overlong {
		log.reject(c.firstLine, view(c.text))
		return nil
	}
	var r request
	for rest, number := view(c.text), c.firstLine; rest != ""; number++ {
		var line string
		line, rest, _ = strings.Cut(rest, "\n")
		if line != "" && (line[0] <= ' ' || line[0] == 0xEF || line[len(line)-1] <= ' ') {
			line = strings.Trim(line, " \t\r\x00\uFEFF") // joined logs hold byte order marks
		}
		switch {
		case line == "":
		case s.parse(line, &r):
			log.Requests++
			s.count(&r, line, number)
		default:
			log.reject(number, line)
		}
	}
	if s.batch.size >= s.limits.batch {
		return s.flush()
	}
	return nil
}

func (s *scanner) flush() error {
	sorted, err := s.batch.flush(&s.writer)
	s.runs = append(s.runs, sorted)
	return err
}

func (s *scanner) count(r *request, line string, number int64) {
	host, wanted := s.site(r.host)
	if !wanted {
		s.otherHosts++
		return
	}
	s.first, s.last = min(s.first, r.time), max(s.last, r.time)
	c := s.claims.of(r.agent)
	if c == s.claims.browser {
		if s.browsers++; r.referred {
			return // it followed a link, whatever it may have read before
		}
	}
	if r.time < c.era.from || r.time >= c.era.until || c.era.policies == nil {
		c.era = s.timeline.era(c.robot, r.time)
	}
	outcome, rule := c.era.judge(r.target)
	if r.submits && outcome == disallowed && c != s.claims.browser && c.robot.Operator == "" && !soundsLikeRobot(c.key) {
		outcome = allowed // a webhook or a form is no crawling
	}
	v := visit{
		outcome: outcome, proxied: r.proxied, status: r.status, delay: c.era.delay,
		address: clip(r.address, maxName), host: host, name: c.spelling,
		line: clip(line, maxSample), rule: clip(rule.Value, maxSample), ruleLine: rule.Line,
	}
	if c != s.claims.browser || v.hasEvidence() {
		from := len(s.batch.data)
		s.batch.data = v.append(s.batch.data)
		s.batch.add(c.key, r.time, number, from)
	}
}

// site returns the name of a virtual host, and whether its requests count.
// Those of a line that names no host always do.
func (s *scanner) site(logged string) (name string, wanted bool) {
	if !given(logged) {
		return "", true
	}
	if h := &s.host; logged != h.logged {
		h.logged = strings.Clone(logged)
		h.name = clip(hostName(h.logged), maxName)
		h.wanted = len(s.wanted) == 0 || slices.Contains(s.wanted, h.name)
		s.hosts = addHost(s.hosts, h.name)
	}
	return s.host.name, s.host.wanted
}

// addHost keeps one name more than a report shows, to tell that there are others.
func addHost(hosts []string, name string) []string {
	if at, found := slices.BinarySearch(hosts, name); !found && at <= maxHosts {
		hosts = slices.Insert(hosts, at, name)
	}
	return hosts[:min(len(hosts), maxHosts+1)]
}

func clip(text string, size int) string { return text[:min(len(text), size)] }
