package audit

import (
	"slices"

	"github.com/robots/robots/internal/messages"
	"github.com/robots/robots/lint"
)

const (
	privatePage       = "private-page-indexable"
	badResponse       = "bad-response"
	misplacedFile     = "misplaced-file"
	missingFile       = "missing-file"
	servedFileDiffers = "served-file-differs"
	mirror            = "mirror"
	duplicatePage     = "duplicate-page"
	sitemapUnreadable = "sitemap-unreadable"
	sitemapURLBlocked = "sitemap-url-blocked"
	sitemapURLNoIndex = "sitemap-url-noindex"
	sitemapURLBroken  = "sitemap-url-broken"
	sitemapURLForeign = "sitemap-url-foreign"
	redirectLoop      = "redirect-loop"
	pageTooLarge      = "page-too-large"
	incomplete        = "audit-incomplete"
)

type check struct {
	name     string
	severity lint.Severity
}

// checks are in the order in which an owner should hear of them.
var checks = []check{
	{privatePage, lint.Error}, {badResponse, lint.Error}, {misplacedFile, lint.Error},
	{incomplete, lint.Warning}, {missingFile, lint.Warning}, {servedFileDiffers, lint.Warning}, {mirror, lint.Warning},
	{sitemapUnreadable, lint.Warning}, {sitemapURLBlocked, lint.Warning}, {sitemapURLNoIndex, lint.Warning},
	{sitemapURLBroken, lint.Warning}, {sitemapURLForeign, lint.Warning},
	{duplicatePage, lint.Warning}, {redirectLoop, lint.Warning}, {pageTooLarge, lint.Warning},
}

// rank returns a check's place among checks. Those of other packages come after.
func rank(name string) int {
	if i := slices.IndexFunc(checks, func(c check) bool { return c.name == name }); i >= 0 {
		return i
	}
	return len(checks)
}

// Checks describes the checks of a whole site.
func Checks(lang messages.Lang) (described []lint.Check) {
	for _, c := range checks {
		described = append(described, lint.Check{
			Name: c.name, Severity: c.severity,
			Summary:     lang.Text("audit." + c.name + ".summary"),
			Explanation: lang.Text("audit." + c.name + ".explanation"),
		})
	}
	return described
}

// finding words one about a path by the message CHECK.VARIANT, and by
// CHECK.VARIANT.remedy or else CHECK.remedy.
func (a *audit) finding(name, variant, path string, args ...any) lint.Finding {
	key := "audit." + name + "." + variant
	remedy := key + ".remedy"
	if !messages.Has(remedy) {
		remedy = "audit." + name + ".remedy"
	}
	return lint.Finding{
		File: a.source(path), URL: a.shown(path), Check: name, Severity: checks[rank(name)].severity,
		Message: a.Lang.Text(key, args...), Remedy: a.Lang.Text(remedy, args...),
	}
}

func (a *audit) add(f lint.Finding) {
	f.Message, f.Remedy = shared(f.Message), shared(f.Remedy)
	a.Findings = append(a.Findings, f)
}

// remark adds a finding as info.
func (a *audit) remark(f lint.Finding) {
	f.Severity = lint.Info
	a.add(f)
}
