package meta

import (
	"errors"
	"io"
	"strings"
	"time"

	"golang.org/x/net/html"
)

// Past these limits a page is [Page.Truncated].
const (
	MaxSize = 15 << 20 // bytes
	MaxTags = 1000     // robots tags, with 256 KiB of content in all

	maxTagBytes = 256 << 10
)

// A Page is what an HTML document says to robots. Addresses are as written,
// with entities decoded: resolve them against Base, and that against the page's
// own. What stands in a comment or a <template> does not count.
type Page struct {
	Charset   string // its WHATWG name, such as "windows-1251"; all text here is in UTF-8
	Title     string
	Base      string // the first <base href>
	Canonical string // the first <link rel="canonical"> in <head>, the only place where it counts
	Refresh   Refresh

	Tags        []Tag
	Links       []Link // <a>, <area>, <frame> and <iframe>, in order
	Stylesheets []string
	Scripts     []string
	Alternates  []Alternate

	NoIndex   []Span // <noindex> or <!--noindex-->: text that Yandex leaves out. Links in it still count
	NoSnippet []Span // data-nosnippet: text that Google and Bing keep out of excerpts

	Body      Opening
	Truncated bool
}

// A Link leads to another page.
type Link struct {
	URL  string
	Line int
	Rel  Rel
}

// Rel is the set of rel values by which a page disowns a link. A link to follow has none.
type Rel uint8

// The rel values.
const (
	RelNoFollow Rel = 1 << iota
	RelUGC
	RelSponsored
)

// An Alternate is a <link rel="alternate" hreflang>: the page in another language.
type Alternate struct{ Lang, URL string }

// A Refresh is a <meta http-equiv="refresh"> that names an address. Otherwise it is zero.
type Refresh struct {
	URL   string
	Delay time.Duration
	Line  int
}

// A Span is a range of lines. If it is never closed, End is zero and it runs to the end of the page.
type Span struct{ Start, End int }

// An Opening is what begins a page's body. Any text or element that may not
// stand in <head> does so, even before </head>.
type Opening struct {
	Element string // such as "body" or "div"; empty for text
	Line    int    // zero if the page has no body
}

// Text is a run of a page's visible text, between two tags.
type Text struct {
	Bytes     []byte // with entities decoded; valid only during the call
	NoIndex   bool   // inside one of [Page.NoIndex]
	NoSnippet bool   // inside one of [Page.NoSnippet]
}

// Read reads an HTML page. Its charset is found as a browser finds it: from a
// byte order mark, else contentType (which may be empty), else a <meta> in the
// head or the first 1,024 bytes. The only errors are those of r, and come with a
// page that holds what was understood until then.
func Read(r io.Reader, contentType string) (*Page, error) { return ReadText(r, contentType, nil) }

// ReadText is [Read], and also hands visit each run of the body's text that is not blank.
func ReadText(r io.Reader, contentType string, visit func(Text)) (*Page, error) {
	limited := &io.LimitedReader{R: r, N: MaxSize + 1}
	decoded, name, err := decode(limited, contentType)
	if err != nil {
		return &Page{}, err
	}
	s := scanner{
		page:   &Page{Charset: name},
		tokens: html.NewTokenizer(decoded),
		visit:  visit,
		xhtml:  strings.Contains(contentType, "xhtml"),
	}
	err = s.run()
	s.page.Truncated = s.page.Truncated || limited.N == 0
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return s.page, err
}
