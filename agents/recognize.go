package agents

import (
	"strings"

	"github.com/robots/robots"
)

// Recognize finds a catalogued robot in a User-Agent header. Anyone can send
// any header, so this is who a client claims to be.
func Recognize(header string) (Robot, bool) {
	if robot, ok := Lookup(robots.Token(header)); ok {
		return robot, true
	}
	// Some names stand behind another, as in "Yahoo! Slurp". But an address that
	// holds a name is no claim, and nor is "like Googlebot".
	previous := ""
	for word := range strings.FieldsFuncSeq(header, separatesWords) {
		name, _, _ := strings.Cut(word, "/")
		if robot, ok := Lookup(name); ok && previous != "like" {
			return robot, true
		}
		previous = word
	}
	return Robot{}, false
}

func separatesWords(r rune) bool {
	return r == ' ' || r == ';' || r == ',' || r == '(' || r == ')' || r == '[' || r == ']'
}
