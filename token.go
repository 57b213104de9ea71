package robots

import (
	"slices"
	"strings"
)

// Token returns the name by which robots.txt addresses the robot that sends a
// User-Agent header. It is "ExampleBot" for "ExampleBot", "ExampleBot/1.0" and
// "Mozilla/5.0 (compatible; ExampleBot/1.0)", and "Mozilla" for a browser.
func Token(header string) string {
	name := productName(header)
	if len(name) == len(header) {
		return name
	}
	parts := strings.FieldsFunc(header, func(r rune) bool { return r == '(' || r == ')' || r == ';' || r == ',' })
	for i := 1; i < len(parts); i++ {
		if strings.EqualFold(strings.TrimSpace(parts[i-1]), "compatible") {
			if declared := productName(parts[i]); isOwnName(declared) {
				return declared
			}
		}
	}
	if strings.EqualFold(name, "Mozilla") {
		if found := nameAmongBrowsers(parts); found != "" {
			return found
		}
	}
	return name
}

// nameAmongBrowsers returns the first word that sounds like a robot, or else
// the last product that is no part of a browser.
func nameAmongBrowsers(parts []string) (last string) {
	for _, part := range parts {
		for word := range strings.FieldsSeq(part) {
			name, _, versioned := strings.Cut(word, "/")
			if !isOwnName(name) {
				continue
			}
			lower := strings.ToLower(name)
			if strings.Contains(lower, "bot") || strings.Contains(lower, "crawl") || strings.Contains(lower, "spider") {
				return name
			}
			if versioned {
				last = name
			}
		}
	}
	return last
}

var browserParts = strings.Fields(`mozilla applewebkit gecko chrome chromium crios safari firefox fxios
	version mobile edg edge edga edgios opr opera yabrowser yowser samsungbrowser trident msie konqueror build cubot`)

func isOwnName(name string) bool {
	return name != "" && isAlphanumeric(name[0]) && !strings.ContainsAny(name, ":@") &&
		!slices.Contains(browserParts, strings.ToLower(name))
}

// productName cuts the version, comment or address from a name that may hold spaces.
func productName(product string) string {
	product = strings.TrimSpace(product)
	for i := range len(product) {
		if c := product[i]; c <= ';' && c != '-' && endsName(product[i:]) {
			return strings.TrimSpace(product[:i])
		}
	}
	return product
}

func endsName(rest string) bool {
	if rest[0] != ' ' {
		return strings.IndexByte("/(;,*", rest[0]) >= 0
	}
	word := rest[1:]
	if end := strings.IndexAny(word, " /(;"); end >= 0 {
		word = word[:end]
	}
	version := strings.TrimLeft(word, "vV")
	return word == "-" || strings.ContainsAny(word, ":@+") || version != "" && isDigit(version[0])
}
