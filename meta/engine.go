package meta

import (
	"slices"
	"strings"

	"github.com/robots/robots"
	"github.com/robots/robots/agents"
)

// An engine is one way to read directives.
type engine struct {
	heeds      []Name // besides noindex and nofollow
	looserWins bool   // index, follow, archive and all in a <meta> tag cancel their opposites
	cacheWins  bool   // nocache cancels noarchive
}

var (
	// developers.google.com/search/docs/crawling-indexing/robots-meta-tag
	google = engine{heeds: []Name{
		NoSnippet, MaxSnippet, MaxImagePreview, MaxVideoPreview,
		NoTranslate, NoImageIndex, UnavailableAfter, IndexIfEmbedded,
	}}
	// yandex.com/support/webmaster/en/controlling-robot/meta-robots
	yandex = engine{heeds: []Name{NoArchive, NoYaCa}, looserWins: true}
	// Bing's "Robots meta tags and attributes that Bing supports"
	bing = engine{heeds: []Name{NoArchive, NoCache, NoSnippet, MaxSnippet, MaxImagePreview, MaxVideoPreview}, cacheWins: true}
	// support.apple.com/119829
	apple = engine{heeds: []Name{NoSnippet}}
	// Any other robot is assumed to heed every restriction.
	considerate = engine{heeds: []Name{
		NoArchive, NoCache, NoSnippet, MaxSnippet, MaxImagePreview, MaxVideoPreview,
		NoTranslate, NoImageIndex, UnavailableAfter, NoAI, NoImageAI,
	}}
)

func engineOf(robot agents.Robot) *engine {
	switch {
	case robot.Dialect == robots.Google:
		return &google
	case robot.Dialect == robots.Yandex:
		return &yandex
	case robot.Operator == "Microsoft":
		return &bing
	case robot.Operator == "Apple":
		return &apple
	}
	return &considerate
}

// Addresses reports whether the tag speaks to robot.
func (t Tag) Addresses(robot agents.Robot) bool {
	isAgent := func(name string) bool { return strings.EqualFold(name, t.Agent) }
	switch {
	case t.Agent == Everyone: // Google's robots outside Search, such as AdsBot-Google, must be named.
		return robot.Dialect != robots.Google || !robot.IgnoresStar
	case isAgent(robot.Token), t.Agent == "yandex" && robot.Dialect == robots.Yandex:
		return true
	case slices.ContainsFunc(robot.Fallbacks, isAgent):
		// Applebot borrows Googlebot's group in robots.txt, but not its tags.
		other, known := agents.Lookup(t.Agent)
		return !known || other.Operator == robot.Operator || other.Dialect == robot.Dialect
	}
	return false
}
