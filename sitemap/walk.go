package sitemap

import (
	"errors"
	"io"
	"iter"
	"slices"
)

// The limits of a [Walk].
const (
	MaxFiles = 50_001 // an index and all that it may list
	MaxDepth = 4      // files in a chain of indexes and the sitemap at its end
)

// These errors are about a sitemap that [Walk] leaves unread.
var (
	ErrTooDeep      = errors.New("indexes are nested more than 3 deep")
	ErrTooManyFiles = errors.New("more than 50,000 sitemaps are listed")
)

// Walk returns the pages that the sitemaps at roots list, following indexes. It
// reads each file once and has one open at a time. After an error in one file
// it goes on to the next.
//
// An index can name any address, so open must refuse those that it should not fetch.
func Walk(open func(url string) (io.ReadCloser, error), roots ...string) iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		w := walk{open: open, yield: yield, seen: map[string]bool{}}
		for _, root := range roots {
			if !w.seen[root] && !w.visit([]string{root}) {
				return
			}
		}
	}
}

type walk struct {
	open  func(url string) (io.ReadCloser, error)
	yield func(Entry, error) bool
	seen  map[string]bool
}

// visit reads the last sitemap of trail and those that it lists. It reports whether to go on.
func (w *walk) visit(trail []string) bool {
	url := trail[len(trail)-1]
	w.seen[url] = true
	children, ok := w.read(url)
	if ok && len(children) > 0 && len(trail) > 1 {
		if len(trail) == MaxDepth {
			return w.fail(url, 0, ErrTooDeep)
		}
		ok = w.fail(url, 0, ErrNested)
	}
	for _, child := range children {
		switch {
		case !ok:
			return false
		case slices.Contains(trail, child.URL):
			ok = w.fail(url, child.Line, ErrLoop)
		case w.seen[child.URL]:
		case len(w.seen) >= MaxFiles:
			w.fail(url, child.Line, ErrTooManyFiles)
			return false
		default:
			ok = w.visit(append(trail, child.URL))
		}
	}
	return ok
}

// read yields the pages of one file, and returns the sitemaps that it lists.
func (w *walk) read(url string) (children []Entry, ok bool) {
	r, err := w.open(url)
	if err != nil {
		return nil, w.fail(url, 0, err)
	}
	defer r.Close()
	for entry, err := range Read(r) {
		entry.Sitemap = url
		if fault, ok := errors.AsType[*Error](err); ok {
			fault.Sitemap = url
		}
		if err == nil && entry.Index {
			if len(children) <= MaxFiles {
				children = append(children, entry)
			}
		} else if !w.yield(entry, err) {
			return nil, false
		}
	}
	return children, true
}

func (w *walk) fail(url string, line int, err error) bool {
	return w.yield(Entry{Sitemap: url}, &Error{url, line, err})
}
