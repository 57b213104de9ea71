package sieve

import "strings"

// Ends is a batch of offsets at which lines end.
type Ends [256]uint32

// Fill records the line ends of text from the given offset on: each LF, each
// CR that no LF follows, and the end of a last line that has neither. It
// returns them and the offset to go on from, which is len(text) at the end.
func (e *Ends) Fill(text string, from int) (ends []uint32, next int) {
	n, next := fillBlocks(e, text, from)
	for next < len(text) && n < len(e) {
		end := lineEnd(text, next)
		e[n] = uint32(end)
		n++
		next = min(end+1, len(text))
	}
	return e[:n], next
}

func lineEnd(text string, from int) int {
	// A window keeps the search for LF from crossing a whole file of CR lines.
	const window = 256
	for ; from < len(text); from += window {
		part := text[from:min(from+window, len(text))]
		lf := strings.IndexByte(part, '\n')
		if lf >= 0 {
			part = part[:lf]
		}
		if cr := strings.IndexByte(part, '\r'); cr >= 0 {
			if strings.HasPrefix(text[from+cr:], "\r\n") {
				cr++
			}
			return from + cr
		}
		if lf >= 0 {
			return from + lf
		}
	}
	return len(text)
}
