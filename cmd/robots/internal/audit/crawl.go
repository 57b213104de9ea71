package audit

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"sync"

	"github.com/robots/robots/cmd/robots/internal/visit"
)

const (
	maxPathLength = 2048 // the most that a sitemap may list
	maxHops       = visit.MaxRedirects
	maxAssets     = 10_000
	maxContacts   = 200_000

	// spareURLs is how many more URLs are listed than may be read, from links and again from sitemaps.
	spareURLs = 100_000
	// window is how far reading may run ahead of the page whose turn it is.
	window = 64
	// maxRefusals is how many requests in a row may be refused or go unanswered.
	maxRefusals = 20
)

// Why a page was not read.
const (
	blocked  = "blocked"
	nofollow = "nofollow"
	tooDeep  = "depth"
	tooMany  = "pages"
	tooFar   = "hops"
	pending  = "pending" // it is in line, or waits for the end of the links
)

// A frontier is the state of the crawl. Pages are taken in in the order in
// which they were found, so the same site always gives the same result.
type frontier struct {
	byPath        map[string]*Page
	queue         []*Page
	started, done int // places in the queue

	linked, listed              int  // URLs first found in a link, and in a sitemap
	overflowed                  bool // more were found than are listed
	overlong                    int
	sitemapsAsked, sitemapsLeft int // requested, and past the limit
	refusals                    int // in a row
	failed                      []*Page
	climbing                    []*Page // of a folder, with links that lead above it
	outOfTime                   bool    // the host's next turn lies past the time limit
}

// note returns the page of a path, and lists it if it is new and found is not yet at its limit.
func (a *audit) note(path string, found *int) *Page {
	p := a.byPath[path]
	switch {
	case p != nil:
	case len(path) > maxPathLength:
		a.overlong++
	case *found >= a.MaxPages+spareURLs:
		a.overflowed = true
	default:
		*found++
		p = &Page{Path: strings.Clone(path)}
		a.byPath[p.Path], a.Pages = p, append(a.Pages, p)
	}
	return p
}

// discover puts a path in line, if it may be read and is not there yet. From is nil for a start.
func (a *audit) discover(path string, from *Page) {
	p := a.note(path, &a.linked)
	if p == nil || p.queued {
		return
	}
	p.depth, p.hops = 0, 0
	if from != nil && from.redirect == path {
		p.depth, p.hops = from.depth, from.hops+1
	} else if from != nil {
		p.depth = from.depth + 1
	}
	if p.From == nil {
		p.From = from
	}
	switch {
	case p.skipped == blocked || !a.mayRead(path):
		p.skipped = blocked
	case p.hops > maxHops:
		p.skipped = tooFar
	case int(p.depth) > a.MaxDepth:
		p.skipped = tooDeep
	case len(a.queue) >= a.MaxPages:
		p.skipped = tooMany
	default:
		p.skipped, p.queued, a.queue = pending, true, append(a.queue, p)
	}
}

// crawl follows links first, and then reads what only sitemaps list: under a
// limit, a long sitemap would leave no room for the pages that it omits.
func (a *audit) crawl(ctx context.Context) {
	a.drain(ctx)
	for _, p := range a.Pages {
		if p.InSitemap {
			a.discover(p.Path, nil)
		}
	}
	a.drain(ctx)
}

func (a *audit) drain(ctx context.Context) {
	type job struct {
		page *Page
		out  chan<- reading
	}
	ctx, stop := context.WithCancel(ctx)
	jobs := make(chan job, window)
	var workers sync.WaitGroup
	defer workers.Wait()
	defer close(jobs)
	defer stop()
	for range a.Connections {
		workers.Go(func() {
			var r reader
			for job := range jobs {
				job.out <- r.read(ctx, a, job.page)
			}
		})
	}

	var turns [window]chan reading
	for i := range turns {
		turns[i] = make(chan reading, 1)
	}
	for a.started = a.done; a.done < len(a.queue) && !a.halted(); {
		for ; a.started < min(len(a.queue), a.done+window); a.started++ {
			jobs <- job{a.queue[a.started], turns[a.started%window]}
		}
		a.absorb(<-turns[a.done%window])
		if ctx.Err() != nil {
			// Pages behind a slow one may have been read already.
			for a.done < a.started {
				a.absorb(<-turns[a.done%window])
			}
			return
		}
	}
}

func (a *audit) halted() bool { return a.refusals >= maxRefusals || a.outOfTime }

// absorb takes in the reading of the page whose turn it is.
func (a *audit) absorb(r reading) {
	p := a.queue[a.done]
	if a.done++; a.Progress != nil {
		a.Progress(a.done, len(a.queue))
	}
	if r.unsent != nil {
		a.outOfTime = a.outOfTime || errors.Is(r.unsent, errTimeLimit)
		return
	}
	p.skipped, p.Status, p.Title, p.Views = "", r.status, r.title, r.views
	p.redirect, p.Canonical, p.text, p.regional = r.redirect, r.canonical, r.text, r.regional
	a.Read++
	a.Outbound += r.outbound
	a.Findings = append(a.Findings, r.findings...)
	a.countAnswer(p, r.broken)
	a.keepClues(p, &r.clues)

	if r.climbs {
		a.climbing = append(a.climbing, p)
	}
	if onSite(p.redirect) {
		a.discover(p.redirect, p)
	}
	for _, path := range r.links {
		a.discover(path, p)
	}
	for _, path := range r.disowned {
		if target := a.note(path, &a.linked); target != nil && !target.queued && target.skipped == "" {
			target.skipped, target.From = nofollow, p
		}
	}
	for _, path := range r.assets {
		if !a.assets[path] && len(a.assets) < maxAssets && len(path) <= maxPathLength {
			a.assets[path] = true
		}
	}
}

func (a *audit) countAnswer(p *Page, broken bool) {
	if p.Status/100 == 2 {
		a.Served++
	}
	if broken || p.Status == http.StatusTooManyRequests || p.Status >= 500 {
		a.failed = append(a.failed, p)
	}
	if a.client != nil && (p.Status == 0 || asksToWait(p.Status)) {
		a.refusals++
	} else {
		a.refusals = 0
	}
}

func asksToWait(status int) bool {
	return status == http.StatusTooManyRequests || status == http.StatusServiceUnavailable
}

// keepClues holds on to those of a page that may be personal. The contacts on
// other pages are the site's own, such as the phone number in its footer.
func (a *audit) keepClues(p *Page, c *clues) {
	if c.suspect() {
		p.clues = new(*c)
		return
	}
	weight := 1
	if p.Path == "/" {
		weight = publicAfter
	}
	for _, s := range c.contacts {
		if len(a.public) < maxContacts || a.public[s.key] > 0 {
			a.public[s.key] += weight
		}
	}
}
