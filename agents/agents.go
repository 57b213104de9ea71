// Package agents is a catalogue of robots: who runs each and why, in which
// dialect it reads robots.txt, and which names it answers to.
//
//	robot := agents.Named("Googlebot-Image")
//	robot.Policy(text).Allowed("/a.png") // its own group, else Googlebot's, else "*"
//
// The facts are in robots.tsv. Only Google and Yandex have published a parser;
// every other robot is assumed to follow RFC 9309.
package agents

import (
	"cmp"
	"slices"
	"strings"

	"github.com/robots/robots"
)

// A Purpose is what a robot fetches pages for.
type Purpose string

// The purposes.
const (
	Search        Purpose = "search"
	AISearch      Purpose = "ai-search"
	AITraining    Purpose = "ai-training"
	UserTriggered Purpose = "user-triggered"
	Ads           Purpose = "ads"
	SEO           Purpose = "seo"
	Archive       Purpose = "archive"
	Preview       Purpose = "preview"
	Other         Purpose = "other"
)

// Purposes returns every purpose.
func Purposes() []Purpose {
	return []Purpose{Search, AISearch, AITraining, UserTriggered, Ads, SEO, Archive, Preview, Other}
}

// PurposeNamed finds a purpose by its name, in any letter case.
func PurposeNamed(name string) (Purpose, bool) {
	purpose := Purpose(strings.ToLower(name))
	return purpose, slices.Contains(Purposes(), purpose)
}

// A Claim is what an operator says of its robot.
type Claim string

// The claims.
const (
	Yes     Claim = "yes"
	No      Claim = "no"
	Unknown Claim = "unknown"
)

// AnyToken is the token of a robot that no file addresses by name.
const AnyToken = "*"

// A Robot is an entry of the catalogue, or a stand-in for a robot outside it.
// Its slices are shared, and must not be changed.
type Robot struct {
	Token    string // its name in robots.txt
	Operator string // empty outside the catalogue
	Purposes []Purpose

	Dialect        robots.Dialect
	DialectAssumed bool     // its operator has published no parser
	Fallbacks      []string // tokens whose group it obeys when it has none, in order
	IgnoresStar    bool     // only a group that names it binds it

	ObeysRobots     Claim // No includes "may ignore"
	ObeysCrawlDelay Claim
	NeverFetches    bool // the token only controls what another robot's pages are used for

	DNSSuffixes  []string // of the names to which its addresses resolve
	AddressLists []string // URLs at which its operator lists its addresses
	DocURL       string
	Evidence     string // "read" from the operator's page, or "secondary"
}

// Policy returns what the robots.txt in text tells r.
func (r Robot) Policy(text string) *robots.Policy {
	file, names := r.Dialect.Parse(text), append([]string{r.Token}, r.Fallbacks...)
	if r.IgnoresStar {
		return file.ForNamed(names...)
	}
	return file.For(names...)
}

// In returns r reading in the dialect d. In any dialect but its own, it
// answers only to its token and to "*".
func (r Robot) In(d robots.Dialect) Robot {
	if d != r.Dialect {
		r.Dialect, r.DialectAssumed, r.Fallbacks, r.IgnoresStar = d, false, nil, false
	}
	return r
}

// Serves reports whether p is among the robot's purposes.
func (r Robot) Serves(p Purpose) bool { return slices.Contains(r.Purposes, p) }

// All returns the catalogue, with each operator's robots together.
func All() []Robot { return slices.Clone(catalogue().robots) }

// Main returns the robots that most owners ask about: Googlebot, Bingbot,
// YandexBot, GPTBot, and last any other robot.
func Main() []Robot {
	return []Robot{Named("Googlebot"), Named("Bingbot"), Named("YandexBot"), Named("GPTBot"), Named(AnyToken)}
}

// Lookup finds a robot by its token, in any letter case.
func Lookup(token string) (Robot, bool) {
	c := catalogue()
	if i, ok := c.byToken[strings.ToLower(token)]; ok {
		return c.robots[i], true
	}
	return Robot{}, false
}

// Named returns the robot that a token or User-Agent header names. One outside
// the catalogue is assumed to follow RFC 9309, unless its name is Yandex's or Googlebot's.
func Named(name string) Robot {
	if robot, ok := Recognize(name); ok {
		return robot
	}
	robot := Robot{
		Token: cmp.Or(robots.Token(name), AnyToken), Dialect: robots.RFC9309, DialectAssumed: true,
		ObeysRobots: Unknown, ObeysCrawlDelay: Unknown,
	}
	switch token := strings.ToLower(robot.Token); {
	case strings.HasPrefix(token, "yandex"):
		robot.Dialect, robot.DialectAssumed = robots.Yandex, false
	case strings.HasPrefix(token, "googlebot"):
		robot.Dialect, robot.DialectAssumed = robots.Google, false
	}
	return robot
}

// Select returns the robots of a purpose such as "ai-training", or else the one that [Named] does.
func Select(name string) []Robot {
	purpose, ok := PurposeNamed(name)
	if !ok {
		return []Robot{Named(name)}
	}
	return slices.DeleteFunc(All(), func(r Robot) bool { return !r.Serves(purpose) })
}
