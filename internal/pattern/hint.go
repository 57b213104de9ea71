package pattern

// A Hint is a pattern's fingerprint, cheap to take, that rules out most paths
// without a look at the pattern. It serves lists too young for an [Index].
type Hint struct {
	head        uint32 // bytes 1 to 4; byte 0 of every path is "/"
	spare       uint8  // how many high bits of head lie past the literal start
	early, late uint8  // marks that a path's Sample must have; zero without a wildcard
}

// Never is a hint that no ASCII path passes.
var Never = Hint{head: 1<<32 - 1}

// LiteralHint returns the hint of a pattern with neither "*" nor "$".
func LiteralHint(pattern string) Hint {
	return Hint{head: headOf(pattern), spare: uint8(8 * max(5-len(pattern), 0))}
}

// NewHint returns the hint of any pattern that starts with "/" or "*" and has
// no two stars in a row. Its first star is at the given offset, or past its end.
func NewHint(pattern string, star int) Hint {
	body, _ := Body(pattern)
	hint := Hint{head: headOf(pattern), spare: uint8(8 * min(max(5-min(star, len(body)), 0), 4))}
	if last := len(body) - 1; star < last {
		hint.early, hint.late = byteMark(body[star+1]), byteMark(body[last])
		if star+2 <= last && body[star+2] != '*' {
			hint.early = pairMark(body[star+1], body[star+2])
		}
		if body[last-1] != '*' {
			hint.late = pairMark(body[last-1], body[last])
		}
	}
	return hint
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
func (h *Hint) Fits(head Head) bool {
	return uint32(uint64(h.head^uint32(head))<<(h.spare&63)) == 0
}

// A Sample marks the bytes and byte pairs of one path, once a hint needs them.
type Sample struct {
	taken bool
	marks [256]bool
}

// Passes is false only if path, which must be the same in every call with this
// sample, lacks something that the pattern needs after its first star.
func (h *Hint) Passes(sample *Sample, path string) bool {
	if h.early == 0 {
		return true
	}
	if !sample.taken {
		sample.take(path)
	}
	return sample.marks[h.early] && sample.marks[h.late]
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
