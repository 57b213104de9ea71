package audit

import (
	"cmp"
	"slices"
	"strings"

	"github.com/robots/robots"
	"github.com/robots/robots/cmd/robots/internal/term"
	"github.com/robots/robots/cmd/robots/internal/visit"
	"github.com/robots/robots/lint"
)

// publicAfter is on how many ordinary pages a contact must stand to be the site's own.
const publicAfter = 2

func (a *audit) checkPages() {
	twins := map[uint64][]*Page{}
	var texts []uint64
	looping := map[*Page]bool{}
	for _, p := range a.Pages {
		if p.clues != nil {
			a.checkPrivate(p)
		}
		if p.InSitemap {
			a.checkListed(p)
		}
		if p.redirect != "" && p.hops == 0 {
			a.checkRedirects(p, looping)
		}
		if p.text != 0 && p.Canonical == "" {
			if twins[p.text] = append(twins[p.text], p); len(twins[p.text]) == 2 {
				texts = append(texts, p.text)
			}
		}
	}
	cleaning := robots.Yandex.Parse(a.text).CleanParams()
	for _, text := range texts {
		a.checkTwins(twins[text], cleaning)
	}
}

func (a *audit) checkPrivate(p *Page) {
	engines := a.enginesWith(p.Views, Indexable)
	if engines == nil {
		return
	}
	c := p.clues
	own := slices.IndexFunc(c.contacts, func(s sighting) bool {
		return a.public[s.key] < publicAfter && (s.labelled || c.about || c.inURL != "") &&
			!strings.HasSuffix(s.key, "@"+visit.Host(a.origin))
	})
	var f lint.Finding
	switch {
	case own >= 0:
		f = a.finding(privatePage, c.contacts[own].kind, p.Path, "sample", c.contacts[own].masked)
	case c.inURL != "":
		f = a.finding(privatePage, c.inURL, p.Path)
	case c.numbered:
		f = a.finding(privatePage, "record", p.Path)
	default:
		return
	}
	if f.Engines = engines; own < 0 {
		f.Severity = lint.Warning
	}
	a.add(f)
}

// checkListed holds a page to what its place in a sitemap promises.
func (a *audit) checkListed(p *Page) {
	for _, i := range a.engines {
		view := p.Views[i]
		var f lint.Finding
		switch {
		case view.State == Blocked && !a.isShutOut(i):
			f = a.finding(sitemapURLBlocked, "listed", p.Path, "why", view.Why)
		case view.State == NoIndex:
			f = a.finding(sitemapURLNoIndex, "listed", p.Path, "why", view.Why)
		case view.State == Broken && p.Status/100 == 4 && !asksToWait(p.Status):
			f = a.finding(sitemapURLBroken, "status", p.Path, "status", statusText(p.Status))
		case view.State == Redirect:
			f = a.finding(sitemapURLBroken, "redirect", p.Path)
			f.Severity = lint.Info
		default:
			continue
		}
		f.Engines = a.enginesWith(p.Views, view.State)
		a.add(f)
		return
	}
}

// isShutOut reports whether a robot is kept from the whole site, which is one finding and not one for each page.
func (a *audit) isShutOut(robot int) bool {
	if a.shutOut == nil {
		for _, v := range a.visitors {
			a.shutOut = append(a.shutOut, v.Policy == nil || !v.Policy.Allowed("/") && !slices.ContainsFunc(a.Pages, func(p *Page) bool {
				return v.Policy.Allowed(p.Path)
			}))
		}
	}
	return a.shutOut[robot]
}

func (a *audit) checkRedirects(start *Page, reported map[*Page]bool) {
	var chain []*Page
	for p := start; p != nil && !reported[p]; p = a.byPath[p.redirect] {
		if loops := slices.Contains(chain, p); loops || len(chain) > maxHops {
			variant := "long"
			if loops {
				variant = "loop"
			}
			a.add(a.finding(redirectLoop, variant, start.Path, "count", maxHops))
			for _, p := range chain {
				reported[p] = true
			}
			return
		}
		chain = append(chain, p)
	}
}

// checkTwins looks at pages with one text, none of which names another as canonical.
func (a *audit) checkTwins(pages []*Page, cleaning robots.CleanParams) {
	var rivals []*Page
	var engines []string
	for _, i := range a.engines {
		seen := map[string]bool{}
		var open []*Page
		for _, p := range pages {
			key := p.Path
			switch {
			case p.regional:
				key = "hreflang"
			case a.folder != nil: // which of a file's URLs answer is up to the host
				_, query := cutQuery(key)
				key = a.folder.find(key) + query
			}
			if a.Robots[i].Dialect == robots.Yandex {
				key = cleaning.Clean(key)
			}
			if p.Views[i].State == Indexable && !seen[key] {
				seen[key], open = true, append(open, p)
			}
		}
		if len(open) > 1 {
			if engines = append(engines, a.Robots[i].Token); len(open) > len(rivals) {
				rivals = open
			}
		}
	}
	if rivals == nil {
		return
	}
	// The page that the sitemap lists, or else the shortest, is probably the one to keep.
	slices.SortStableFunc(rivals, func(x, y *Page) int {
		return cmp.Compare(len(x.Path), len(y.Path))
	})
	if i := slices.IndexFunc(rivals, func(p *Page) bool { return p.InSitemap }); i > 0 {
		rivals[0], rivals[i] = rivals[i], rivals[0]
	}
	variant := "pair"
	if len(rivals) > 2 {
		variant = "several"
	}
	f := a.finding(duplicatePage, variant, rivals[1].Path,
		"main", term.Readable(rivals[0].Path), "copy", term.Readable(rivals[1].Path), "count", len(rivals)-2)
	if f.Engines = engines; len(rivals) == 2 && isIndexOf(rivals[0].Path, rivals[1].Path) {
		f.Severity = lint.Info // engines fold these by themselves
	}
	a.add(f)
}

func isIndexOf(x, y string) bool { return withoutIndex(x) == withoutIndex(y) }
