package pattern

import (
	"slices"
	"strings"

	"github.com/robots/robots/internal/sieve"
)

// A Span locates a pattern in a text.
type Span struct{ Start, End uint32 }

// NewIndex indexes the patterns of text; the rank of each is its place in
// spans. No pattern may hold NUL or two stars in a row.
func NewIndex(text string, spans []Span) Index {
	tails := make([]tail, len(spans))
	for rank, span := range spans {
		body, anchored := Body(text[span.Start:span.End])
		tails[rank] = tail{body, span.Start, uint16(rank), anchored}
	}
	slices.SortFunc(tails, func(a, b tail) int { return strings.Compare(a.text, b.text) })

	b := builder{Index: Index{text: text, nodes: make([]node, 1, 2*len(spans)+1)}}
	b.fill(0, tails)
	b.nodes, b.sieves = slices.Clone(b.nodes), slices.Clone(b.sieves)
	b.firsts = make([]byte, len(b.nodes)+8)
	for i, n := range b.nodes {
		if n.size > 0 {
			b.firsts[i] = text[n.label]
		}
	}
	return b.Index
}

// A tail is the part of a pattern that the trie does not hold yet.
type tail struct {
	text     string
	at       uint32
	rank     uint16
	anchored bool
}

type builder struct {
	Index
	known map[sieve.Sieve]uint32
}

// fill builds all below a node from the sorted tails that pass through it.
func (b *builder) fill(at uint32, tails []tail) {
	n := b.nodes[at]
	n.open, n.anchored, n.children = None, None, uint32(len(b.nodes))
	for ; len(tails) > 0 && tails[0].text == ""; tails = tails[1:] {
		if tails[0].anchored {
			n.anchored = min(n.anchored, tails[0].rank)
		} else {
			n.open = min(n.open, tails[0].rank)
		}
	}
	n.best = min(n.open, n.anchored)

	branches, starred := branch(tails)
	n.count, n.starred = uint8(len(branches)), starred != nil
	for _, same := range branches {
		size := sharedLiteral(same[0].text, same[len(same)-1].text)
		b.nodes = append(b.nodes, node{label: same[0].at, size: uint32(size)})
		advance(same, size)
	}
	if n.starred {
		b.nodes = append(b.nodes, node{})
		advance(starred, 1)
		branches = append(branches, starred)
	}
	for i, same := range branches {
		child := n.children + uint32(i)
		b.fill(child, same)
		n.best = min(n.best, b.nodes[child].best)
	}
	if n.starred {
		star := &b.nodes[n.children+uint32(n.count)]
		star.label = b.sieveFor(star)
	}
	b.nodes[at] = n
}

// branch splits sorted tails by their first byte, and sets apart those that
// start with a star.
func branch(tails []tail) (branches [][]tail, starred []tail) {
	for len(tails) > 0 {
		first, size := tails[0].text[0], 1
		for size < len(tails) && tails[size].text[0] == first {
			size++
		}
		if first == '*' {
			starred = tails[:size]
		} else {
			branches = append(branches, tails[:size])
		}
		tails = tails[size:]
	}
	return branches, starred
}

func sharedLiteral(a, b string) (size int) {
	for size < len(a) && size < len(b) && a[size] == b[size] && a[size] != '*' {
		size++
	}
	return size
}

func advance(tails []tail, size int) {
	for i := range tails {
		tails[i].text = tails[i].text[size:]
		tails[i].at += uint32(size)
	}
}

// sieveFor returns the number of a sieve for the first two bytes that can follow star.
func (b *builder) sieveFor(star *node) uint32 {
	var s sieve.Sieve
	for i, child := range b.childrenOf(star) {
		bucket, first := i%sieve.Buckets, b.text[child.label]
		switch {
		case child.size > 1:
			s.AddPair(bucket, first, b.text[child.label+1])
		case child.starred || min(child.open, child.anchored) != None:
			s.AddByte(bucket, first)
		default:
			for _, next := range b.childrenOf(&child) {
				s.AddPair(bucket, first, b.text[next.label])
			}
		}
	}
	number, ok := b.known[s]
	if !ok {
		if b.known == nil {
			b.known = map[sieve.Sieve]uint32{}
		}
		number = uint32(len(b.sieves))
		b.known[s], b.sieves = number, append(b.sieves, s)
	}
	return number
}

func (x *Index) childrenOf(n *node) []node { return x.nodes[n.children:][:n.count] }
