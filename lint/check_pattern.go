package lint

import (
	"regexp"
	"slices"
	"strings"

	"github.com/robots/robots"
	"github.com/robots/robots/internal/ascii"
	"github.com/robots/robots/internal/glob"
)

var (
	fullURL   = regexp.MustCompile(`(?i)^(https?://|www\.|[a-z0-9.-]+\.(com|org|net|edu|gov|ru)/)`)
	pathGap   = regexp.MustCompile(`(\s*[,;]\s*|\s+)[/*]`)
	badEscape = regexp.MustCompile(`%([^0-9A-Fa-f*$]|[0-9A-Fa-f][^0-9A-Fa-f*$])`)
	parameter = regexp.MustCompile(`^[\w-]+=`)
	extension = regexp.MustCompile(`^\.(?i:php|html?|aspx?|jsp|pdf|docx?|xlsx?|jpe?g|png|gif|js|css|xml|json|txt|zip|swf)\$?$`)
)

func checkPattern(p *pass, l *line) {
	value := l.value
	if !l.field.IsRule() || value == "" {
		return
	}
	switch _, end := l.valueSpan(); {
	case value[0] != '/' && value[0] != '*':
		checkPatternStart(p, l)
	case strings.ContainsAny(value, " \t"):
		checkPatternSpace(p, l)
	case strings.HasPrefix(l.Text[end:], "#") && !strings.HasPrefix(l.Text[end:], "# "):
		checkFragment(p, l)
	case strings.ContainsAny(strings.TrimSuffix(value, "$"), `^\([%$`):
		checkPatternSyntax(p, l)
	}
}

func checkPatternSyntax(p *pass, l *line) {
	value, from := l.value, l.written.ValueAt
	if found := glob.RegexSyntax.FindStringIndex(value); found != nil {
		r := p.fault(badPattern, "regex", l, "syntax", value[found[0]:found[1]]).mark(from+found[0], from+found[1])
		if value[found[0]] == '[' {
			r.level(Warning) // Shopify's own file has one, which no owner can be blamed for
		}
	} else if at := strings.IndexByte(value, '$'); at >= 0 && at < len(value)-1 {
		r := p.fault(badPattern, "dollar", l).mark(from+at, from+at+1)
		if !strings.Contains("*/$?", value[at+1:at+2]) {
			r.level(Warning) // as in /$metadata, it may be meant literally
		}
	} else if found := badEscape.FindStringIndex(value); found != nil {
		p.fault(badPattern, "escape", l).mark(from+found[0], from+found[1])
	}
}

func checkPatternStart(p *pass, l *line) {
	variant, meant := "start", "/"+strings.TrimPrefix(l.value, "./")
	switch value := l.value; {
	case fullURL.MatchString(value):
		variant, meant = "url", robots.Google.Path(value)
	case value[0] == '^':
		meant = "/" + strings.TrimPrefix(value[1:], "/")
	case value[0] == '?' || value[0] == '&' || extension.MatchString(value) || parameter.MatchString(value):
		meant = "/*" + value
	case strings.IndexByte(`"'`, value[0]) >= 0:
		meant = "/" + strings.TrimPrefix(strings.Trim(value, `"'`), "/")
	case value[0] == '\\':
		meant = strings.ReplaceAll(value, `\`, "/")
	}
	l.void = true
	// No guess may close a whole site, or turn words into a rule.
	if matchesAll(meant) || strings.ContainsAny(meant, " \t:") || strings.HasPrefix(meant, "//") || strings.HasPrefix(meant, "/..") {
		p.fault(badPattern, "no-path", l)
		return
	}
	p.fault(badPattern, variant, l, "meant", meant).shownBy(sample(meant)).replaceMarked(meant)
}

func checkPatternSpace(p *pass, l *line) {
	l.void = true
	paths := strings.Fields(pathGap.ReplaceAllStringFunc(l.value, func(gap string) string { return " " + gap[len(gap)-1:] }))
	switch notPath := func(path string) bool { return path[0] != '/' && path[0] != '*' }; {
	case slices.ContainsFunc(paths, matchesAll):
		p.fault(badPattern, "stray-space", l)
	case slices.ContainsFunc(paths, notPath):
		meant := ascii.Escape(l.value)
		p.fault(badPattern, "space", l, "meant", meant).shownBy(sample(meant)).replaceMarked(meant)
	default:
		p.fault(badPattern, "several", l).shownBy(sample(paths[0])).
			replaceMarked(strings.Join(paths, p.lineBreak(l)+l.field.Name()+": "))
	}
}

// checkFragment finds a rule that "#" cuts short, as "Disallow: /#top" closes a whole site.
func checkFragment(p *pass, l *line) {
	_, end := l.valueSpan()
	r := p.fault(badPattern, "fragment", l, "rule", l.String()).mark(end, len(l.Text)).shownBy(l.sample())
	l.void = matchesAll(l.value)
	if !l.void {
		r.level(Warning)
	}
}

var (
	secretFile = regexp.MustCompile(`(?i)[^/*]\.(sql|sqlite3?|mdb|bak|dump|pem|key|pfx|p12|kdbx)(\.(gz|zip|bz2))?\$?$|` +
		`/(\.env|\.htpasswd|id_rsa|passwords?\.(txt|csv|xlsx?))\$?$`)
	secretFolder = regexp.MustCompile(`(?i)/_*((db|sql|mysql|site|database)[-_]?)?(backups?|dumps?|secrets?)` +
		`([-_]?(\d[\d_-]*|db|sql|admin|panel|area|keys?|login|page))*(/|\$?$|\.(zip|tar|tgz|gz|rar|7z))`)
	secretHints = strings.Fields("backup dump secret .sql .mdb .bak .pem .key .pfx .p12 .kdbx .env .htpasswd id_rsa password")
)

func checkRevealing(p *pass) {
	seen := map[string]bool{}
	for _, g := range p.groups {
		for _, l := range g.rules {
			lower := strings.ToLower(l.value)
			if l.void || seen[lower] || !slices.ContainsFunc(secretHints, func(hint string) bool { return strings.Contains(lower, hint) }) {
				continue
			}
			seen[lower] = true
			// A star before the name guards against a kind of file, and tells of none.
			named := !strings.Contains(strings.TrimRight(l.value, "*$"), "*")
			isPublic := strings.HasSuffix(lower, "cert.pem")
			if named && !isPublic && (secretFile.MatchString(l.value) || secretFolder.MatchString(l.value)) {
				p.report(revealingPath, "named", l, "path", l.value).shownBy(l.sample())
			}
		}
	}
}
