package meta

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/net/html/atom"

	"github.com/robots/robots/agents"
	"github.com/robots/robots/internal/suggest"
)

// attributes are those of the current element that matter here, without surrounding space.
type attributes struct {
	href, src, rel, hreflang           string
	name, property, httpEquiv, content string
	noSnippet                          bool
}

func (s *scanner) attributes() (a attributes) {
	for more := true; more; {
		var key, value []byte
		key, value, more = s.tokens.TagAttr()
		value = bytes.Trim(value, space)
		switch string(key) {
		case "href":
			a.href = string(value)
		case "src":
			a.src = string(value)
		case "rel":
			a.rel = strings.ToLower(string(value))
		case "hreflang":
			a.hreflang = string(value)
		case "name":
			a.name = strings.ToLower(string(value))
		case "property":
			a.property = strings.ToLower(string(value))
		case "http-equiv":
			a.httpEquiv = strings.ToLower(string(value))
		case "content":
			a.content = string(value)
		case "data-nosnippet":
			a.noSnippet = true
		}
	}
	return a
}

// hasRel also splits at commas, as Google does.
func (a *attributes) hasRel(want string) bool {
	for value := range strings.FieldsFuncSeq(a.rel, func(c rune) bool { return c <= ' ' || c == ',' }) {
		if value == want {
			return true
		}
	}
	return false
}

func (s *scanner) collect(element atom.Atom) {
	a, page := s.attributes(), s.page
	switch element {
	case atom.A, atom.Area:
		s.anchor(a.href, &a)
	case atom.Frame, atom.Iframe:
		s.anchor(a.src, &a)
	case atom.Script:
		if a.src != "" {
			page.Scripts = append(page.Scripts, a.src)
		}
	case atom.Base:
		if page.Base == "" {
			page.Base = a.href
		}
	case atom.Link:
		s.link(&a)
	case atom.Meta:
		s.meta(&a)
	}
}

func (s *scanner) anchor(url string, a *attributes) {
	if url == "" {
		return
	}
	link := Link{URL: url, Line: s.line}
	for bit, value := range [...]string{"nofollow", "ugc", "sponsored"} {
		if a.hasRel(value) {
			link.Rel |= RelNoFollow << bit
		}
	}
	s.page.Links = append(s.page.Links, link)
}

func (s *scanner) link(a *attributes) {
	switch page := s.page; {
	case a.href == "":
	case a.hasRel("stylesheet"):
		page.Stylesheets = append(page.Stylesheets, a.href)
	case a.hasRel("alternate") && a.hreflang != "":
		page.Alternates = append(page.Alternates, Alternate{a.hreflang, a.href})
	case a.hasRel("canonical") && page.Canonical == "" && s.inHead():
		page.Canonical = a.href
	}
}

func (s *scanner) meta(a *attributes) {
	if a.httpEquiv == "refresh" && s.page.Refresh.URL == "" && !s.noscript {
		s.page.Refresh = parseRefresh(a.content, s.line)
	}
	if s.page.Truncated {
		return
	}
	tag, ok := robotsTag(a, s.line)
	if !ok {
		return
	}
	s.tagBytes += len(tag.Content)
	if s.page.Truncated = len(s.page.Tags) == MaxTags || s.tagBytes > maxTagBytes; !s.page.Truncated {
		tag.OutsideHead = !s.inHead()
		s.page.Tags = append(s.page.Tags, tag)
	}
}

// commonNames are the names that a misspelt one is compared with.
var commonNames = []string{Everyone, "googlebot", "yandex", "bingbot"}

// robotsTag returns the tag if it speaks to robots, or was meant to.
func robotsTag(a *attributes, line int) (Tag, bool) {
	source := Source{a.name, line}
	misnamed := func(attribute, value, meant string) (Tag, bool) {
		fault := Fault{BadName, attribute + `="` + value + `"`, `name="` + meant + `"`}
		return Tag{Source: source, Content: a.content, Faults: []Fault{fault}}, true
	}
	switch {
	case slices.Contains(commonNames, a.name):
		return parse(source, a.content)[0], true
	case a.httpEquiv == Everyone || a.httpEquiv == "x-robots-tag":
		return misnamed("http-equiv", a.httpEquiv, Everyone)
	case a.property == Everyone:
		return misnamed("property", a.property, Everyone)
	case a.name == "x-robots-tag":
		return misnamed("name", a.name, Everyone)
	case a.name == "" || !speaksToRobot(a.name, a.content):
		return Tag{}, false
	}

	tag := parse(source, a.content)[0]
	if meant, ok := suggest.Closest(a.name, commonNames); ok && !isCatalogued(a.name) {
		tag.Faults = []Fault{{BadName, `name="` + a.name + `"`, `name="` + meant + `"`}}
	}
	return tag, true
}

// speaksToRobot judges a tag with an uncommon name. Any name may be some robot's,
// but many other tags have the content "none" or "all", and google-site-verification
// is the name of both a robot and a tag that holds a key.
func speaksToRobot(name, content string) bool {
	first := Name(strings.ToLower(content[:strings.IndexAny(content+",", ",;:"+space)]))
	isDirective := slices.Contains(names, first)
	if catalogued, saysBot := isCatalogued(name), strings.Contains(name, "bot"); catalogued || saysBot {
		return catalogued && saysBot || isDirective || nearest(first) != ""
	}
	return isDirective && !first.Permits() && first != None
}

func isCatalogued(name string) bool {
	_, ok := agents.Lookup(name)
	return ok
}

// parseRefresh reads content such as "0; url='/new'" (HTML, "shared declarative refresh steps").
func parseRefresh(content string, line int) Refresh {
	end := strings.IndexAny(content, ";,"+space)
	if end <= 0 || strings.Trim(content[:end], "0123456789.") != "" {
		return Refresh{}
	}
	whole, _, _ := strings.Cut(content[:end], ".")
	seconds, _ := strconv.ParseUint(whole, 10, 32)

	url := strings.TrimLeft(content[end:], ";,"+space)
	if key, value, ok := strings.Cut(url, "="); ok && strings.EqualFold(strings.TrimSpace(key), "url") {
		url = strings.TrimLeft(value, space)
	}
	if url != "" && (url[0] == '"' || url[0] == '\'') {
		url, _, _ = strings.Cut(url[1:], url[:1])
	}
	if url == "" {
		return Refresh{}
	}
	return Refresh{url, time.Duration(seconds) * time.Second, line}
}

// HeaderRefresh reads the value of a Refresh header, which means what the tag does. Its Line is zero.
func HeaderRefresh(value string) Refresh { return parseRefresh(value, 0) }
