package accesslog

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"

	"github.com/robots/robots/agents"
	"github.com/robots/robots/cmd/robots/internal/term"
)

// addressesPerRule keeps a rule well within nginx's 4096 bytes for a parameter.
const addressesPerRule = 16

// WriteNginx writes rules for a server block that refuse the offenders of a report.
func (r *Report) WriteNginx(w io.Writer) error {
	var byName, byAddress, spared strings.Builder
	for _, robot := range r.Robots {
		if !robot.Conduct.Offends() {
			continue
		}
		who := fmt.Sprintf("# %s: %d of %s disallowed", escape(robot.Agent, " .()_-"), robot.Disallowed, term.Count(robot.Requests, "request"))
		if robot.Pace == Broken {
			who += ", Crawl-delay broken"
		}
		switch reason := r.whySpared(robot); {
		case reason != "":
			fmt.Fprintf(&spared, "%s. Not refused: %s.\n", who, reason)
		case robot.Identity == Impostor:
			fmt.Fprintf(&byAddress, "\n%s, by impostors\n%s", who, impostorRules(robot))
		default:
			fmt.Fprintf(&byName, "\n%s\nif ($http_user_agent ~* \"%s\") { set $robots_refuse 1; }\n", who, namePattern(robot))
		}
	}
	if byName.Len() > 0 {
		fmt.Fprintf(&byName, "\n# No name above may catch a search engine.\nif ($http_user_agent ~* \"%s\") { set $robots_refuse 0; }\n", searchPattern())
	}
	if byAddress.Len() > 0 {
		byName.WriteString("\nset $robots_client \"$remote_addr $http_user_agent\";\n")
	}
	if spared.Len() > 0 {
		byAddress.WriteString("\n")
	}
	_, err := fmt.Fprintf(w, `# Written by "robots logs --emit nginx". Read it, then include it in a server block.
set $robots_refuse 0;
%s%s%s
# A robot that cannot read robots.txt may take everything to be allowed.
if ($uri = /robots.txt) { set $robots_refuse 0; }
if ($robots_refuse) { return 403; }
`, &byName, &byAddress, &spared)
	return err
}

func (r *Report) whySpared(robot Robot) string {
	provedGood := func(other Robot) bool {
		return other.Agent == robot.Agent && other.Identity == Verified && !other.Conduct.Offends()
	}
	switch {
	case robot.Identity == Impostor && !r.has(Verified):
		return "no robot proved real, so these addresses may be a CDN's"
	case robot.Identity == Impostor:
		return ""
	case robot.Agent == Unnamed:
		return "it has no name to go by"
	case isSearchEngine(robotNamed(robot.Agent)) && robot.Identity == Verified:
		return "that would take the site out of a search engine"
	case isSearchEngine(robotNamed(robot.Agent)):
		return "it is a search engine's name, which anyone can send; --verify finds impostors"
	case slices.Contains([]string{"okhttp", "wordpress"}, strings.ToLower(robot.Agent)):
		return "your own app or site may send this name"
	case slices.ContainsFunc(r.Robots, provedGood):
		return "its verified requests obey"
	}
	return ""
}

// isSearchEngine includes every robot of Google and Yandex, listed or not, whose services lean on one another.
func isSearchEngine(robot agents.Robot) bool {
	return !robot.DialectAssumed || isSearchToken(robot.Token) || slices.ContainsFunc(robot.Fallbacks, isSearchToken)
}

const wordStart, wordEnd = `(?:^|[ ;,(\[])`, `(?:$|[ /;,()*\]])`

// namePattern takes care that a client which calls itself "Android" gets no browser refused.
func namePattern(robot Robot) string {
	name := escape(robot.Agent, " _-")
	if robot.Operator != "" || soundsLikeRobot(strings.ToLower(robot.Agent)) {
		return wordStart + name + wordEnd
	}
	return `(?:^|compatible; *|^(?=.*https?://).*[ ;,(])` + name + wordEnd
}

// searchTokens are the names of search engines, old ones such as msnbot among them, in lower case.
var searchTokens = sync.OnceValue(func() []string {
	tokens := []string{"google"} // as in Google-Apps-Script
	for _, robot := range agents.All() {
		if (robot.Serves(agents.Search) || robot.Serves(agents.AISearch)) && robot.DialectAssumed {
			for _, token := range append([]string{robot.Token}, robot.Fallbacks...) {
				tokens = append(tokens, strings.ToLower(token))
			}
		}
	}
	slices.Sort(tokens)
	return slices.Compact(tokens)
})

func isSearchToken(name string) bool { return slices.Contains(searchTokens(), strings.ToLower(name)) }

// searchPattern matches those names with any suffix, as in DuckDuckBot-Https.
func searchPattern() string {
	names := []string{`googlebot\w*`, `yandex\w*`}
	for _, token := range searchTokens() {
		names = append(names, escape(token, " _-"))
	}
	return wordStart + "(?:" + strings.Join(names, "|") + `)(?:-[\w-]*)?` + wordEnd
}

// impostorRules refuse an address only under the forged name, since people may share it.
func impostorRules(robot Robot) string {
	var rules strings.Builder
	if left := robot.AddressCount - len(robot.Addresses); left > 0 {
		fmt.Fprintf(&rules, "# Only the busiest %d of its addresses are refused.\n", len(robot.Addresses))
	}
	for addresses := range slices.Chunk(robot.Addresses, addressesPerRule) {
		var patterns []string
		for _, a := range addresses {
			patterns = append(patterns, strings.ReplaceAll(escape(a.Address, ".:"), ".", `\.`))
		}
		fmt.Fprintf(&rules, "if ($robots_client ~* \"^(?:%s) .*%s\") { set $robots_refuse 1; }\n", strings.Join(patterns, "|"), escape(robot.Agent, " _-"))
	}
	return rules.String()
}

// escape writes each byte but letters, digits and those in plain as \xHH, which
// means nothing to nginx's parser and only that byte to its regular expressions.
func escape(text, plain string) string {
	var out strings.Builder
	for _, c := range []byte(text) {
		if 'a' <= c|0x20 && c|0x20 <= 'z' || '0' <= c && c <= '9' || strings.IndexByte(plain, c) >= 0 {
			out.WriteByte(c)
		} else {
			fmt.Fprintf(&out, `\x%02X`, c)
		}
	}
	return out.String()
}
