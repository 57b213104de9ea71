package lint

import "strings"

// A fixture is a file with one mistake, and the nearest file without it.
// In its texts " ¦ " is a line break, and "* ¦" at the start is "User-agent: *".
type fixture struct {
	message string // its key in lint.yaml: the check, then the variant
	level   Severity
	line    int
	url     string
	faulty  string
	clean   string
	fix     fixKind // unless none, the fix must turn faulty into clean
	urls    string  // of the site
}

type fixKind int

const (
	none fixKind = iota
	safe
	unsafe
)

func file(lines string) string {
	if strings.HasPrefix(lines, "* ¦") {
		lines = "User-agent: " + lines
	}
	return strings.NewReplacer(" ¦¦ ", "\n\n", " ¦ ", "\n").Replace(lines) + "\n"
}

var fixtures = []fixture{
	{"readers-disagree.defeated", Warning, 3, "/ru/page.html", "* ¦ Allow: /ru/ ¦ Disallow: /*.html$", "* ¦ Allow: /ru/*.html$ ¦ Allow: /ru/ ¦ Disallow: /*.html$", unsafe, ""},
	{"readers-disagree.defeated", Warning, 3, "/ru/old.html", "* ¦ Allow: /ru/ ¦ Disallow: /*old.html$", "* ¦ Allow: /ru/*old.html$ ¦ Allow: /ru/ ¦ Disallow: /*old.html$", unsafe, ""},
	{"readers-disagree.defeated-many", Warning, 4, "/ru/page.html", "* ¦ Allow: /ru/ ¦ Allow: /ua/ ¦ Disallow: /*.html$",
		"* ¦ Allow: /ru/*.html$ ¦ Allow: /ru/ ¦ Allow: /ua/*.html$ ¦ Allow: /ua/ ¦ Disallow: /*.html$", unsafe, ""},
	{"readers-disagree.length", Warning, 2, "/a", "* ¦ Disallow: /a$ ¦ Allow: /a", "* ¦ Disallow: /a/b$ ¦ Allow: /a", none, ""},
	{"readers-disagree.length", Info, 2, "/blog/page?sort", "* ¦ Disallow: /*?sort ¦ Allow: /blog/", "* ¦ Disallow: /*?sorting ¦ Allow: /blog/", none, ""},
	{"readers-disagree.length", Warning, 2, "/blog/a?sort=1", "* ¦ Disallow: /*?sort ¦ Allow: /blog/", "* ¦ Allow: /blog/*?sort ¦ Disallow: /*?sort ¦ Allow: /blog/", unsafe, "/blog/a?sort=1"},
	{"readers-disagree.empty", Warning, 3, "/", "User-agent: Yandex ¦ User-agent: Googlebot ¦ Disallow: ¦ Disallow: /", "User-agent: Yandex ¦ User-agent: Googlebot ¦ Disallow: /", unsafe, ""},
	{"readers-disagree.index", Warning, 2, "/d/", "* ¦ Allow: /d/index.html ¦ Disallow: /d/", "* ¦ Allow: /d/$ ¦ Allow: /d/index.html ¦ Disallow: /d/", none, ""},

	{"dead-rule.beaten", Warning, 3, "/a/", "* ¦ Allow: /a/ ¦ Disallow: /a/", "* ¦ Allow: /a/b ¦ Disallow: /a/", none, ""},
	{"dead-rule.repeat", Info, 3, "/a/", "* ¦ Disallow: /a/ ¦ Disallow: /a/", "* ¦ Disallow: /a/", safe, ""},
	{"dead-rule.covered", Info, 3, "/page.pdf", "* ¦ Disallow: *.pdf* ¦ Disallow: *.pdf", "* ¦ Disallow: *.pdf*", safe, ""},
	{"dead-rule.unrequested", Warning, 2, "", "* ¦ Disallow: /../a/", "* ¦ Disallow: /a/", none, ""},

	{"case-mismatch.usual", Warning, 2, "/admin/", "* ¦ Disallow: /Admin/", "* ¦ Disallow: /Admin/ ¦ Disallow: /admin/", unsafe, ""},
	{"case-mismatch.real", Warning, 2, "/drafts/a", "* ¦ Disallow: /Drafts/", "* ¦ Disallow: /Drafts/ ¦ Disallow: /drafts/", unsafe, "/drafts/a"},

	{"prefix-trap.usual", Info, 2, "/cartridges", "* ¦ Disallow: /cart", "* ¦ Disallow: /cart/", none, ""},
	{"prefix-trap.real", Warning, 2, "/penguins", "* ¦ Disallow: /pen", "* ¦ Disallow: /pen/", none, "/pen/1 /penguins"},
	{"prefix-trap.inside", Warning, 2, "/voice-recorder", "* ¦ Disallow: /*order", "* ¦ Disallow: /*/order", none, "/a/order /voice-recorder"},

	{"revealing-path.named", Warning, 2, "/files/users.sql", "* ¦ Disallow: /files/users.sql", "* ¦ Disallow: /*.sql$ ¦ Disallow: /wp-admin/", none, ""},
	{"revealing-path.named", Warning, 2, "/db_backup/", "* ¦ Disallow: /db_backup/", "* ¦ Disallow: /backup-cameras/", none, ""},

	{"blocks-site.closed", Warning, 2, "/", "* ¦ Disallow: /", "User-agent: GPTBot ¦ Disallow: /", none, ""},
	{"blocks-site.named", Warning, 2, "/", "User-agent: Yandex ¦ Disallow: /", "User-agent: Yandex ¦ Allow: /$ ¦ Disallow: /", none, ""},
	{"blocks-assets.usual", Warning, 2, "/css/style.css", "* ¦ Disallow: /css/", "* ¦ Allow: /css/*.css ¦ Disallow: /css/", none, ""},
	{"blocks-assets.real", Warning, 2, "/theme/a.js", "* ¦ Disallow: /theme/", "* ¦ Disallow: /theme/old/", none, "/theme/a.js"},
	{"blocks-sitemap.blocked", Warning, 2, "https://example.com/map.xml", "* ¦ Disallow: /*.xml$ ¦ Sitemap: https://example.com/map.xml",
		"* ¦ Allow: /map.xml ¦ Disallow: /*.xml$ ¦ Sitemap: https://example.com/map.xml", none, ""},

	{"rule-order.below", Info, 3, "/a/b/", "* ¦ Disallow: /a/ ¦ Allow: /a/b/", "* ¦ Allow: /a/b/ ¦ Disallow: /a/", safe, ""},
	{"group-order.below", Info, 4, "/", "* ¦ Disallow: /a/ ¦¦ User-agent: GPTBot ¦ Disallow: /", "User-agent: GPTBot ¦ Disallow: / ¦¦ User-agent: * ¦ Disallow: /a/", safe, ""},
	{"missing-blank-line.missing", Info, 3, "", "User-agent: GPTBot ¦ Disallow: / ¦ User-agent: * ¦ Disallow: /a/", "User-agent: GPTBot ¦ Disallow: / ¦¦ User-agent: * ¦ Disallow: /a/", safe, ""},
	{"blank-line-in-group.rules", Info, 2, "/a/", "* ¦¦ Disallow: /a/", "* ¦ Disallow: /a/", safe, ""},
	{"blank-line-in-group.names", Warning, 2, "/a/", "User-agent: Yandex ¦¦ User-agent: GPTBot ¦ Disallow: /a/", "User-agent: Yandex ¦ User-agent: GPTBot ¦ Disallow: /a/", unsafe, ""},
	{"blank-line-in-group.comment", Warning, 2, "/a/", "User-agent: Yandex ¦ # AI ¦ User-agent: GPTBot ¦ Disallow: /a/", "User-agent: Yandex ¦ User-agent: GPTBot # AI ¦ Disallow: /a/", none, ""},

	{"joined-groups.joined", Error, 1, "/", "User-agent: SemrushBot ¦ Crawl-delay: 5 ¦¦ User-agent: GPTBot ¦ Disallow: /",
		"User-agent: SemrushBot ¦ Crawl-delay: 5 ¦ Disallow: ¦¦ User-agent: GPTBot ¦ Disallow: /", unsafe, ""},
	{"group-drops-rules.drops", Warning, 1, "/a/", "User-agent: Googlebot ¦ Disallow: /b/ ¦¦ User-agent: * ¦ Disallow: /a/", "User-agent: Googlebot ¦ Disallow: ¦¦ User-agent: * ¦ Disallow: /a/", none, ""},
	{"rule-outside-group.stray", Error, 1, "/a/", "Disallow: /a/", "* ¦ Disallow: /a/", unsafe, ""},
	{"rule-outside-group.stray", Warning, 1, "", "Allow: /a/", "* ¦ Allow: /a/", unsafe, ""},

	{"bad-agent.empty", Warning, 1, "", "User-agent: ¦ Disallow: /a/", "* ¦ Disallow: /a/", none, ""},
	{"bad-agent.list", Warning, 1, "", "User-agent: GPTBot, CCBot ¦ Disallow: /", "User-agent: GPTBot ¦ User-agent: CCBot ¦ Disallow: /", unsafe, ""},
	{"bad-agent.cut", Warning, 1, "", "User-agent: Googlebot Image ¦ Disallow: /a/", "User-agent: Googlebot/2.1 ¦ Disallow: /a/", none, ""},
	{"bad-agent.header", Warning, 1, "", "User-agent: Mozilla/5.0 (compatible; AhrefsBot/7.0) ¦ Disallow: /", "User-agent: AhrefsBot ¦ Disallow: /", unsafe, ""},
	{"bad-agent.unknown-header", Warning, 1, "", "User-agent: Mozilla/4.0 (compatible; MSIE 4.0) ¦ Disallow: /", "User-agent: ExampleBot ¦ Disallow: /", none, ""},
	{"bad-agent.near-miss", Warning, 1, "", "User-agent: Goglebot ¦ Disallow: /a/", "User-agent: Googlebot ¦ Disallow: /a/", unsafe, ""},
	{"bad-agent.star", Warning, 1, "", "User-agent: *bot ¦ Disallow: /", "User-agent: Mediapartners-Google* ¦ Disallow:", none, ""},
	{"bad-agent.grammar", Warning, 1, "", "User-agent: Web2Reader ¦ Disallow: /", "User-agent: MJ12bot ¦ Disallow: /", none, ""},

	{"bad-pattern.start", Error, 2, "/admin/", "* ¦ Disallow: admin/", "* ¦ Disallow: /admin/", unsafe, ""},
	{"bad-pattern.start", Error, 2, "/page.pdf", "* ¦ Disallow: .pdf$", "* ¦ Disallow: /*.pdf$", unsafe, ""},
	{"bad-pattern.url", Error, 2, "/a/", "* ¦ Disallow: https://example.com/a/", "* ¦ Disallow: /a/", unsafe, ""},
	{"bad-pattern.no-path", Error, 2, "", "* ¦ Disallow: https://example.com/", "* ¦ Disallow:", none, ""},
	{"bad-pattern.several", Error, 2, "/a/", "* ¦ Disallow: /a/, /b/", "* ¦ Disallow: /a/ ¦ Disallow: /b/", unsafe, ""},
	{"bad-pattern.space", Error, 2, "/my%20files/", "* ¦ Disallow: /my files/", "* ¦ Disallow: /my%20files/", unsafe, ""},
	{"bad-pattern.stray-space", Error, 2, "", "* ¦ Disallow: / admin", "* ¦ Disallow: /admin # the panel", none, ""},
	{"bad-pattern.regex", Error, 2, "", `* ¦ Disallow: /*\.pdf`, "* ¦ Disallow: /*?ids[]=", none, ""},
	{"bad-pattern.regex", Warning, 2, "", "* ¦ Disallow: /page[0-9]", "* ¦ Disallow: /page_(old)", none, ""},
	{"bad-pattern.dollar", Error, 2, "", "* ¦ Disallow: /*.pdf$*", "* ¦ Disallow: /*.pdf$", none, ""},
	{"bad-pattern.escape", Error, 2, "", "* ¦ Disallow: /50%-off", "* ¦ Disallow: /50%25-off", none, ""},
	{"bad-pattern.fragment", Error, 2, "/", "* ¦ Disallow: /#top", "* ¦ Disallow: /a/ #top", none, ""},

	{"misspelled-field.forgiven", Error, 2, "/a/", "* ¦ Disalow: /a/", "* ¦ Disallow: /a/", unsafe, ""},
	{"misspelled-field.skipped", Error, 2, "/a/", "* ¦ Disallwo: /a/", "* ¦ Disallow: /a/", unsafe, ""},
	{"misspelled-field.skipped", Warning, 3, "", "User-agent: bingbot ¦ Disallow: /a/ ¦ Crawl delay: 5", "User-agent: bingbot ¦ Disallow: /a/ ¦ Crawl-delay: 5", unsafe, ""},
	{"missing-colon.forgiven", Error, 2, "/a/", "* ¦ Disallow /a/", "* ¦ Disallow: /a/", unsafe, ""},
	{"missing-colon.skipped", Error, 1, "", "Sitemap https://example.com/map.xml", "Sitemap: https://example.com/map.xml", unsafe, ""},
	{"run-on-line.line", Error, 1, "/a/", "User-agent: * Disallow: /a/", "* ¦ Disallow: /a/", unsafe, ""},
	{"run-on-line.comment", Error, 1, "/a/", "# Rules User-agent: * Disallow: /a/", "# Rules ¦ User-agent: * ¦ Disallow: /a/", unsafe, ""},

	{"unknown-field.meta", Warning, 2, "/a/", "* ¦ Noindex: /a/", "* ¦ # Noindex: /a/", none, ""},
	{"unknown-field.key", Warning, 2, "", "* ¦ Block: /a/", "* ¦ Content-Signal: search=yes", none, ""},
	{"unknown-field.sitemap", Warning, 1, "", "https://example.com/sitemap.xml", "Sitemap: https://example.com/sitemap.xml", unsafe, ""},
	{"unknown-field.junk", Warning, 2, "", "* ¦ Please be kind ¦ to our servers", "* ¦ # Please be kind", none, ""},
	{"ignored-field.other", Info, 2, "", "* ¦ Revisit-after: 7 days", "* ¦ Disallow:", none, ""},
	{"ignored-field.crawl-delay", Info, 2, "", "* ¦ Crawl-delay: 5", "User-agent: bingbot ¦ Crawl-delay: 5", none, ""},

	{"bad-value.sitemap", Warning, 1, "", "Sitemap: /map.xml", "Sitemap: https://example.com/map.xml", none, ""},
	{"bad-value.license", Warning, 1, "", "License: CC-BY", "License: https://example.com/license.xml", none, ""},
	{"bad-value.crawl-delay", Warning, 2, "", "User-agent: bingbot ¦ Crawl-delay: soon", "User-agent: bingbot ¦ Crawl-delay: 0.5", none, ""},
	{"bad-value.request-rate", Warning, 2, "", "* ¦ Request-rate: 10", "* ¦ Request-rate: 1/10s", none, ""},
	{"bad-value.visit-time", Warning, 2, "", "* ¦ Visit-time: night", "* ¦ Visit-time: 0100-0500", none, ""},
	{"bad-value.clean-param", Warning, 1, "", "Clean-param: sid /a?b", "Clean-param: sid&ref /a", none, ""},
	{"bad-value.content-signal", Warning, 2, "", "* ¦ Content-Signal: search", "* ¦ Content-Signal: search=yes", none, ""},
	{"bad-value.content-usage", Warning, 2, "", "* ¦ Content-Usage: Train-AI=n", "* ¦ Content-Usage: train-ai=n", none, ""},

	{"host-invalid.malformed", Warning, 1, "", "Host: example.com/shop", "Host: https://example.com", none, ""},
	{"host-invalid.conflict", Warning, 2, "", "Host: example.com ¦ Host: example.org", "Host: example.com", none, ""},
	{"host-invalid.repeat", Warning, 2, "", "Host: example.com ¦ Host: example.com", "Host: example.com", safe, ""},
	{"host-position.above", Info, 2, "", "* ¦ Host: example.com ¦ Disallow: /a/", "* ¦ Disallow: /a/ ¦ Host: example.com", safe, ""},
	{"host-retired.retired", Info, 1, "", "Host: example.com", "# Host: example.com", none, ""},

	{"encoding.invisible", Error, 2, "/a/", "* ¦ Disallow:\u00a0/a/", "* ¦ Disallow: /a/", unsafe, ""},
	{"encoding.look-alike", Error, 2, "/a/", "* ¦ Disаllow: /a/", "* ¦ Disallow: /a/", unsafe, ""},
	{"encoding.look-alike", Warning, 2, "/cart/", "* ¦ Disallow: /сart/", "* ¦ Disallow: /cart/", unsafe, ""},
	{"encoding.windows-1251", Error, 2, "/%D1%87%D0%B0%D0%B9", "* ¦ Disallow: /\xf7\xe0\xe9", "* ¦ Disallow: /%D1%87%D0%B0%D0%B9", unsafe, ""},
	{"encoding.not-utf-8", Error, 2, "", "* ¦ Disallow: /caf\xe9", "* ¦ Disallow: /a # caf\xe9", none, ""},
	{"encoding.raw", Warning, 2, "/%D1%87%D0%B0%D0%B9", "* ¦ Disallow: /чай", "* ¦ Disallow: /%D1%87%D0%B0%D0%B9", unsafe, ""},
	{"encoding.raw-sitemap", Warning, 1, "", "Sitemap: https://пример.рф/map.xml", "Sitemap: https://xn--e1afmkfd.xn--p1ai/map.xml", unsafe, ""},

	{"not-robots-txt.html", Error, 0, "", "<!DOCTYPE html> ¦ <p>Not found: /robots.txt", "# <html>", none, ""},
	{"not-robots-txt.markup", Error, 0, "", "<pre> ¦ User-agent: * ¦ Disallow: /a/</pre>", "* ¦ Disallow: /a/", none, ""},
	{"not-robots-txt.rtf", Error, 0, "", `{\rtf1\ansi User-agent: *\par}`, "* ¦ Disallow:", none, ""},
	{"not-robots-txt.binary", Error, 0, "", "\x1f\x8b\x08\x00\x00\x00\x00\x00\x00\x03", "# \x01", none, ""},
	{"not-robots-txt.text", Error, 1, "", "404 Not Found ¦ nginx", "", none, ""},

	{"too-large.file", Error, 0, "", strings.Repeat("#", 500<<10), strings.Repeat("#", 500<<10-1), none, ""},
	{"too-large.line", Error, 2, "", "* ¦ Disallow: /" + strings.Repeat("a", 17000), "* ¦ Disallow: /a #" + strings.Repeat("a", 17000), none, ""},
	{"too-large.rule", Warning, 2, "", "* ¦ Disallow: /" + strings.Repeat("a", 1024), "* ¦ Disallow: /" + strings.Repeat("a", 1023), none, ""},
	{"too-large.many-rules", Warning, 2050, "", anyRobot + numbered(2049, "Disallow: /%d/\n"), anyRobot + numbered(2048, "Disallow: /%d/\n"), none, ""},
	{"too-large.rules", Error, 0, "/0/", anyRobot + numbered(10000, "Disallow: /%d/\n"), "User-agent: GPTBot\n" + numbered(10000, "Disallow: /%d/\n"), none, ""},
}
