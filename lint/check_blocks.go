package lint

import (
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/robots/robots"
	"github.com/robots/robots/diff"
	"github.com/robots/robots/internal/glob"
	"github.com/robots/robots/internal/scan"
)

// blocker returns the line that keeps the engine from url, both as written and as meant, or nil.
func (e *engine) blocker(url string) *line {
	if e.audience == nil || e.policy.Allowed(url) {
		return nil
	}
	if verdict := e.in(e.audience).Explain(url); !verdict.Allowed {
		return e.audience.line(verdict.Rule)
	}
	return nil
}

func (e *engine) mayFetchNoPage() bool {
	return e.blocker("/") != nil && e.blocker("/page") != nil && e.audience.closesAll &&
		!slices.ContainsFunc(e.policy.Rules(), func(rule robots.Rule) bool {
			if !rule.Allow || strings.HasSuffix(strings.TrimSuffix(rule.Pattern, "$"), ".txt") {
				return false // robots.txt and ads.txt are no pages
			}
			_, decides := diff.Example(e.policy, rule)
			return decides
		})
}

// reportBlockers reports each line once, with the engines that it keeps from the first such URL.
func (p *pass) reportBlockers(urls []string, blames func(e *engine, url string) *line, report func(l *line, url string) *report) {
	told := map[*line]bool{}
	for _, url := range urls {
		for _, e := range p.engines {
			if l := blames(e, url); l != nil && !told[l] {
				told[l] = true
				report(l, url).shownBy(url).affects(p.enginesThat(func(e *engine) bool { return blames(e, url) == l })...)
			}
		}
	}
}

func checkBlocksSite(p *pass) {
	p.reportBlockers([]string{"/"}, func(e *engine, url string) *line {
		if !e.shutOut {
			return nil
		}
		return e.blocker(url)
	}, func(l *line, _ string) *report {
		if !p.star().reads(l.group) {
			return p.report(blocksSite, "named", l, "rule", l.String())
		}
		return p.report(blocksSite, "closed", l, "rule", l.String())
	})
}

// usualAssets are where sites and their engines keep style sheets and scripts.
var usualAssets = []string{
	"/css/style.css", "/js/app.js", "/javascript/app.js", "/javascripts/app.js", "/stylesheets/style.css", "/styles/style.css",
	"/assets/style.css", "/assets/css/style.css", "/assets/js/app.js", "/static/style.css", "/static/css/style.css", "/static/js/app.js",
	"/_next/static/app.js", "/_nuxt/app.js", "/skin/frontend/style.css", "/bitrix/templates/main/style.css", "/bitrix/js/main/core.js",
	"/wp-content/themes/name/style.css", "/wp-content/plugins/name/style.css", "/wp-includes/js/jquery/jquery.js",
}

func isAsset(url string) bool {
	file, _, _ := strings.Cut(robots.Google.Path(url), "?")
	return slices.Contains([]string{".css", ".js", ".mjs"}, strings.ToLower(path.Ext(file)))
}

func checkBlocksAssets(p *pass) {
	variant, urls := "real", slices.DeleteFunc(slices.Clone(p.options.URLs), func(url string) bool { return !isAsset(url) })
	if len(urls) == 0 {
		variant, urls = "usual", usualAssets
	}
	p.reportBlockers(urls, func(e *engine, url string) *line {
		l := e.blocker(url)
		if l == nil || closesAll(l) && (variant == "usual" || e.blocker("/") != nil) {
			return nil
		}
		if variant == "usual" && (!aimsAt(l, url) || e.audience.sparesAssets(l)) {
			return nil
		}
		return l
	}, func(l *line, _ string) *report { return p.report(blocksAssets, variant, l, "rule", l.String()) })
}

// aimsAt reports whether a rule names the first folder or the file type of url.
func aimsAt(l *line, url string) bool {
	folder, _, _ := strings.Cut(url[1:], "/")
	return strings.Contains(l.value, "/"+folder) || strings.Contains(l.value, path.Ext(url))
}

// sparesAssets reports whether the owner has made an exception to a Disallow for styles or scripts, and so knows where they are.
func (a *audience) sparesAssets(disallow *line) bool {
	return slices.ContainsFunc(a.rules, func(l *line) bool {
		return l.field == scan.Allow && (strings.Contains(l.value, "css") || strings.Contains(l.value, "js")) &&
			l.value != disallow.value && glob.Covers(disallow.value, l.value)
	})
}

func checkBlocksSitemap(p *pass) {
	byHost := map[string][]string{}
	for _, l := range p.lines {
		if l.field == scan.Sitemap && !l.faulty {
			byHost[hostOf(l.value)] = append(byHost[hostOf(l.value)], l.value)
		}
	}
	// A file does not say which host it is for. Its sitemaps do, if they agree.
	own := hostOf(p.options.File)
	for host := range byHost {
		if own == "" && len(byHost) == 1 {
			own = host
		}
	}
	p.reportBlockers(byHost[own], func(e *engine, url string) *line {
		if l := e.blocker(url); l != nil && !e.shutOut {
			return l
		}
		return nil
	}, func(l *line, url string) *report {
		return p.report(blocksSitemap, "blocked", l, "rule", l.String(), "path", robots.Google.Path(url))
	})
}

func hostOf(address string) string {
	if u, err := url.Parse(address); err == nil {
		return strings.ToLower(u.Hostname())
	}
	return ""
}
