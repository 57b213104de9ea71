package pattern

import (
	"encoding/binary"
	"math"
	"math/bits"
	"unsafe"

	"github.com/robots/robots/internal/sieve"
)

// None is the rank that stands for no pattern. An Index holds fewer than this.
const None = math.MaxUint16

// An Index finds the first pattern of a list that matches a path, in time that
// hardly depends on the length of the list. It is a radix trie in which a star
// is a node too: its children may start anywhere in the rest of the path, and
// a sieve says where to try them.
type Index struct {
	text   string // holds the labels
	nodes  []node // the root first; siblings side by side
	firsts []byte // the first byte of each node's label, then padding for 8-byte loads
	sieves []sieve.Sieve
}

type node struct {
	label    uint32 // offset in text; for a star, which sieve
	size     uint32 // of the label
	children uint32 // the first of them
	open     uint16 // rank of the pattern that ends here
	anchored uint16 // rank of the one that ends here with "$"
	best     uint16 // lowest rank here or below
	count    uint8  // of children with a label
	starred  bool   // a star follows those children
}

// Size returns the bytes that x holds, apart from its text.
func (x *Index) Size() int {
	return cap(x.nodes)*int(unsafe.Sizeof(node{})) + cap(x.firsts) + cap(x.sieves)*int(unsafe.Sizeof(sieve.Sieve{}))
}

// First returns the lowest rank among the patterns that match path, or [None].
//
// Stars below stars can try one place many times over. Once that has cost more
// than a walk down the plain list would, First gives up and ok is false.
func (x *Index) First(path string) (rank int, ok bool) {
	s := search{x, None, 64 + len(path) + len(x.nodes)/16}
	s.descend(&x.nodes[0], path)
	return int(s.best), s.budget >= 0
}

type search struct {
	*Index
	best   uint16
	budget int
}

// descend follows rest down from n, whose own label is already matched.
func (s *search) descend(n *node, rest string) {
	for {
		s.best = min(s.best, n.open)
		if rest == "" {
			s.best = min(s.best, n.anchored)
			return
		}
		if n.starred {
			s.float(&s.nodes[n.children+uint32(n.count)], rest)
		}
		if n = s.child(n, rest[0]); n == nil || len(rest) < int(n.size) {
			return
		}
		if n.size > 1 && rest[:n.size] != s.text[n.label:n.label+n.size] {
			return
		}
		rest = rest[n.size:]
	}
}

// float tries the children of a star wherever in rest they may start.
func (s *search) float(star *node, rest string) {
	for star.best < s.best {
		for found := s.sieves[star.label].Mask(rest); found != 0 && star.best < s.best; found &= found - 1 {
			if s.budget--; s.budget < 0 {
				return
			}
			s.descend(star, rest[bits.TrailingZeros64(found):])
		}
		if len(rest) <= sieve.Width {
			return
		}
		rest = rest[sieve.Width:]
	}
}

// child returns the child of n whose label starts with c, comparing eight at a time.
func (x *Index) child(n *node, c byte) *node {
	const ones = 0x0101010101010101
	for i, end := n.children, n.children+uint32(n.count); i < end; i += 8 {
		differ := binary.LittleEndian.Uint64(x.firsts[i:]) ^ ones*uint64(c)
		if zeros := (differ - ones) &^ differ & (ones << 7); zeros != 0 {
			if i += uint32(bits.TrailingZeros64(zeros)) / 8; i < end {
				return &x.nodes[i]
			}
		}
	}
	return nil
}
