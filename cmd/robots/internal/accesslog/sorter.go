package accesslog

import (
	"bytes"
	"cmp"
	"container/heap"
	"encoding/binary"
	"maps"
	"slices"
	"strings"

	"github.com/klauspost/compress/s2"
)

// This file is an external merge sort. Putting each robot's requests in order
// of time is what makes a report exact in bounded memory, and the same however
// the logs were ordered and shared out.

// A record is sorted by its fields in turn.
type record struct {
	key  string
	time int64
	line int64 // keeps the order of a log within one second
	data string
}

func (r *record) before(other *record) bool {
	switch {
	case r.key != other.key:
		return r.key < other.key
	case r.time != other.time:
		return r.time < other.time
	case r.line != other.line:
		return r.line < other.line
	}
	return r.data < other.data
}

// A batch is the records that one scanner holds in memory.
type batch struct {
	groups map[string]*[]entry
	data   []byte
	size   int // about how many bytes are in use
}

type entry struct {
	time, line int64
	from, to   uint32 // in data
}

// add takes as the record's data what was appended to b.data since from.
func (b *batch) add(key string, time, line int64, from int) {
	const entrySize, groupSize = 32, 128
	group := b.groups[key]
	if group == nil {
		group = new([]entry)
		b.groups[key] = group
		b.size += groupSize + len(key)
	}
	*group = append(*group, entry{time, line, uint32(from), uint32(len(b.data))})
	b.size += entrySize + len(b.data) - from
}

// flush empties the batch into a run.
func (b *batch) flush(w *runWriter) (run, error) {
	for _, key := range slices.Sorted(maps.Keys(b.groups)) {
		entries := *b.groups[key]
		slices.SortFunc(entries, func(x, y entry) int {
			if x.time != y.time {
				return cmp.Compare(x.time, y.time)
			}
			if x.line != y.line {
				return cmp.Compare(x.line, y.line)
			}
			return bytes.Compare(b.data[x.from:x.to], b.data[y.from:y.to])
		})
		for _, e := range entries {
			w.write(&record{key, e.time, e.line, view(b.data[e.from:e.to])})
		}
	}
	clear(b.groups)
	b.data, b.size = b.data[:0], 0
	return w.finish()
}

// A run is sorted records, in compressed blocks.
type run []block

const blockSize = 32 << 10

type runWriter struct {
	store         *store
	run           run
	last          record
	plain, packed []byte
	err           error
}

// write stores what differs from the last record. No key is empty.
func (w *runWriter) write(r *record) {
	if r.key == w.last.key {
		w.plain = appendString(w.plain, "")
	} else {
		w.plain, w.last.key = appendString(w.plain, r.key), r.key
	}
	w.plain = binary.AppendVarint(w.plain, r.time-w.last.time)
	w.plain = binary.AppendVarint(w.plain, r.line-w.last.line)
	w.plain = appendString(w.plain, r.data)
	w.last.time, w.last.line = r.time, r.line
	if len(w.plain) >= blockSize {
		w.endBlock()
	}
}

func (w *runWriter) endBlock() {
	if len(w.plain) > 0 && w.err == nil {
		w.packed = s2.Encode(w.packed[:cap(w.packed)], w.plain)
		var b block
		b, w.err = w.store.put(w.packed)
		w.run = append(w.run, b)
	}
	w.plain = w.plain[:0]
}

func (w *runWriter) finish() (run, error) {
	w.endBlock()
	finished := w.run
	w.run, w.last = nil, record{}
	return finished, w.err
}

// A cursor stands at one record of a run.
type cursor struct {
	record
	rest   decoder
	blocks run
}

// next decodes each block into new memory, so a record stays valid.
func (c *cursor) next(s *store) (ok bool, err error) {
	if len(c.rest) == 0 {
		if len(c.blocks) == 0 {
			return false, nil
		}
		packed, err := s.take(&c.blocks[0])
		if err != nil {
			return false, err
		}
		plain, err := s2.Decode(nil, packed)
		if err != nil {
			return false, err
		}
		c.rest, c.blocks = plain, c.blocks[1:]
	}
	if key := c.rest.string(); key != "" {
		c.key = strings.Clone(key)
	}
	c.time += c.rest.int()
	c.line += c.rest.int()
	c.data = c.rest.string()
	return true, nil
}

type cursors []*cursor

func (h cursors) Len() int           { return len(h) }
func (h cursors) Less(i, j int) bool { return h[i].before(&h[j].record) }
func (h cursors) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *cursors) Push(c any)        { *h = append(*h, c.(*cursor)) }
func (h *cursors) Pop() any          { *h = (*h)[:len(*h)-1]; return nil }

// merge yields the records of all runs in order, with at most fanIn runs open at once.
func merge(s *store, runs []run, fanIn int, yield func(*record) error) error {
	for len(runs) > fanIn {
		w, count := runWriter{store: s}, min(fanIn, len(runs)-fanIn+1)
		if err := merge(s, runs[:count], fanIn, func(r *record) error { w.write(r); return w.err }); err != nil {
			return err
		}
		joined, err := w.finish()
		if err != nil {
			return err
		}
		runs = append(runs[count:], joined)
	}
	var open cursors
	for _, blocks := range runs {
		c := &cursor{blocks: blocks}
		if ok, err := c.next(s); err != nil {
			return err
		} else if ok {
			heap.Push(&open, c)
		}
	}
	for len(open) > 0 {
		if err := yield(&open[0].record); err != nil {
			return err
		}
		switch ok, err := open[0].next(s); {
		case err != nil:
			return err
		case ok:
			heap.Fix(&open, 0)
		default:
			heap.Pop(&open)
		}
	}
	return nil
}
