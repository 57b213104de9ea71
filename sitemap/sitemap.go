// Package sitemap streams the addresses in a sitemap: XML, a sitemap index,
// plain text, or an RSS or Atom feed, with or without gzip.
//
//	for entry, err := range sitemap.Read(resp.Body) {
//		if err != nil {
//			return err
//		}
//		fmt.Println(entry.URL)
//	}
//
// The format is told from the content. Time is linear in the file, memory does
// not grow with it, and no more than [MaxSize] bytes are unpacked. Entities
// that a file defines are never expanded. [Walk] also follows indexes.
package sitemap

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// The limits of one file, from sitemaps.org/protocol.html.
const (
	MaxSize    = 50 << 20 // bytes, unpacked
	MaxEntries = 50_000
)

// maxValue bounds an address or a line of text. The protocol allows 2,047 characters.
const maxValue = 64 << 10

// An Entry is an address that a sitemap lists.
type Entry struct {
	URL     string // absolute, with entities decoded and otherwise as written
	LastMod string // as written, if given
	Index   bool   // the file is an index, and URL another sitemap
	Sitemap string // the address of the file; set by [Walk]
	Line    int    // from 1
}

// These errors end a file.
var (
	ErrNotSitemap = errors.New("not a sitemap")
	ErrSyntax     = errors.New("malformed XML")
	ErrTooLarge   = errors.New("larger than a sitemap may be (50 MiB unpacked)")
)

// After these errors reading goes on; see [Error.Minor]. The first two come once a file.
var (
	ErrTooMany   = errors.New("more entries than a sitemap may hold (50,000)")
	ErrAmpersand = errors.New(`"&" must be written "&amp;"`)
	ErrNested    = errors.New("an index lists another index, which Google rejects")
	ErrLoop      = errors.New("an index lists itself, or an index that leads to it")
	ErrBadURL    = errors.New("not an absolute http or https address")
)

// An Error is a fault in a sitemap, or a failure to read it.
type Error struct {
	Sitemap string // set by [Walk]
	Line    int    // zero if the fault has no line
	Err     error
}

func (e *Error) Error() string {
	text := e.Err.Error()
	if e.Line > 0 {
		text = fmt.Sprintf("line %d: %s", e.Line, text)
	}
	if e.Sitemap != "" {
		text = e.Sitemap + ": " + text
	}
	return text
}

func (e *Error) Unwrap() error { return e.Err }

// Minor reports whether the fault costs this reader no entry, although an engine may be stricter.
func (e *Error) Minor() bool {
	return errors.Is(e.Err, ErrTooMany) || errors.Is(e.Err, ErrAmpersand) || errors.Is(e.Err, ErrNested) || errors.Is(e.Err, ErrLoop)
}

// Read returns the entries of one file, in order. Each error is an [*Error]; a
// loop that goes on after one gets whatever else can be read. With [ErrBadURL]
// comes the faulty entry.
func Read(r io.Reader) iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		f := file{yield: yield}
		if err := f.read(r); err != nil && !f.stopped {
			yield(Entry{}, &Error{Line: f.line, Err: err})
		}
	}
}

// A file is the state of one Read.
type file struct {
	in      *bufio.Reader
	yield   func(Entry, error) bool
	stopped bool // the caller has left its loop
	line    int
	entries int
}

func (f *file) read(r io.Reader) error {
	f.in = bufio.NewReaderSize(r, maxValue)
	start, err := f.peek()
	if bytes.HasPrefix(start, []byte("\x1f\x8b")) {
		if r, err = gzip.NewReader(f.in); err != nil {
			return fmt.Errorf("gzip: %w", err)
		}
	} else {
		r = f.in
	}
	if err != nil {
		return err
	}
	f.in = bufio.NewReaderSize(transform.NewReader(&bounded{r: r}, unicode.BOMOverride(transform.Nop)), maxValue)
	if start, err = f.peek(); err != nil && len(start) == 0 {
		return err
	}
	f.line = 1
	if bytes.HasPrefix(bytes.TrimSpace(start), []byte("<")) {
		return f.readXML(start)
	}
	return f.readText()
}

// peek returns the start of the input.
func (f *file) peek() ([]byte, error) {
	start, err := f.in.Peek(4096)
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return start, err
}

func (f *file) readText() error {
	for ; !f.stopped; f.line++ {
		line, err := f.in.ReadSlice('\n')
		if errors.Is(err, bufio.ErrBufferFull) {
			return fmt.Errorf("%w: a line is longer than 64 KiB", ErrNotSitemap)
		}
		if err != nil && !errors.Is(err, io.EOF) {
			return err
		}
		for url := range strings.SplitSeq(string(line), "\r") {
			if url = strings.TrimSpace(url); f.entries == 0 && url != "" && !isAbsolute(url) {
				return fmt.Errorf("%w: it starts with neither XML nor an address", ErrNotSitemap)
			} else if url != "" {
				f.emit(Entry{URL: url, Line: f.line})
			}
		}
		if err != nil {
			break
		}
	}
	if f.entries == 0 {
		f.line = 0
		return fmt.Errorf("%w: the file is empty", ErrNotSitemap)
	}
	return nil
}

func (f *file) emit(entry Entry) {
	if f.entries++; f.entries == MaxEntries+1 {
		f.send(Entry{}, &Error{Line: entry.Line, Err: ErrTooMany})
	}
	if isAbsolute(entry.URL) {
		f.send(entry, nil)
	} else {
		f.send(entry, &Error{Line: entry.Line, Err: fmt.Errorf("%.80q is %w", entry.URL, ErrBadURL)})
	}
}

func (f *file) send(entry Entry, err error) { f.stopped = f.stopped || !f.yield(entry, err) }

func isAbsolute(url string) bool {
	scheme, rest, _ := strings.Cut(url, "://")
	return (strings.EqualFold(scheme, "https") || strings.EqualFold(scheme, "http")) && rest != "" && rest[0] != '/'
}

// bounded fails with ErrTooLarge once r has given more than MaxSize bytes.
type bounded struct {
	r    io.Reader
	size int
}

func (b *bounded) Read(p []byte) (int, error) {
	n, err := b.r.Read(p)
	if b.size += n; b.size > MaxSize {
		return max(0, n-(b.size-MaxSize)), ErrTooLarge
	}
	return n, err
}
