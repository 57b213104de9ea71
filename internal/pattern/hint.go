package pattern

// A Hint is a pattern's fingerprint, cheap to take, that rules out most paths
// without a look at the pattern. It serves lists too young for an [Index].
type Hint uint64

// newHint packs bytes 1 to 4 of a pattern (byte 0 of every path is "/"), how
// many of them lie past its literal start, and two marks that a path's Sample
// must have, which are zero without a wildcard.
func newHint(head uint32, spare int, early, late uint8) Hint {
	return Hint(head) | Hint(8*spare)<<32 | Hint(early)<<40 | Hint(late)<<48
}

// Never is a hint that no ASCII path passes.
const Never Hint = 1<<32 - 1

// LiteralHint returns the hint of a pattern with neither "*" nor "$".
func LiteralHint(pattern string) Hint {
	return newHint(headOf(pattern), max(5-len(pattern), 0), 0, 0)
}

// NewHint returns the hint of any pattern that starts with "/" or "*" and has
// no two stars in a row. Its first star is at the given offset, or past its end.
func NewHint(pattern string, star int) Hint {
	body, _ := Body(pattern)
	var early, late uint8
	if last := len(body) - 1; star < last {
		early, late = byteMark(body[star+1]), byteMark(body[last])
		if star+2 <= last && body[star+2] != '*' {
			early = pairMark(body[star+1], body[star+2])
		}
		if body[last-1] != '*' {
			late = pairMark(body[last-1], body[last])
		}
	}
	return newHint(headOf(pattern), min(max(5-min(star, len(body)), 0), 4), early, late)
}

func headOf(s string) (head uint32) {
	if len(s) > 4 {
		return uint32(s[1]) | uint32(s[2])<<8 | uint32(s[3])<<16 | uint32(s[4])<<24
	}
	for i := len(s) - 1; i > 0; i-- {
		head = head<<8 | uint32(s[i])
	}
	return head
}

func byteMark(c byte) uint8    { return c & 127 }
func pairMark(a, b byte) uint8 { return (a*11 + b) | 128 }

// A Head is the start of a path, in the form that hints compare.
type Head uint32

// HeadOf returns the head of path.
func HeadOf(path string) Head { return Head(headOf(path)) }

// Fits is false only if a path with that head cannot match.
func (h Hint) Fits(head Head) bool {
	return uint32((h^Hint(head))<<(h>>32&63)) == 0
}

// A Sample marks the bytes and byte pairs of one path, once a hint needs them.
type Sample struct {
	taken bool
	marks [256]bool
}

// Passes is false only if path, which must be the same in every call with this
// sample, lacks something that the pattern needs after its first star.
func (h Hint) Passes(sample *Sample, path string) bool {
	if h>>40 == 0 {
		return true
	}
	if !sample.taken {
		sample.take(path)
	}
	return sample.marks[uint8(h>>40)] && sample.marks[uint8(h>>48)]
}

func (s *Sample) take(path string) {
	var previous byte
	for i := range len(path) {
		s.marks[byteMark(path[i])] = true
		s.marks[pairMark(previous, path[i])] = true
		previous = path[i]
	}
	s.taken = true
}
