// Package urllist streams the URLs of a list as users save it: one a line, a
// column of a table from a spreadsheet or a crawler, or a sitemap.
package urllist

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
)

const bufferSize = 64 << 10

// Read yields each URL of r, or an error that names its line. After a bad
// line it goes on; after any other error it ends.
func Read(r io.Reader) iter.Seq2[string, error] { return Follow(r, nil) }

// Follow is [Read], and where r is a sitemap index reads the sitemaps that it lists.
func Follow(r io.Reader, open Opener) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		raw := bufio.NewReaderSize(r, bufferSize)
		if isGzip(raw) {
			readSitemap(raw, open, yield)
			return
		}
		text := bufio.NewReaderSize(transform.NewReader(raw, unicode.BOMOverride(transform.Nop)), bufferSize)
		start, err := sample(text)
		if err != nil {
			yield("", err)
			return
		}
		if isXML(text) {
			readSitemap(text, open, yield)
			return
		}
		if strings.Contains(start, "\r") && !strings.Contains(start, "\n") {
			start = strings.Map(crToLF, start)
			text = bufio.NewReaderSize(transform.NewReader(text, runes.Map(crToLF)), bufferSize)
		}
		switch layout, err := detect(start); {
		case err != nil:
			yield("", err)
		case layout.separator == 0:
			readLines(text, layout, yield)
		default:
			readTable(text, layout, yield)
		}
	}
}

func crToLF(r rune) rune {
	if r == '\r' {
		return '\n'
	}
	return r
}

// sample returns the start of the text. It waits for no more than one line
// with a URL, since a program at the other end of a pipe may wait for the answer.
func sample(text *bufio.Reader) (string, error) {
	for {
		_, err := text.Peek(text.Buffered() + 1)
		start, _ := text.Peek(text.Buffered())
		if errors.Is(err, io.EOF) {
			return string(start), nil
		}
		end := bytes.LastIndexAny(bytes.TrimSuffix(start, []byte("\r")), "\r\n") + 1
		if errors.Is(err, bufio.ErrBufferFull) || bytes.Contains(start[:end], []byte("/")) {
			return string(start[:end]), nil
		}
		if err != nil {
			return "", err
		}
	}
}

func readLines(text *bufio.Reader, layout layout, yield func(string, error) bool) {
	for number := 1; ; number++ {
		raw, err := text.ReadSlice('\n')
		line := strings.TrimSpace(string(raw))
		for errors.Is(err, bufio.ErrBufferFull) { // Check refuses what we have of it
			_, err = text.ReadSlice('\n')
		}
		if err != nil && !errors.Is(err, io.EOF) {
			yield("", err)
			return
		}
		if number > layout.header && line != "" && line[0] != '#' && !yield(checked(number, line)) || err != nil {
			return
		}
	}
}

func newTable(text io.Reader, separator rune) *csv.Reader {
	table := csv.NewReader(text)
	table.Comma, table.FieldsPerRecord, table.TrimLeadingSpace = separator, -1, separator != '\t'
	return table
}

func readTable(text io.Reader, layout layout, yield func(string, error) bool) {
	table := newTable(text, layout.separator)
	table.ReuseRecord = true
	for {
		cells, err := table.Read()
		malformed, isRow := errors.AsType[*csv.ParseError](err)
		switch {
		case errors.Is(err, io.EOF):
			return
		case isRow && malformed.Line <= layout.header:
			continue
		// A stray quote in a later cell spoils nothing, unless it swallowed other rows.
		case err != nil && (!isRow || len(cells) <= layout.column || malformed.Line > malformed.StartLine):
			if !yield("", err) || !isRow {
				return
			}
			continue
		}
		number, _ := table.FieldPos(0)
		if number <= layout.header || isEmpty(cells) || strings.HasPrefix(cells[0], "#") && !isURL(cell(cells, layout.column)) {
			continue
		}
		if address := cell(cells, layout.column); address != layout.name || address == "" { // joined exports repeat the header
			if !yield(checked(number, address)) {
				return
			}
		}
	}
}

func cell(cells []string, column int) string {
	if column < len(cells) {
		return strings.TrimSpace(cells[column])
	}
	return ""
}

func isEmpty(cells []string) bool {
	return !slices.ContainsFunc(cells, func(c string) bool { return strings.TrimSpace(c) != "" })
}

func checked(number int, address string) (string, error) {
	if err := Check(address); err != nil {
		return "", fmt.Errorf("line %d: %w", number, err)
	}
	return address, nil
}
