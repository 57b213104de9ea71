// Package audit crawls a site, or reads a folder of static files, and reports
// what each robot may index there and what is wrong with that.
//
// Personal data is masked in everything that it returns: see [Mask].
package audit

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"slices"
	"time"

	"github.com/robots/robots/agents"
	"github.com/robots/robots/cmd/robots/internal/page"
	"github.com/robots/robots/cmd/robots/internal/visit"
	"github.com/robots/robots/fetch"
	"github.com/robots/robots/internal/messages"
	"github.com/robots/robots/lint"
)

// The defaults of [Options].
const (
	DefaultMaxPages    = 100_000
	DefaultMaxDepth    = 100
	DefaultMaxTime     = 30 * time.Minute
	DefaultConnections = 4
)

// Options steer an audit. The zero value of each is its default.
type Options struct {
	Robots   []agents.Robot // whose view is reported; [agents.Main] by default
	Draft    *Draft
	Lang     messages.Lang
	Disable  []string // names of checks to leave out
	FullURLs bool     // leave tokens and contacts in the addresses of pages unmasked

	MaxPages int // URLs that are requested
	MaxDepth int // links from the start page or a sitemap
	MaxTime  time.Duration

	// Progress is told how many URLs have been read, of how many so far in line.
	Progress func(done, total int)

	// For a site:
	UserAgent    string
	FetchBlocked bool // also read what robots.txt disallows, and follow nofollow links
	Delay        time.Duration
	Connections  int
	Transport    http.RoundTripper

	// For a folder:
	BaseURL string // where it is published; by default, where its own files say
}

// A Draft is a robots.txt to judge the site by, in place of its own.
type Draft struct{ Name, Text string }

// A Result is all that an audit found.
type Result struct {
	Options
	Subject  string // the site's origin, or the folder
	Origin   string // empty for a folder that names no site
	IsFolder bool
	Started  time.Time
	Took     time.Duration

	Findings []lint.Finding // the gravest first
	Pages    []*Page        // by path
	Read     int            // URLs that were requested
	Served   int            // of them, those that answered 2xx
	Outbound int            // links to other hosts, which were left alone

	Cut         string // why the audit ended early, as a sentence; empty if it did not
	Interrupted bool   // by the end of its context
}

// A Page is a URL of the site, whether or not it was read.
type Page struct {
	Path      string // with the query
	Title     string // empty for a page that may be personal
	Status    int    // zero if there was no answer
	InSitemap bool
	Canonical string // the path or URL that it names as canonical, if not its own
	From      *Page  // the first page that led to it; nil for a start
	Views     []View // for each of [Options.Robots]

	queued   bool
	skipped  string // why it was not read: a message under "audit.unread"
	depth    int32
	hops     int32  // redirects that led to it
	redirect string // a path, or a URL on another origin
	text     uint64 // a hash of its title and text; zero if they say nothing
	regional bool   // it names itself as one of several hreflang variants
	clues    *clues // nil unless it may be personal
}

// A View is what a page comes to for one robot.
type View struct {
	State State
	Why   string
}

// A State is where a URL stands with one robot.
type State uint8

// The states.
const (
	Indexable State = iota
	NoIndex
	Blocked
	Redirect
	Broken // an error status, or no answer
	Unread // the robot may fetch it, but the audit did not
	stateCount
)

// String returns the state's name, such as "indexable".
func (s State) String() string {
	return [stateCount]string{"indexable", "noindex", "blocked", "redirect", "broken", "unread"}[s]
}

// Count returns how many URLs are in each state, for the robot of that index.
func (r *Result) Count(robot int) (counts [stateCount]int) {
	for _, p := range r.Pages {
		counts[p.Views[robot].State]++
	}
	return counts
}

// An audit is one run. Its workers only read it; all else happens on one goroutine.
type audit struct {
	Result
	frontier

	origin    string
	transport http.RoundTripper
	folder    *folder       // nil for a site
	client    *fetch.Client // nil for a folder
	login     visit.Login

	served   *fetch.Response // the site's own robots.txt
	text     string          // the rules that pages are judged by
	visitors []page.Visitor
	engines  []int  // the visitors that the checks are about
	shutOut  []bool // for each visitor, once asked

	assets map[string]bool // styles and scripts of pages that an engine may index
	public map[string]int  // contacts, by how many ordinary pages show them
}

func newAudit(o Options) *audit {
	if len(o.Robots) == 0 {
		o.Robots = agents.Main()
	}
	o.MaxPages = cmp.Or(o.MaxPages, DefaultMaxPages)
	o.MaxDepth = cmp.Or(o.MaxDepth, DefaultMaxDepth)
	o.MaxTime = cmp.Or(o.MaxTime, DefaultMaxTime)
	o.Connections = cmp.Or(o.Connections, DefaultConnections)
	return &audit{
		Result:   Result{Options: o, Started: time.Now()},
		frontier: frontier{byPath: map[string]*Page{}},
		engines:  enginesAmong(o.Robots),
		assets:   map[string]bool{},
		public:   map[string]int{},
	}
}

// enginesAmong returns the indexes of the search robots, or of all if there is none.
func enginesAmong(list []agents.Robot) (engines []int) {
	anySearch := slices.ContainsFunc(list, func(r agents.Robot) bool { return r.Serves(agents.Search) })
	for i, robot := range list {
		if robot.Serves(agents.Search) || !anySearch {
			engines = append(engines, i)
		}
	}
	return engines
}

var errTimeLimit = errors.New("the time limit was reached")

func (a *audit) withTimeLimit(ctx context.Context) (context.Context, context.CancelFunc) {
	return context.WithTimeoutCause(ctx, a.MaxTime, errTimeLimit)
}

// adoptRules settles what robots.txt tells each robot.
func (a *audit) adoptRules() {
	if a.text = a.served.Body; a.Draft != nil {
		a.text = a.Draft.Text
	}
	for _, robot := range a.Robots {
		visitor := page.Visitor{Robot: robot, Policy: robot.Policy(a.text)}
		if a.Draft == nil {
			visitor.Policy = a.servedPolicy(robot)
		}
		a.visitors = append(a.visitors, visitor)
	}
}

// run does the audit from the pages that are already in line.
func (a *audit) run(ctx context.Context) *Result {
	a.checkFile(ctx)
	a.readSitemaps(ctx)
	a.crawl(ctx)
	for _, p := range a.Pages {
		if p.Views == nil {
			p.Views, _ = a.judge(&page.Page{URL: a.shown(p.Path)}, a.Lang.Text("audit.unread."+p.skipped))
		}
	}
	a.checkCoverage(ctx)
	a.checkRules()
	a.checkPages()
	return a.finish()
}

func (a *audit) finish() *Result {
	a.Findings = slices.DeleteFunc(a.Findings, func(f lint.Finding) bool { return slices.Contains(a.Disable, f.Check) })
	slices.SortStableFunc(a.Findings, func(x, y lint.Finding) int {
		return cmp.Or(cmp.Compare(y.Severity, x.Severity), cmp.Compare(rank(x.Check), rank(y.Check)), cmp.Compare(x.Check, y.Check))
	})
	slices.SortFunc(a.Pages, func(x, y *Page) int { return cmp.Compare(x.Path, y.Path) })
	a.maskResult()

	result := a.Result
	result.Subject, result.Origin, result.Took = a.origin, a.origin, time.Since(a.Started)
	if result.IsFolder = a.folder != nil; result.IsFolder {
		result.Subject = a.folder.dir
	}
	if a.origin == unknownOrigin {
		result.Origin = ""
	}
	return &result
}

// shown returns a path as findings give it: a whole URL on a site, but as it is in a folder.
func (a *audit) shown(path string) string {
	if a.folder != nil {
		return path
	}
	return a.origin + path
}

// source names what a path was read from.
func (a *audit) source(path string) string {
	if a.folder != nil {
		return a.folder.fileOf(path)
	}
	return a.origin + path
}
