// Package sieve finds chosen bytes and byte pairs in text, 64 positions at a
// time. It holds all of the module's assembly, each routine beside a portable
// twin; the build tag purego selects the twins.
package sieve

// Width is the number of positions that one call of [Sieve.Mask] covers.
const Width = 64

// Buckets is the number of independent sets in a Sieve.
const Buckets = 8

// A Sieve is a set of byte pairs, kept as one table for each half-byte so that
// a vector shuffle can look them up. A bucket holds every combination of the
// half-bytes added to it, so unlike pairs that share one let others through.
type Sieve struct {
	firstLow, firstHigh, secondLow, secondHigh [16]byte
}

// AddPair adds first followed by second.
func (s *Sieve) AddPair(bucket int, first, second byte) {
	bit := byte(1) << bucket
	s.firstLow[first&15] |= bit
	s.firstHigh[first>>4] |= bit
	s.secondLow[second&15] |= bit
	s.secondHigh[second>>4] |= bit
}

// AddByte adds first followed by anything, or by nothing.
func (s *Sieve) AddByte(bucket int, first byte) {
	for half := range byte(16) {
		s.AddPair(bucket, first, half<<4|half)
	}
}

// Mask sets bit i when a pair of the set starts at text[i], for i below
// [Width]. At the last byte of text it may also report half a pair.
func (s *Sieve) Mask(text string) uint64 { return mask(s, text) }

// Any reports whether Mask finds something anywhere in text.
func (s *Sieve) Any(text string) bool {
	for ; len(text) > Width; text = text[Width:] {
		if mask(s, text) != 0 {
			return true
		}
	}
	return mask(s, text) != 0
}

func maskPortable(s *Sieve, text string) uint64 {
	var found uint64
	for i := range min(len(text), Width) {
		buckets := s.firstLow[text[i]&15] & s.firstHigh[text[i]>>4]
		if buckets != 0 && i+1 < len(text) {
			buckets &= s.secondLow[text[i+1]&15] & s.secondHigh[text[i+1]>>4]
		}
		if buckets != 0 {
			found |= 1 << i
		}
	}
	return found
}
