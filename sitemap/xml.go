package sitemap

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"
)

// A layout says where one XML format keeps its entries.
type layout struct {
	root, entry   string
	depth         int // of an entry; the root's is 1
	url, modified string
}

var layouts = []layout{
	{"urlset", "url", 2, "loc", "lastmod"},
	{"sitemapindex", "sitemap", 2, "loc", "lastmod"},
	{"rss", "item", 3, "link", "pubDate"},
	{"feed", "entry", 2, "link", "updated"},
}

const maxDepth = 32

// An xmlFile reads the part of XML that sitemaps use. Package encoding/xml is
// several times slower, and gives up at the bare "&" that many sitemaps hold.
type xmlFile struct {
	*file
	layout layout
	prefix string // the root's, such as "sm:"; elements with another, such as image:loc, are extensions
	closed bool   // the root element has ended

	names  []byte // of the open elements, end to end
	starts []int  // of each in names
	long   []byte // holds what outgrows the reader's buffer

	inEntry   bool
	entry     Entry
	field     *string // of entry, while its element is open
	value     []byte  // its text so far
	ampersand bool    // ErrAmpersand has been reported
}

func (f *file) readXML(start []byte) error {
	if declaration, _, ok := bytes.Cut(bytes.TrimSpace(start), []byte("?>")); ok && bytes.HasPrefix(declaration, []byte("<?xml")) {
		// A declaration that can be read here is in UTF-8 already if it names any UTF.
		if label := attribute(declaration, "encoding"); label != nil && !bytes.HasPrefix(bytes.ToLower(label), []byte("utf")) {
			encoding, err := htmlindex.Get(string(label))
			if err != nil {
				return fmt.Errorf("%w: unknown encoding %.40q", ErrSyntax, label)
			}
			f.in = bufio.NewReaderSize(encoding.NewDecoder().Reader(f.in), maxValue)
		}
	}
	x := xmlFile{file: f}
	for !x.stopped && !x.closed {
		err := x.next()
		switch {
		case errors.Is(err, io.EOF) && len(x.starts) == 0:
			return fmt.Errorf("%w: it has no root element", ErrNotSitemap)
		case errors.Is(err, io.EOF):
			return fmt.Errorf("%w: the file ends inside <%.40s>", ErrSyntax, x.innermost())
		case err != nil:
			return err
		}
	}
	return x.finish()
}

// finish reads on to the end, where gzip keeps its checksum, and refuses a second document.
func (x *xmlFile) finish() error {
	for !x.stopped {
		if err := x.next(); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return err
		}
	}
	return nil
}

// next reads text and the markup after it.
func (x *xmlFile) next() error {
	text, err := x.until('<', nil)
	if err != nil {
		return err
	}
	if x.field != nil {
		x.value = x.unescape(x.value, text[:len(text)-1])
	}
	markup, err := x.until('>', nil)
	for err == nil && !isComplete(markup) {
		markup, err = x.until('>', markup)
	}
	if err != nil {
		return err
	}
	markup = markup[:len(markup)-1]

	switch {
	case len(x.value) > maxValue:
		return fmt.Errorf("%w: <%.40s> holds more than 64 KiB", ErrSyntax, x.innermost())
	case len(markup) == 0:
		return fmt.Errorf("%w: a tag has no name", ErrSyntax)
	case markup[0] == '/':
		return x.close(bytes.TrimSpace(markup[1:]))
	case markup[0] != '!' && markup[0] != '?':
		return x.open(markup)
	case x.field != nil && bytes.HasPrefix(markup, []byte(cdata)):
		x.value = append(x.value, markup[len(cdata):len(markup)-len("]]")]...)
	}
	return nil
}

const cdata = "![CDATA["

// isComplete reports whether the ">" that ends markup closes it.
func isComplete(markup []byte) bool {
	switch markup[0] {
	case '/':
		return true
	case '?':
		return bytes.HasSuffix(markup, []byte("?>"))
	case '!':
		if bytes.HasPrefix(markup, []byte("!--")) {
			return bytes.HasSuffix(markup[len("!--"):], []byte("-->"))
		}
		return !bytes.HasPrefix(markup, []byte(cdata)) || bytes.HasSuffix(markup, []byte("]]>"))
	}
	// A tag is scanned again for each ">" in a quoted value, so a long one is taken as it is.
	for rest := markup; len(markup) < 4096; {
		i := bytes.IndexByte(rest, '=')
		if i < 0 {
			break
		}
		if rest = bytes.TrimSpace(rest[i+1:]); rest[0] == '"' || rest[0] == '\'' {
			end := bytes.IndexByte(rest[1:], rest[0])
			if end < 0 {
				return false
			}
			rest = rest[end+2:]
		}
	}
	return true
}

// maxToken bounds a run of text, a comment or a CDATA section. Feeds hold whole articles.
const maxToken = 4 << 20

// until returns before and then the input up to and including delimiter. The result lasts until the next call.
func (x *xmlFile) until(delimiter byte, before []byte) ([]byte, error) {
	for {
		if len(before) > 0 && (len(x.long) == 0 || &before[0] != &x.long[0]) {
			x.long = append(x.long[:0], before...)
		}
		chunk, err := x.in.ReadSlice(delimiter)
		x.line += bytes.Count(chunk, []byte("\n"))
		if len(before) > 0 {
			x.long = append(x.long, chunk...)
			chunk = x.long
		}
		if len(chunk) > maxToken {
			return nil, fmt.Errorf("%w: a tag or text is longer than 4 MiB", ErrSyntax)
		}
		if err != bufio.ErrBufferFull { //nolint:errorlint // never wrapped, and this is the inner loop
			return chunk, err
		}
		before = chunk
	}
}

func (x *xmlFile) innermost() []byte { return x.names[x.starts[len(x.starts)-1]:] }

// is reports whether name is the sitemap's own element local.
func (x *xmlFile) is(name []byte, local string) bool {
	return len(name) == len(x.prefix)+len(local) && string(name[len(x.prefix):]) == local && string(name[:len(x.prefix)]) == x.prefix
}

func (x *xmlFile) open(tag []byte) error {
	name := tag
	for i, c := range tag {
		if c <= ' ' || c == '/' {
			name = tag[:i]
			break
		}
	}
	x.starts = append(x.starts, len(x.names))
	x.names = append(x.names, name...)

	switch depth := len(x.starts); {
	case x.closed:
		return fmt.Errorf("%w: <%.40s> follows the end of the document", ErrSyntax, name)
	case depth > maxDepth || len(x.names) > maxValue:
		return fmt.Errorf("%w: elements are nested too deeply", ErrSyntax)
	case depth == 1:
		if err := x.chooseLayout(string(name)); err != nil {
			return err
		}
	case depth == x.layout.depth && x.is(name, x.layout.entry):
		x.inEntry, x.entry = true, Entry{Index: x.layout.entry == "sitemap", Line: x.line}
	case depth == 2 && x.layout.url == "loc" && (x.is(name, "url") || x.is(name, "sitemap") || x.is(name, "loc")):
		return fmt.Errorf("%w: <%s> holds <%s> where <%s> belongs", ErrSyntax, x.layout.root, name, x.layout.entry)
	case depth == x.layout.depth+1 && x.inEntry:
		x.openField(name, tag)
	}
	if tag[len(tag)-1] == '/' {
		return x.close(name)
	}
	return nil
}

func (x *xmlFile) chooseLayout(root string) error {
	local := root[strings.IndexByte(root, ':')+1:]
	for _, l := range layouts {
		if l.root == local {
			x.layout, x.prefix = l, strings.TrimSuffix(root, local)
			return nil
		}
	}
	if strings.EqualFold(root, "html") {
		return fmt.Errorf("%w: it is an HTML page", ErrNotSitemap)
	}
	return fmt.Errorf("%w: it starts with %.40q, not <urlset> or <sitemapindex>", ErrNotSitemap, "<"+root+">")
}

func (x *xmlFile) openField(name, tag []byte) {
	switch {
	case x.is(name, x.layout.modified):
		x.field = &x.entry.LastMod
	case !x.is(name, x.layout.url) || x.entry.URL != "":
	case x.layout.root != "feed":
		x.field, x.entry.Line = &x.entry.URL, x.line
	default:
		if rel := attribute(tag, "rel"); rel == nil || string(rel) == "alternate" {
			x.entry.URL, x.entry.Line = string(x.unescape(nil, attribute(tag, "href"))), x.line
		}
	}
}

func (x *xmlFile) close(name []byte) error {
	depth := len(x.starts)
	if depth == 0 {
		return fmt.Errorf("%w: %.40q closes nothing", ErrSyntax, "</"+string(name)+">")
	}
	if !bytes.Equal(name, x.innermost()) {
		return fmt.Errorf("%w: %.40q is closed by %.40q", ErrSyntax, "<"+string(x.innermost())+">", "</"+string(name)+">")
	}
	x.names, x.starts = x.names[:x.starts[depth-1]], x.starts[:depth-1]

	switch {
	case depth == 1:
		x.closed = true
	case depth == x.layout.depth+1 && x.field != nil:
		*x.field = string(bytes.TrimSpace(x.value))
		x.field, x.value = nil, x.value[:0]
	case depth == x.layout.depth && x.inEntry:
		x.inEntry = false
		if x.entry.URL != "" || x.layout.url == "loc" { // an item of a feed need have no link
			x.emit(x.entry)
		}
	}
	return nil
}

// attribute returns the raw value of an attribute of tag, or nil.
func attribute(tag []byte, name string) []byte {
	for {
		before, rest, _ := bytes.Cut(tag, []byte("="))
		if rest = bytes.TrimSpace(rest); len(rest) == 0 {
			return nil
		}
		value, after, _ := bytes.Cut(rest[1:], rest[:1])
		before = bytes.TrimSpace(before)
		if string(before[bytes.LastIndexAny(before, " \t\r\n")+1:]) == name {
			return value
		}
		tag = after
	}
}

// unescape appends text to out with XML's references decoded. An "&" that starts none stays.
func (x *xmlFile) unescape(out, text []byte) []byte {
	for {
		before, after, found := bytes.Cut(text, []byte("&"))
		if out = append(out, before...); !found {
			return out
		}
		c, length := reference(after)
		if length == 0 && !x.ampersand {
			x.ampersand = true
			x.send(Entry{}, &Error{Line: x.line, Err: ErrAmpersand})
		}
		out, text = utf8.AppendRune(out, c), after[length:]
	}
}

// reference decodes what follows an "&", and returns how many bytes that is.
func reference(text []byte) (c rune, length int) {
	end := bytes.IndexByte(text[:min(len(text), 16)], ';')
	name := text[:max(0, end)]
	for i, known := range [...]string{"amp", "lt", "gt", "quot", "apos"} {
		if string(name) == known {
			return rune(`&<>"'`[i]), end + 1
		}
	}
	if digits, ok := bytes.CutPrefix(name, []byte("#")); ok {
		base := 10
		if digits, ok = bytes.CutPrefix(digits, []byte("x")); ok {
			base = 16
		}
		if n, err := strconv.ParseUint(string(digits), base, 21); err == nil {
			return rune(n), end + 1
		}
	}
	return '&', 0
}
