package urllist

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/robots/robots/sitemap"
)

// An Opener opens a sitemap that an index lists.
type Opener func(address string) (io.ReadCloser, error)

var errNotAtHand = errors.New("the index lists this sitemap, which is not at hand: give its address, or the index's")

func isGzip(raw *bufio.Reader) bool {
	start, _ := raw.Peek(2)
	return string(start) == "\x1f\x8b"
}

func isXML(text *bufio.Reader) bool {
	start, _ := text.Peek(text.Buffered())
	return bytes.HasPrefix(bytes.TrimSpace(start), []byte("<"))
}

func readSitemap(r io.Reader, open Opener, yield func(string, error) bool) {
	const self = "" // no entry has this address
	for entry, err := range sitemap.Walk(func(address string) (io.ReadCloser, error) {
		switch {
		case address == self:
			return io.NopCloser(r), nil
		case open == nil:
			return nil, errNotAtHand
		}
		return open(address)
	}, self) {
		if fault, ok := errors.AsType[*sitemap.Error](err); ok && fault.Minor() {
			continue
		}
		if err == nil {
			if err = Check(entry.URL); err != nil {
				err = &sitemap.Error{Sitemap: entry.Sitemap, Line: entry.Line, Err: err}
			}
		}
		if err != nil {
			entry.URL = ""
		}
		if !yield(entry.URL, err) {
			return
		}
	}
}

// Beside opens the sitemaps that lie in the folder of an index file, as a site's
// build leaves them. For /a/b.xml it tries a/b.xml and then b.xml.
func Beside(index string) Opener {
	folder, name := filepath.Split(index)
	taken := map[string]string{name: index} // so that /en/b.xml and /ru/b.xml are not both read from b.xml
	return func(address string) (io.ReadCloser, error) {
		parsed, err := url.Parse(address)
		if err != nil {
			return nil, errNotAtHand
		}
		for _, path, more := strings.Cut(parsed.Path, "/"); more; _, path, more = strings.Cut(path, "/") {
			file, err := os.OpenInRoot(filepath.Clean(folder), path)
			if err != nil {
				continue
			}
			if other, ok := taken[path]; ok {
				file.Close()
				return nil, fmt.Errorf("%w (%s was read as %s)", errNotAtHand, path, other)
			}
			taken[path] = address
			return file, nil
		}
		return nil, errNotAtHand
	}
}
