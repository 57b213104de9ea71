package robots

import (
	"slices"
	"strings"
	"unsafe"

	"github.com/robots/robots/internal/pattern"
	"github.com/robots/robots/internal/scan"
)

// A table holds the lines of a file that bind one robot. It never changes.
type table struct {
	dialect   Dialect
	otherwise Reason // the reason when no rule matches
	closes    bool   // false only if no rule disallows anything
	index     *index // nil until the table is compacted
	text      string
	entries   []entry // in file order
	respelled []respelling
}

type index struct {
	pattern.Index
	ranked []choice // by rank
	groups []uint16 // the entries that are User-agent lines
}

// An entry is a line. Each takes at least eight bytes of a file, so their
// numbers fit in 16 bits.
type entry struct {
	hint pattern.Hint
	place
}

// A place packs where a line and its value stand, since allocating entries is a
// good part of a first verdict. [MaxSize] keeps each number within its bits.
type place uint64

func newPlace(field scan.Field, line uint32, start, size int) place {
	return place(start) | place(size)<<20 | place(line)<<40 | place(field)<<60
}

// respelledBit marks a rule whose value is not its own pattern. Its start is the number of its respelling.
const respelledBit place = 1 << 59

func (p place) start() int        { return int(p & (1<<20 - 1)) }
func (p place) end() int          { return p.start() + int(p>>20&(1<<20-1)) }
func (p place) line() uint32      { return uint32(p >> 40 & (1<<19 - 1)) }
func (p place) field() scan.Field { return scan.Field(p >> 60) }
func (p place) isRespelled() bool { return p&respelledBit != 0 }

type respelling struct {
	value, pattern string
	weight         int
}

func (t *table) value(e *entry) string {
	if e.isRespelled() {
		return t.respelled[e.start()].value
	}
	return t.text[e.start():e.end()]
}

func (t *table) pattern(e *entry) string {
	if e.isRespelled() {
		return t.respelled[e.start()].pattern
	}
	return t.text[e.start():e.end()]
}

func (t *table) weight(e *entry) int {
	if e.isRespelled() {
		return t.respelled[e.start()].weight
	}
	return t.dialect.weight(t.value(e))
}

// groupOf returns the User-agent line above a rule.
func (t *table) groupOf(number int) *entry {
	if t.index != nil {
		below, _ := slices.BinarySearch(t.index.groups, uint16(number))
		number = int(t.index.groups[below-1])
	}
	for t.entries[number].field() != scan.UserAgent {
		number--
	}
	return &t.entries[number]
}

// precedence is higher for the rule that wins; between equals the earlier does.
func (t *table) precedence(e *entry) int {
	if e.field() == scan.Allow && !grammars[t.dialect].inFileOrder {
		return 2*t.weight(e) + 1
	}
	return 2 * t.weight(e)
}

func (t *table) rule(number int) Rule {
	e := &t.entries[number]
	return Rule{Allow: e.field() == scan.Allow, Value: t.value(e), Line: int(e.line()), Pattern: t.pattern(e), Weight: t.weight(e)}
}

// ranked returns the entries that are rules, each before those that it beats.
func (t *table) ranked() []choice {
	if t.index != nil {
		return t.index.ranked
	}
	keys := make([]int64, 0, len(t.entries))
	for i := range t.entries {
		if e := &t.entries[i]; e.field().IsRule() {
			keys = append(keys, int64(-t.precedence(e))<<16|int64(i))
		}
	}
	slices.Sort(keys)
	ranked := make([]choice, len(keys))
	for rank, key := range keys {
		ranked[rank] = t.choose(int(uint16(key)))
	}
	return ranked
}

// A choice is the number of the deciding entry, above a bit for its verdict
// that spares a read of the entry.
type choice int32

// The choices that are no entry. Both allow.
const (
	noRule     choice = -1
	robotsFile choice = -3
)

func (t *table) choose(number int) choice {
	if t.entries[number].field() == scan.Allow {
		return choice(2*number + 1)
	}
	return choice(2 * number)
}

func (c choice) allows() bool { return c&1 != 0 }
func (c choice) number() int  { return int(c >> 1) }

const robotsPath = "/robots.txt"

// decide returns the rule that decides url.
func (t *table) decide(url string) choice {
	path := url
	if !strings.HasPrefix(url, "/") {
		path = afterHost(url)
	}
	if !grammars[t.dialect].paths.isPlain(path) {
		return t.decideUnusual(path)
	}
	return t.decidePath(path)
}

func (t *table) decideUnusual(path string) choice {
	// Nothing keeps the string, so the buffer stays on the stack.
	spelled := grammars[t.dialect].paths.appendPath(make([]byte, 0, 1024), path)
	return t.decidePath(unsafe.String(unsafe.SliceData(spelled), len(spelled)))
}

func (t *table) decidePath(path string) choice {
	if path == robotsPath && grammars[t.dialect].robotsIsOpen {
		return robotsFile
	}
	if t.index != nil {
		if rank, ok := t.index.First(path); ok && rank == pattern.None {
			return noRule
		} else if ok {
			return t.index.ranked[rank]
		}
	}
	return t.walk(path)
}

// walk tries each rule in turn.
func (t *table) walk(path string) choice {
	var sample pattern.Sample
	head := pattern.HeadOf(path)
	best, highest := noRule, -1
	for i := range t.entries {
		e := &t.entries[i]
		if e.hint.Fits(head) && e.hint.Passes(&sample, path) && pattern.Match(t.pattern(e), path) {
			if precedence := t.precedence(e); precedence > highest {
				best, highest = t.choose(i), precedence
			}
		}
	}
	return best
}

// compacted returns a copy of t that has an index and none of the file's other text.
func (t *table) compacted() *table {
	size := 0
	for i := range t.entries {
		size += len(t.value(&t.entries[i]))
	}
	for _, r := range t.respelled {
		size += len(r.pattern)
	}
	var text strings.Builder
	text.Grow(size)
	keep := func(s string) pattern.Span {
		text.WriteString(s)
		return pattern.Span{Start: uint32(text.Len() - len(s)), End: uint32(text.Len())}
	}

	// One allocation puts the two side by side in the processor's cache.
	both := &struct {
		t table
		x index
	}{t: *t}
	c := &both.t
	c.entries, c.respelled = slices.Clone(t.entries), slices.Clone(t.respelled)
	var groups []uint16
	for i := range c.entries {
		e := &c.entries[i]
		if value := t.value(e); e.isRespelled() {
			span := keep(value)
			c.respelled[e.start()].value = text.String()[span.Start:]
		} else {
			e.place = newPlace(e.field(), e.line(), int(keep(value).Start), len(value))
		}
		if e.field() == scan.UserAgent {
			groups = append(groups, uint16(i))
		}
	}
	ranked := t.ranked()
	spans := make([]pattern.Span, len(ranked))
	for rank, chosen := range ranked {
		e := &c.entries[chosen.number()]
		if spans[rank] = (pattern.Span{Start: uint32(e.start()), End: uint32(e.end())}); e.isRespelled() {
			spans[rank] = keep(t.pattern(e))
			c.respelled[e.start()].pattern = text.String()[spans[rank].Start:]
		}
	}
	c.text = text.String()
	both.x, c.index = index{pattern.NewIndex(c.text, spans), ranked, groups}, &both.x
	return c
}

func (t *table) size() int {
	size := int(unsafe.Sizeof(*t)) + len(t.text) +
		cap(t.entries)*int(unsafe.Sizeof(entry{})) + cap(t.respelled)*int(unsafe.Sizeof(respelling{}))
	if t.index != nil {
		size += int(unsafe.Sizeof(*t.index)) + t.index.Size() + 4*cap(t.index.ranked) + 2*cap(t.index.groups)
	}
	return size
}
