package intent

import (
	"slices"
	"strings"

	"github.com/robots/robots"
	"github.com/robots/robots/agents"
	"github.com/robots/robots/diff"
	"github.com/robots/robots/internal/alike"
)

// A Failure is a URL on which a robots.txt breaks an expectation. It stands for
// all the URLs of that pattern which the same line of the file decides.
type Failure struct {
	Robots  []agents.Robot
	URL     string         // a path, with its query
	Verdict robots.Verdict // the file's, and the opposite of the intent's
	Pattern string         // the intent's, as written
	Line    int            // of that pattern
}

// A Report is the outcome of a test. The intent holds if it has neither failures nor undecided robots.
type Report struct {
	Failures  []Failure      // in the order of the intent's lines
	Undecided []agents.Robot // those left when the proof ran past [diff.Budget], or had found very many failures
	Tested    int            // robots that a file can bind, and of which something is expected
	// Unasserted holds the robots that have a group in the file, but that the entries for all leave out, since they ignore "*".
	Unasserted []agents.Robot
	// Missing holds the intent's Sitemap, Clean-param, Crawl-delay and
	// Content-Signal lines that the file lacks. They decide no verdict.
	Missing []robots.Line
}

// Test proves each expectation for all the URLs of its pattern and each of the
// robots, or finds where the robots.txt in text breaks it. [Intent.Robots] gives
// the usual list. Robots that no file can bind are left out.
func (in *Intent) Test(text string, list []agents.Robot) Report { return in.prove(text, list, false) }

// A question is shared by the robots of which the same is wished, and that read the file alike.
type question struct {
	wish    *wish
	reading alike.Key
}

// prove is Test. With restOpen, URLs that no entry decides must be allowed.
func (in *Intent) prove(text string, list []agents.Robot, restOpen bool) (report Report) {
	ws, failures := in.wishes(), failureSet{places: map[failureKey]int{}}
	results := map[question][]Failure{}
	c := comparer{restOpen: restOpen, lists: map[spelledWish]ordered{}}
	hasGeneral := slices.ContainsFunc(in.entries, func(e *entry) bool { return e.general })
	report.miss(in.shared, sharedLines(text))
	for _, r := range list {
		w := ws.of(r)
		if !isBindable(r) {
			continue
		}
		if len(w.rules)+len(w.settings) == 0 && !restOpen {
			if hasGeneral && r.Policy(text).Groups() != nil {
				report.Unasserted = append(report.Unasserted, r)
			}
			continue
		}
		if report.Tested++; report.Undecided != nil || failures.count > mostFailures {
			report.Undecided = append(report.Undecided, r)
			continue
		}
		policy := r.Policy(text)
		key := question{w, alike.KeyOf(policy)}
		found, decided := results[key]
		if !decided {
			report.miss(w.settings, policy.Extensions())
			found, decided = c.compare(w, policy)
			results[key] = found
		}
		if failures.add(r, found); !decided {
			report.Undecided = append(report.Undecided, r)
		}
	}
	report.Failures = failures.list
	slices.SortStableFunc(report.Failures, func(a, b Failure) int { return a.Line - b.Line })
	return report
}

// Past mostFailures, counted for each robot, more of them would only fill memory.
const mostFailures = 200_000

type comparer struct {
	diff.Batch
	restOpen bool
	lists    map[spelledWish]ordered
}

type spelledWish struct {
	wish    *wish
	dialect robots.Dialect
}

func (c *comparer) compare(w *wish, policy *robots.Policy) (failures []Failure, complete bool) {
	key := spelledWish{w, policy.Dialect()}
	wanted, known := c.lists[key]
	if !known {
		wanted = newOrdered(key.dialect, w.rules)
		c.lists[key] = wanted
	}
	if wanted.isCut {
		return nil, false
	}
	result := c.Policies(wanted, policy)
	for _, change := range result.Changes {
		if rule := wanted.source(change.Old); rule.line > 0 || c.restOpen {
			failures = append(failures, Failure{URL: change.URL, Verdict: change.New, Pattern: rule.written, Line: rule.line})
		}
	}
	return failures, result.Complete
}

// A failureSet puts together the robots that fail alike.
type failureSet struct {
	list   []Failure
	places map[failureKey]int
	count  int
}

type failureKey struct {
	url, pattern   string
	line, fileLine int
	reason         robots.Reason
}

func (s *failureSet) add(r agents.Robot, failures []Failure) {
	s.count += len(failures)
	for _, f := range failures {
		key := failureKey{f.URL, f.Pattern, f.Line, f.Verdict.Rule.Line, f.Verdict.Reason}
		at, known := s.places[key]
		if !known {
			at, s.list = len(s.list), append(s.list, f)
			s.places[key] = at
		}
		s.list[at].Robots = append(s.list[at].Robots, r)
	}
}

// sharedLines returns the valid Sitemap and Clean-param lines of a robots.txt.
func sharedLines(text string) (lines []robots.Line) {
	file := robots.Parse(text)
	for _, address := range file.Sitemaps() {
		if line := spelled(robots.Line{Key: "Sitemap", Value: address}); line.Valid() {
			lines = append(lines, line)
		}
	}
	for _, param := range file.CleanParams() {
		lines = append(lines, robots.Line{Key: "Clean-param", Value: param.String()})
	}
	return lines
}

func (r *Report) miss(wanted, present []robots.Line) {
	spelling := func(l robots.Line) string { return l.Key + strings.ReplaceAll(l.Value, " ", "") }
	has := map[string]bool{}
	for _, line := range slices.Concat(present, r.Missing) {
		has[spelling(line)] = true
	}
	for _, line := range wanted {
		if !has[spelling(line)] {
			r.Missing = append(r.Missing, line)
		}
	}
}
