package robots

// A Reason says what a verdict rests on.
type Reason uint8

// With every reason but Matched, the URL is allowed.
const (
	Matched      Reason = iota + 1 // a rule decided
	NoMatch                        // the robot has a group, but no rule of it matches
	NoGroup                        // no group applies to the robot
	RobotsFile                     // the URL is /robots.txt itself
	NoUserAgent                    // the file has no User-agent line
	HTML                           // the file is a web page with no User-agent line
	UTF16                          // the file is in UTF-16, which the dialect cannot read
	TooLarge                       // Yandex: the file is longer than MaxSize
	TooManyRules                   // Yandex: the robot and "*" have 10,000 rules or more
	Truncated                      // nothing in the first MaxSize bytes matches, and the rest is not read
)

var reasons = [...]string{
	Matched:      "a rule matches",
	NoMatch:      "no rule matches",
	NoGroup:      "no group applies to this robot",
	RobotsFile:   "/robots.txt itself is always allowed",
	NoUserAgent:  "the file has no User-agent line, so nothing in it applies",
	HTML:         "the file is an HTML page, not a robots.txt, so nothing in it applies",
	UTF16:        "the file is in UTF-16, which this engine cannot read; save it as UTF-8",
	TooLarge:     "the file is larger than 500 KiB, so Yandex treats the whole site as open",
	TooManyRules: "the file reaches 10,000 rules, so Yandex treats the whole site as open",
	Truncated:    "no rule in the first 500 KiB matches, and the rest of the file is not read",
}

// String returns the reason as an English clause.
func (r Reason) String() string {
	if int(r) >= len(reasons) {
		return ""
	}
	return reasons[r]
}
