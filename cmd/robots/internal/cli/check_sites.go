package cli

import (
	"context"
	"fmt"
	"iter"
	"strings"

	"github.com/robots/robots/agents"
	"github.com/robots/robots/cmd/robots/internal/term"
	"github.com/robots/robots/fetch"
)

// URLs are answered in batches, which keeps both their order and a bound on memory.
const (
	batchSites    = 512
	batchBytes    = 8 << 20 // of URLs
	sitesAtOnce   = 64
	keptSiteBytes = 64 << 20 // past this, files are dropped and may be fetched again
	siteOverhead  = 4 << 10
)

// A siteChecker answers each URL by the robots.txt of its own site.
type siteChecker struct {
	*app
	client  *fetch.Client
	asked   []agents.Robot
	printer verdictPrinter
	slots   chan struct{}
	arrived chan *liveSite

	sites     map[string]*liveSite // by origin
	kept      int                  // bytes in sites
	batch     []question
	batchSize int
	started   int // fetches, in all
	finished  int
	strays    int // URLs that name no site
}

type question struct {
	url  string
	site *liveSite
}

type liveSite struct {
	source source
	err    error
	met    bool // one of its URLs has had its turn
	panel  *panel
}

func (a *app) checkSites(ctx context.Context, urls iter.Seq[string], asked []agents.Robot, printer verdictPrinter) {
	c := &siteChecker{
		app: a, client: a.newFetcher(), asked: asked, printer: printer, sites: map[string]*liveSite{},
		slots: make(chan struct{}, sitesAtOnce), arrived: make(chan *liveSite, batchSites),
	}
	a.beforeRead = c.answer
	for url := range urls {
		if c.add(ctx, url); c.started-c.finished == batchSites || c.batchSize > batchBytes {
			c.answer()
		}
	}
	c.answer()
	if c.strays > mostErrors {
		a.notef("%d more URLs name no site", c.strays-mostErrors)
	}
}

func (c *siteChecker) add(ctx context.Context, url string) {
	address := url
	if scheme, _, ok := strings.Cut(url, "://"); !ok || strings.ContainsAny(scheme, "/?#") {
		address = "https://" + url
	}
	origin, err := fetch.Origin(address)
	if strings.HasPrefix(url, "/") {
		err = fmt.Errorf("%.200q names no site: give the whole URL, or the robots.txt with --file", url)
	}
	if err != nil {
		if c.strays++; c.strays <= mostErrors {
			c.fail(err)
		}
		return
	}
	site := c.sites[origin]
	if site == nil {
		site = &liveSite{}
		c.sites[origin], c.started = site, c.started+1
		go func() {
			c.slots <- struct{}{}
			site.source, site.err = loadSite(ctx, c.client, address)
			<-c.slots
			c.arrived <- site
		}()
	}
	c.batch, c.batchSize = append(c.batch, question{fetch.WithoutUser(url), site}), c.batchSize+len(url)
}

// answer prints the batch once its files have come.
func (c *siteChecker) answer() {
	c.awaitFiles()
	for _, q := range c.batch {
		if !q.site.met {
			c.meet(q.site)
		}
		if q.site.panel != nil {
			c.check(q.site.panel, q.url, c.printer)
		}
	}
	c.batch, c.batchSize = nil, 0
	if c.kept > keptSiteBytes {
		c.sites, c.kept = map[string]*liveSite{}, 0
	}
}

func (c *siteChecker) awaitFiles() {
	var progress term.Progress
	if c.started-c.finished > 1 {
		_ = c.stdout.Flush() // the writer remembers a failure
		progress = term.NewProgress(c.stderr, "Fetching robots.txt", false)
	}
	defer progress.Done()
	for ; c.finished < c.started; c.finished++ {
		progress.Set(int64(c.finished), int64(c.started))
		c.kept += siteOverhead + len((<-c.arrived).source.text)*(1+len(c.asked))
	}
}

func (c *siteChecker) meet(site *liveSite) {
	if site.met = true; site.err != nil {
		c.fail(site.err)
		return
	}
	c.noteFlaws(site.source, c.asked)
	site.panel = newPanel(site.source, c.asked)
}
