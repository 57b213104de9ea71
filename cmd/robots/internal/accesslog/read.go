package accesslog

import (
	"bufio"
	"bytes"
	"compress/bzip2"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// A Log is a file of requests, which may be compressed.
type Log struct {
	Name string
	Open func() (io.ReadCloser, error)
}

// A chunk is some whole lines of a log.
type chunk struct {
	log       int
	firstLine int64
	text      []byte
	overlong  bool // text is the start of a line that fills a whole chunk
}

// A reader cuts logs into chunks, in buffers that the scanners give back.
type reader struct {
	free   chan []byte
	chunks chan chunk
}

// read returns as damage the fault that ended an archive early, after passing on the lines before it.
func (r *reader) read(ctx context.Context, index int, log Log) (damage, err error) {
	file, err := log.Open()
	if err != nil {
		return nil, err
	}
	defer file.Close()
	source := &watchedReader{Reader: file}
	text, release, damage := unpack(source)
	defer release()
	if damage == nil {
		damage = r.cut(ctx, index, text)
	}
	switch {
	case source.err != nil:
		return nil, source.err
	case errors.Is(damage, errors.ErrUnsupported), errors.Is(damage, zstd.ErrWindowSizeExceeded):
		return nil, fmt.Errorf("%s: %w; unpack it into standard input", log.Name, damage)
	}
	return damage, ctx.Err()
}

func (r *reader) cut(ctx context.Context, index int, text io.Reader) error {
	var partial []byte
	line, skipping := int64(1), false
	for ctx.Err() == nil {
		buffer := <-r.free
		size, err := fill(text, buffer, copy(buffer, partial))
		if bytes.IndexByte(buffer[:size], '\n') < 0 { // lines may end in CR alone
			copy(buffer, bytes.ReplaceAll(buffer[:size], []byte{'\r'}, []byte{'\n'}))
		}
		end := bytes.LastIndexByte(buffer[:size], '\n') + 1
		if errors.Is(err, io.EOF) {
			end = size
		}
		c := chunk{log: index, firstLine: line, text: buffer[:end]}
		// A log that was emptied under its writer starts with as many NULs as it had bytes.
		partial = append(partial[:0], bytes.TrimLeft(buffer[end:size], "\x00")...)
		line += int64(bytes.Count(c.text, []byte{'\n'}))
		switch {
		case skipping:
			rest := len(c.text)
			if at := bytes.IndexByte(c.text, '\n'); at >= 0 {
				rest, skipping = at, false
			} else {
				partial = partial[:0]
			}
			c.text = buffer[:copy(buffer, c.text[rest:])]
		case len(partial) == len(buffer):
			c.text, c.overlong, skipping, partial = buffer, true, true, partial[:0]
		}
		r.chunks <- c
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
	}
	return nil
}

// fill differs from [io.ReadFull] in that it keeps a clean end apart from an archive's unexpected one.
func fill(text io.Reader, buffer []byte, size int) (int, error) {
	for size < len(buffer) {
		n, err := text.Read(buffer[size:])
		if size += n; err != nil {
			return size, err
		}
	}
	return size, nil
}

// maxWindow is the most that the zstd command itself unpacks unasked.
const maxWindow = 128 << 20

// unpack goes by the first bytes, since standard input has no name.
func unpack(file io.Reader) (text io.Reader, release func(), err error) {
	packed, release := bufio.NewReaderSize(file, 32<<10), func() {}
	switch text = packed; {
	case startsWith(packed, "\x1f\x8b"):
		text, err = gzip.NewReader(packed)
	case startsWith(packed, "\x28\xb5\x2f\xfd", "\x50\x2a\x4d\x18"): // pzstd starts with a skippable frame
		var decoder *zstd.Decoder
		if decoder, err = zstd.NewReader(packed, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(maxWindow)); err == nil {
			text, release = decoder, decoder.Close
		}
	case startsWith(packed, "BZh"):
		text = bzip2.NewReader(packed)
	case startsWith(packed, "\xfd7zXZ", "PK\x03\x04"):
		err = fmt.Errorf("reading xz and zip is an %w", errors.ErrUnsupported)
	}
	if err != nil {
		return nil, release, err
	}
	plain := bufio.NewReader(&watchedReader{Reader: text})
	if startsWith(plain, "\xef\xbb\xbf", "\xff\xfe", "\xfe\xff") { // else spare every byte two copies
		return transform.NewReader(plain, unicode.BOMOverride(transform.Nop)), release, nil
	}
	return plain, release, nil
}

func startsWith(r *bufio.Reader, marks ...string) bool {
	head, _ := r.Peek(6)
	for _, mark := range marks {
		if strings.HasPrefix(string(head), mark) {
			return true
		}
	}
	return false
}

// A watchedReader remembers a failure, and repeats it. So a look ahead loses
// none, and a fault of the disk is not taken for one of the archive.
type watchedReader struct {
	io.Reader
	err error
}

func (w *watchedReader) Read(p []byte) (n int, err error) {
	if w.err != nil {
		return 0, w.err
	}
	if n, err = w.Reader.Read(p); err != io.EOF {
		w.err = err
	}
	return n, err
}
