package meta

import (
	"bytes"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// A scanner follows just enough of HTML's tree construction to know where each token stands.
type scanner struct {
	page   *Page
	tokens *html.Tokenizer
	visit  func(Text)
	xhtml  bool

	line      int       // on which the current token starts
	rawText   atom.Atom // the element, such as <script>, whose content is the next token
	templates int       // open <template> elements
	foreign   int       // open <svg> and <math> elements
	noscript  bool
	tagBytes  int // of content in robots tags so far

	noSnippet      atom.Atom // the element that has data-nosnippet
	noSnippetDepth int       // open elements of its kind, from it inwards
}

const (
	space = " \t\n\f\r"
	bom   = "\uFEFF"
)

func (s *scanner) run() error {
	s.line = 1
	for first := true; ; first = false {
		kind := s.tokens.Next()
		raw := s.tokens.Raw()
		lines := countLines(raw) // now, since the tokenizer decodes in place
		within := s.rawText
		s.rawText = 0
		switch kind {
		case html.ErrorToken:
			return s.tokens.Err()
		case html.TextToken:
			s.text(raw, within, first)
		case html.StartTagToken, html.SelfClosingTagToken:
			s.open(raw, kind == html.SelfClosingTagToken)
		case html.EndTagToken:
			s.close(raw)
		case html.CommentToken:
			s.comment(raw)
		}
		s.line += lines
	}
}

// countLines counts line ends: LF, CRLF or CR.
func countLines(text []byte) int {
	lines := bytes.Count(text, []byte("\n"))
	if bytes.IndexByte(text, '\r') >= 0 {
		lines += bytes.Count(text, []byte("\r")) - bytes.Count(text, []byte("\r\n"))
	}
	return lines
}

// element returns the name at the start of tag, in lower case, and its atom.
// Unlike the tokenizer's TagName it allocates nothing.
func element(tag []byte, buffer *[32]byte) ([]byte, atom.Atom) {
	name := buffer[:0]
	for _, c := range tag {
		if c <= ' ' || c == '/' || c == '>' || len(name) == len(buffer) {
			break
		}
		if 'A' <= c && c <= 'Z' {
			c += 'a' - 'A'
		}
		name = append(name, c)
	}
	return name, atom.Lookup(name)
}

func (s *scanner) text(raw []byte, within atom.Atom, first bool) {
	if s.templates > 0 {
		return
	}
	if within == atom.Title && s.page.Title == "" && s.foreign == 0 {
		s.page.Title = strings.Join(strings.Fields(string(s.tokens.Text())), " ")
	}
	if within != 0 || !s.inHead() && s.visit == nil {
		return
	}
	skip := 0
	if first && bytes.HasPrefix(raw, []byte(bom)) {
		skip = len(bom)
	}
	rest := bytes.TrimLeft(raw[skip:], space)
	if len(rest) == 0 {
		return
	}
	if s.inHead() && !s.noscript {
		s.page.Body.Line = s.line + countLines(raw[:len(raw)-len(rest)])
	}
	if s.visit != nil {
		s.visit(Text{s.tokens.Text()[skip:], isOpen(s.page.NoIndex), isOpen(s.page.NoSnippet)})
	}
}

func (s *scanner) inHead() bool { return s.page.Body.Line == 0 }

func (s *scanner) open(raw []byte, selfClosing bool) {
	var buffer [32]byte
	name, a := element(raw[len("<"):], &buffer)
	empty := selfClosing && (s.xhtml || s.foreign > 0 || a == atom.Svg || a == atom.Math)
	if empty {
		s.tokens.NextIsNotRawText()
	} else {
		s.enter(a)
	}
	if s.templates > 0 {
		return
	}
	// Whatever <noscript> holds, it does not end the head for a robot that runs scripts.
	if s.inHead() && !mayPrecedeBody(a) && (!s.noscript || a == atom.Body) {
		s.page.Body = Opening{string(name), s.line}
	}
	switch a {
	case atom.Meta, atom.Link, atom.Base, atom.A, atom.Area, atom.Frame, atom.Iframe, atom.Script:
		s.collect(a)
	case atom.Span, atom.Div, atom.Section:
		if !empty {
			s.openNoSnippet(a, raw)
		}
	case 0:
		if string(name) == "noindex" && !empty {
			s.openSpan(&s.page.NoIndex)
		}
	}
}

// enter notes an element that changes how its content is read.
func (s *scanner) enter(a atom.Atom) {
	switch a {
	case atom.Script, atom.Style, atom.Title, atom.Textarea, atom.Iframe, atom.Noembed:
		s.rawText = a
	case atom.Noscript:
		s.noscript = true
		s.tokens.NextIsNotRawText()
	case atom.Noframes:
		s.tokens.NextIsNotRawText()
	case atom.Template:
		s.templates++
	case atom.Svg, atom.Math:
		s.foreign++
	}
}

// mayPrecedeBody follows the insertion modes "in head" and "after head" of the HTML standard.
func mayPrecedeBody(a atom.Atom) bool {
	switch a {
	case atom.Html, atom.Head, atom.Base, atom.Basefont, atom.Bgsound, atom.Link, atom.Meta,
		atom.Title, atom.Noscript, atom.Noframes, atom.Style, atom.Script, atom.Template:
		return true
	}
	return false
}

func (s *scanner) close(raw []byte) {
	var buffer [32]byte
	switch name, a := element(raw[len("</"):], &buffer); {
	case a == atom.Template:
		s.templates = max(0, s.templates-1)
	case a == atom.Svg || a == atom.Math:
		s.foreign = max(0, s.foreign-1)
	case a == atom.Noscript:
		s.noscript = false
	case s.templates > 0:
	case string(name) == "noindex":
		s.closeSpan(s.page.NoIndex)
	case a == s.noSnippet && s.noSnippetDepth > 0:
		if s.noSnippetDepth--; s.noSnippetDepth == 0 {
			s.closeSpan(s.page.NoSnippet)
		}
	}
}

func (s *scanner) comment(raw []byte) {
	switch text := bytes.Trim(raw, "<!->"+space); {
	case s.templates > 0:
	case bytes.EqualFold(text, []byte("noindex")):
		s.openSpan(&s.page.NoIndex)
	case bytes.EqualFold(text, []byte("/noindex")):
		s.closeSpan(s.page.NoIndex)
	}
}

func (s *scanner) openNoSnippet(a atom.Atom, raw []byte) {
	if s.noSnippetDepth > 0 {
		if a == s.noSnippet {
			s.noSnippetDepth++
		}
		return
	}
	// Attributes are dear to read, and these elements are the commonest.
	hinted := bytes.Contains(raw, []byte("-n")) || bytes.Contains(raw, []byte("-N"))
	if hinted && s.attributes().noSnippet {
		s.noSnippet, s.noSnippetDepth = a, 1
		s.openSpan(&s.page.NoSnippet)
	}
}

func isOpen(spans []Span) bool { return len(spans) > 0 && spans[len(spans)-1].End == 0 }

// openSpan starts a span unless one is open: Yandex ignores nesting.
func (s *scanner) openSpan(spans *[]Span) {
	if !isOpen(*spans) {
		*spans = append(*spans, Span{Start: s.line})
	}
}

func (s *scanner) closeSpan(spans []Span) {
	if isOpen(spans) {
		spans[len(spans)-1].End = s.line
	}
}
