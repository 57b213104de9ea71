package audit

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html/charset"

	"github.com/robots/robots/cmd/robots/internal/page"
)

// Of one page. Under a long <base>, short links make long addresses.
const (
	maxLinks     = 50_000
	maxLinkBytes = 4 << 20
)

// leads are the addresses in a page, resolved.
type leads struct {
	links, disowned, assets []string // paths
	redirect, canonical     string   // a path, or a URL on another origin

	regional  bool // the page is one of its own hreflang variants
	outbound  int  // links to other hosts
	climbs    bool // a link leads above the root
	truncated bool
}

// A resolver resolves the addresses of one page.
type resolver struct {
	page, base address
	charset    string
	room       int // bytes
}

// resolve returns a path on the site, a URL elsewhere, or "".
func (r *resolver) resolve(link string) string {
	if link == "" || r.room < 0 {
		return ""
	}
	to, ok := r.base.resolve(withEncodedQuery(link, r.charset))
	switch r.room -= len(to.path); {
	case !ok:
		return ""
	case to.origin == r.page.origin:
		return to.path
	}
	return to.String()
}

// add appends the path of a link to another page of the site, and returns where any link leads.
func (r *resolver) add(paths *[]string, link string) (to string) {
	if to = r.resolve(link); onSite(to) && to != r.page.path {
		*paths = append(*paths, to)
	}
	return to
}

func onSite(resolved string) bool { return strings.HasPrefix(resolved, "/") }

func (a *audit) leadsOf(at address, doc *page.Page, verdicts []page.Verdict) (l leads) {
	r := resolver{at, at, doc.Charset, maxLinkBytes}
	if declared, ok := at.resolve(doc.Base); ok {
		r.base = declared
	}
	l.redirect = r.resolve(doc.Location)
	if canonical := r.add(&l.links, doc.Canonical); canonical != at.path && len(canonical) <= maxPathLength {
		l.canonical = canonical
	}
	r.add(&l.links, doc.Refresh.URL)
	for _, alternate := range doc.Alternates {
		l.regional = r.add(&l.links, alternate.URL) == at.path || l.regional
	}
	if slices.ContainsFunc(a.engines, func(i int) bool { return verdicts[i].Index.Allowed }) {
		for _, link := range slices.Concat(doc.Stylesheets, doc.Scripts) {
			r.add(&l.assets, link)
		}
	}

	// A link that robots are asked to leave may do something, such as fill a cart.
	heedsNofollow := a.client != nil && !a.FetchBlocked
	noneFollows := !slices.ContainsFunc(verdicts, func(v page.Verdict) bool { return v.Rules.Follow.Allowed })
	for _, link := range doc.Links[:min(len(doc.Links), maxLinks)] {
		paths := &l.links
		if heedsNofollow && (noneFollows || link.Rel != 0) {
			paths = &l.disowned
		}
		if to := r.add(paths, link.URL); onSite(to) {
			l.climbs = l.climbs || a.folder != nil && r.base.climbs(link.URL)
		} else if to != "" {
			l.outbound++
		}
	}
	l.truncated = len(doc.Links) > maxLinks || r.room < 0
	return l
}

// withEncodedQuery spells a query in its page's charset, as browsers do. A path is always UTF-8.
func withEncodedQuery(link, name string) string {
	path, query := cutQuery(link)
	if name == "" || strings.HasPrefix(name, "utf-") || utf8.RuneCountInString(query) == len(query) {
		return link
	}
	encoding, _ := charset.Lookup(name)
	encoded, _ := encoding.NewEncoder().String(query)
	return path + cmp.Or(encoded, query)
}
