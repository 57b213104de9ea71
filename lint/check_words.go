package lint

import (
	"slices"
	"strings"
	"unicode"

	"github.com/robots/robots"
	"github.com/robots/robots/internal/ascii"
	"github.com/robots/robots/internal/pattern"
	"github.com/robots/robots/internal/scan"
)

// searchAudiences returns the audiences of the engines, each once.
func (p *pass) searchAudiences() (list []*audience) {
	for _, e := range p.engines {
		if e.audience != nil && !slices.Contains(list, e.audience) {
			list = append(list, e.audience)
		}
	}
	return list
}

// lowerCasePaths are folders that sites and their engines write in lower case.
var lowerCasePaths = strings.Fields(`admin administrator bitrix cart cgi-bin checkout login private search tmp
	wp-admin wp-content wp-includes wp-json wp-login.php`)

func foldCase(path string) string { return ascii.Escape(strings.ToLower(ascii.Unescape(path))) }

func isUsualPath(value string) bool {
	return slices.Contains(lowerCasePaths, strings.ToLower(strings.TrimRight(value[1:], "/*$")))
}

func isCapitalized(value string) bool {
	folder, _, _ := strings.Cut(strings.TrimPrefix(value, "/"), "/")
	return strings.HasPrefix(value, "/") && folder != strings.ToLower(folder)
}

// writesCapitals reports whether the site's own folders show that "/Search" is how it spells.
func writesCapitals(rules []*line) bool {
	count := 0
	for _, l := range rules {
		if isCapitalized(l.value) && !isUsualPath(l.value) {
			count++
		}
	}
	return count >= 3
}

func checkCase(p *pass) {
	told := map[*line]bool{}
	for _, a := range p.searchAudiences() {
		right := p.checkCaseOfURLs(a, told)
		if writesCapitals(a.rules) {
			continue
		}
		for _, l := range a.rules {
			if l.field != scan.Disallow || told[l] || right[l] || l.faulty || l.dead || !isCapitalized(l.value) || !isUsualPath(l.value) {
				continue
			}
			lower := strings.ToLower(l.value)
			if url := sample(lower); a.policy().Explain(url).Allowed {
				told[l] = true
				p.reportCase(a, "usual", l, url, lower)
			}
		}
	}
}

// checkCaseOfURLs reports the rules that miss a real URL by letter case, and returns those that hit one.
func (p *pass) checkCaseOfURLs(a *audience, told map[*line]bool) (right map[*line]bool) {
	if len(p.options.URLs) == 0 {
		return nil
	}
	right = map[*line]bool{}
	caseless := policyOf(a.policy().Dialect(), a.rules, func(l *line) string { return l.field.Name() + ": " + foldCase(l.value) })
	for _, url := range p.options.URLs {
		path := robots.Google.Path(url)
		actual, folded := a.policy().Explain(path), caseless.Explain(foldCase(path))
		if actual.Rule.Line > 0 {
			right[a.line(actual.Rule)] = true
		}
		if folded.Allowed == actual.Allowed || folded.Rule.Line == 0 {
			continue
		}
		if l := a.line(folded.Rule); !told[l] && !l.faulty && !pattern.Match(ascii.Escape(l.value), path) {
			told[l] = true
			p.reportCase(a, "real", l, url, respelled(l.value, path))
		}
	}
	return right
}

// respelled returns value in the letter case that path has.
func respelled(value, path string) string {
	value, anchored := strings.CutSuffix(value, "$")
	letters := []rune(ascii.Unescape(path))
	parts := strings.Split(ascii.Unescape(value), "*")
	for i, part := range parts {
		size := len([]rune(part))
		for at := 0; at+size <= len(letters); at++ {
			if found := string(letters[at : at+size]); strings.EqualFold(found, part) {
				parts[i], letters = found, letters[at+size:]
				break
			}
		}
	}
	value = ascii.Escape(strings.Join(parts, "*"))
	if anchored {
		value += "$"
	}
	return value
}

func (p *pass) reportCase(a *audience, variant string, l *line, url, meant string) {
	rule := l.field.Name() + ": " + meant
	r := p.report(caseMismatch, variant, l, "rule", l.String(), "path", ascii.Unescape(robots.Google.Path(url)), "meant", rule)
	r.shownBy(url).affects(a.labels()...)
	if !a.has(meant) {
		r.fixUnsafely(p.insertBelow(l, rule))
	}
}

// longerWords holds, for words that rules often end in, a common word that starts the same.
var longerWords = map[string]string{
	"account": "accounting", "ad": "advice", "api": "apiary", "app": "appliances", "auth": "authors", "basket": "basketball",
	"bin": "binoculars", "cart": "cartridges", "cat": "catalog", "comment": "commentary", "data": "database", "dev": "devices",
	"feed": "feedback", "go": "goods", "lib": "library", "log": "logistics", "mail": "mailboxes", "my": "mystery", "new": "news",
	"news": "newsletter", "old": "oldies", "order": "ordering-guide", "out": "outdoor", "print": "printers", "shop": "shopping",
	"tag": "tagine", "temp": "templates", "test": "testimonials",
}

func checkPrefixes(p *pass) {
	told := map[*line]bool{}
	p.reportBlockers(p.options.URLs, func(e *engine, url string) *line {
		if l := e.blocker(url); l != nil && splitsWord(l.value, robots.Google.Path(url)) {
			return l
		}
		return nil
	}, func(l *line, url string) *report {
		told[l] = true
		return p.reportPrefix("real", l, url).level(Warning)
	})
	for _, a := range p.searchAudiences() {
		for _, l := range a.rules {
			word, ok := longerWords[strings.TrimPrefix(l.value, "/")]
			if ok && !told[l] && l.field == scan.Disallow && !l.dead {
				if verdict := a.policy().Explain("/" + word); !verdict.Allowed && a.line(verdict.Rule) == l {
					told[l] = true
					p.reportPrefix("usual", l, "/"+word).shownBy("/" + word)
				}
			}
		}
	}
}

func (p *pass) reportPrefix(variant string, l *line, url string) *report {
	stem := strings.TrimRight(l.value, "*$/")
	if strings.Contains(stem, "*") {
		variant = "inside"
	}
	return p.report(prefixTrap, variant, l, "rule", l.String(), "path", ascii.Unescape(robots.Google.Path(url)), "stem", stem)
}

// splitsWord reports whether a rule matches path only by starting or ending inside a word.
func splitsWord(value, path string) bool {
	marked := strings.ReplaceAll(markWords(value), wordEnd+"*", "*") // a star after letters asks for longer words
	return pattern.Match(ascii.Unescape(value), ascii.Unescape(path)) && !pattern.Match(marked, markWords(path))
}

const wordStart, wordEnd = "\x02", "\x03"

func markWords(path string) string {
	var out strings.Builder
	inWord := false
	for _, r := range ascii.Unescape(path) {
		if letter := unicode.IsLetter(r); letter && !inWord {
			out.WriteString(wordStart)
		} else if inWord && !letter {
			out.WriteString(wordEnd)
		}
		inWord = unicode.IsLetter(r)
		out.WriteRune(r)
	}
	if inWord {
		out.WriteString(wordEnd)
	}
	return out.String()
}
