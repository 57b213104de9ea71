package sieve

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func randomText(random *rand.Rand, size int, alphabet string) string {
	text := make([]byte, size)
	for i := range text {
		text[i] = alphabet[random.IntN(len(alphabet))]
	}
	return string(text)
}

func TestMaskFindsExactlyThePairsOfSeparateBuckets(t *testing.T) {
	const alphabet = "ab/.\x00\x80\xff\x1a"
	random := rand.New(rand.NewPCG(1, 1))
	text := randomText(random, 3*4096, alphabet) // so that slices end at every place in a memory page
	for start := range len(text) - 80 {
		var s Sieve
		pair, single := randomText(random, 2, alphabet), alphabet[random.IntN(len(alphabet))]
		s.AddPair(start%Buckets, pair[0], pair[1])
		s.AddByte((start+1)%Buckets, single)
		part := text[start:][:random.IntN(80)]
		var want, half uint64
		for i := range min(len(part), Width) {
			if part[i] == single || part[i:min(i+2, len(part))] == pair {
				want |= 1 << i
			} else if part[i:] == pair[:1] {
				half |= 1 << i
			}
		}
		if got, portable := s.Mask(part), maskPortable(&s, part); got&^half != want || portable&^half != want {
			t.Fatalf("%q and %q in %q: got %b and %b, want %b", pair, single, part, got, portable, want)
		}
	}
}

func TestFillFindsEveryLineEnd(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for i := range 3000 {
		text := randomText(random, random.IntN(1200), []string{"\n", "\r", "\r\na", "\r\naaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", "a"}[i%5])
		var want, got []uint32
		for i := range len(text) {
			switch {
			case text[i] == '\n', text[i] == '\r' && text[i:min(i+2, len(text))] != "\r\n":
				want = append(want, uint32(i))
			case i == len(text)-1:
				want = append(want, uint32(len(text)))
			}
		}
		var batch Ends
		for from := 0; from < len(text); {
			var ends []uint32
			ends, from = batch.Fill(text, from)
			got = append(got, ends...)
		}
		if !slices.Equal(got, want) {
			t.Fatalf("%q: got %v, want %v", text, got, want)
		}
	}
}
